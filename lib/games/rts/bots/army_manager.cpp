#include "games/rts/bots/army_manager.hpp"

#include "games/rts/rules/serialization.hpp"

namespace tw::rts {
namespace {

// An order is not repeated for a place this near the last.
constexpr int kRepeatRadius = 5;

bool is_engaged(const Unit* soldier) {
    return soldier->enemy != kNoId || soldier->target_building != Unit::kNoBuilding;
}

template <typename Test>
void send_if(std::span<const Unit* const> squad, OrderType type, Coord to, Orders& orders,
             Test test) {
    std::vector<Id> ids;
    for (const Unit* soldier : squad) {
        if (test(soldier)) {
            ids.push_back(soldier->id);
        }
    }
    if (!ids.empty()) {
        orders.push_back({.type = type, .units = std::move(ids), .at = to});
    }
}

// Returns a square a little way from home towards the middle of the map, where enemies come from.
Coord rally_point(const SeatView& view, Coord home) {
    constexpr int kAhead = 4;
    const Coord direction = opposite_of(view, home) - home;
    return home + direction * std::min(kAhead, chebyshev_length(direction)) /
                      std::max(1, chebyshev_length(direction));
}

// Only soldiers near the leader count on either side.
bool is_outnumbered(const TurnSummary& summary, std::span<const Unit* const> wave, int caution) {
    constexpr int kFieldRadius = 11;
    const auto is_near = [&](Coord square) {
        return is_within(square - wave.front()->at, kFieldRadius);
    };
    const auto enemies = std::ranges::count_if(summary.enemies, [&](const EnemyUnit& enemy) {
        return enemy.kind == UnitKind::Soldier && is_near(enemy.at);
    });
    return enemies > 0 &&
           kPercent * std::ranges::count_if(wave, is_near, &Unit::at) < caution * enemies;
}

}  // namespace

std::optional<Coord> nearest_objective(const SeatView& view, Coord from) {
    std::optional<Coord> nearest;
    for (const EnemyBuilding& known : view.enemy_buildings(from)) {
        if ((known.faction != kRaiders || view.seats() == 1) &&
            (!nearest || length_squared(known.at - from) < length_squared(*nearest - from))) {
            nearest = known.at;
        }
    }
    return nearest;
}

// Later waves are larger. A guard that has stopped growing goes as it is.
bool ArmyManager::is_time_to_attack(const SeatView& view, int guards, int wave,
                                    int rival_army) const {
    constexpr Time kPatience = 40 * kSecond;
    if (wave > 0) {
        return guards >= std::max(2, profile_.army / 3);
    }
    const int wanted =
        std::max(profile_.army + 2 * waves_, rival_army * profile_.caution / kPercent + 1);
    return guards >= wanted || (guards > 0 && view.now() > guard_grew_at_ + kPatience);
}

void ArmyManager::command(const SeatView& view, const TurnSummary& summary, int rival_army,
                          Orders& orders) {
    const Squad soldiers = summary.soldiers;
    auto in_wave =
        std::ranges::upper_bound(soldiers, newest_in_wave_, {}, &Unit::id) - soldiers.begin();
    const auto guards = static_cast<int>(std::ssize(soldiers) - in_wave);
    if (std::exchange(last_guard_count_, guards) < guards) {
        guard_grew_at_ = view.now();
    }
    if (in_wave > 0 && is_outnumbered(summary, soldiers.first(in_wave), profile_.caution)) {
        send_if(soldiers.first(in_wave), OrderType::Move, rally_point(view, summary.home), orders,
                [](const Unit*) { return true; });
        newest_in_wave_ = kNoId;
        return;
    }
    if (!summary.intruder &&
        is_time_to_attack(view, guards, static_cast<int>(in_wave), rival_army)) {
        waves_ += in_wave == 0 ? 1 : 0;
        newest_in_wave_ = soldiers.back()->id;
        in_wave = std::ssize(soldiers);
        last_guard_count_ = 0;
    }
    command_guards(view, summary, soldiers.subspan(in_wave), orders);
    if (in_wave > 0) {
        command_wave(view, soldiers.first(in_wave), orders);
    }
}

// Guards who chase an enemy too far are called back.
void ArmyManager::command_guards(const SeatView& view, const TurnSummary& summary, Squad guards,
                                 Orders& orders) {
    const auto is_out = [&](const Unit* guard) {
        return !is_within(guard->at - summary.home, kTerritoryRadius);
    };
    const auto is_fleeing = [&](const Unit* guard) {
        return guard->job == Job::Move && is_out(guard);
    };
    send_if(guards, OrderType::Defend, rally_point(view, summary.home), orders,
            [&](const Unit* guard) {
                return guard->job != Job::Defend && !is_fleeing(guard) &&
                       (is_out(guard) || (!summary.intruder && !is_engaged(guard)));
            });
    if (!summary.intruder) {
        return;
    }
    const bool has_moved = !is_within(*summary.intruder - alarm_, kRepeatRadius);
    alarm_ = has_moved ? *summary.intruder : alarm_;
    send_if(guards, OrderType::Assault, alarm_, orders, [&](const Unit* guard) {
        return (has_moved || guard->job != Job::Assault) && !is_engaged(guard) && !is_out(guard);
    });
}

// With no building known, the wave searches for one.
std::optional<Coord> ArmyManager::choose_objective(const SeatView& view, Coord from,
                                                   bool has_arrived) {
    if (const std::optional<Coord> building = nearest_objective(view, from)) {
        return building;
    }
    if (!has_arrived && !view.sight().sees(objective_)) {
        return objective_;
    }
    const Coord guess = view.seats() > 1 ? opposite_of(view, view.own().start) : from;
    return explorer_.next_destination(view, from, guess);
}

void ArmyManager::command_wave(const SeatView& view, Squad wave, Orders& orders) {
    const auto is_waiting = [](const Unit* soldier) {
        return soldier->job != Job::Assault ||
               (soldier->at == soldier->target && !is_engaged(soldier));
    };
    const bool has_arrived = is_waiting(wave.front());
    const bool is_known = is_building(view.sight().known(objective_).terrain);
    const std::optional<Coord> objective =
        is_known && !has_arrived ? objective_
                                 : choose_objective(view, wave.front()->at, has_arrived);
    if (!objective) {
        return;
    }
    const bool is_new = !is_within(*objective - objective_, kRepeatRadius);
    objective_ = *objective;
    constexpr int kStrayRadius = 9;
    const bool may_repeat = view.is_first_turn_of(4 * kSecond);
    send_if(wave, OrderType::Assault, objective_, orders, [&](const Unit* soldier) {
        const bool is_astray = !is_within(soldier->target - objective_, kStrayRadius);
        return !is_engaged(soldier) && (is_new || soldier->job != Job::Assault ||
                                        (may_repeat && (is_astray || is_waiting(soldier))));
    });
}

void ArmyManager::archive(Archive& archive, const PlaneLayout& layout) {
    archive.group("explorer", [&] { explorer_.archive(archive, layout); });
    archive.number("newest_in_wave", newest_in_wave_);
    archive_square(archive, "objective", objective_, layout.bounds());
    archive_square(archive, "alarm", alarm_, layout.bounds());
    archive.number("grew_at", guard_grew_at_);
    archive.number("last_guard", last_guard_count_);
    archive.number("waves", waves_, {0, std::numeric_limits<int>::max() / 4});
}

}  // namespace tw::rts
