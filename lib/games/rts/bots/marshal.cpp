#include "games/rts/bots/marshal.hpp"

#include "games/rts/rules/saving.hpp"

namespace tw::rts {
namespace {

// An order is not repeated for a place this near the last.
constexpr int kSamePlace = 5;

bool is_engaged(const Unit* soldier) {
    return soldier->foe != kNobody || soldier->siege != Unit::kNoBuilding;
}

template <typename Test>
void send_those(std::span<const Unit* const> squad, Verb verb, Square to, Orders& orders,
                Test test) {
    std::vector<Id> ids;
    for (const Unit* soldier : squad) {
        if (test(soldier)) {
            ids.push_back(soldier->id);
        }
    }
    if (!ids.empty()) {
        orders.push_back({.verb = verb, .units = std::move(ids), .at = to});
    }
}

// A little way from home towards the middle of the map, from where trouble comes.
Square rally_point(const View& view, Square home) {
    constexpr int kAhead = 4;
    const Square way = opposite_of(view, home) - home;
    return home + way * std::min(kAhead, king_steps(way)) / std::max(1, king_steps(way));
}

// Only soldiers near the leader count on either side.
bool is_outnumbered(const Census& census, std::span<const Unit* const> wave, int caution) {
    constexpr int kFieldRadius = 11;
    const auto is_near = [&](Square square) {
        return squared(square - wave.front()->at) <= squared(kFieldRadius);
    };
    const auto foes = std::ranges::count_if(census.strangers, [&](const Stranger& stranger) {
        return stranger.kind == UnitKind::Soldier && is_near(stranger.at);
    });
    return foes > 0 && kPercent * std::ranges::count_if(wave, is_near, &Unit::at) < caution * foes;
}

}  // namespace

std::optional<Square> nearest_objective(const View& view, Square from) {
    std::optional<Square> nearest;
    for (const Landmark& landmark : view.landmarks(from)) {
        if ((landmark.faction != kRaiders || view.seats() == 1) &&
            (!nearest || squared(landmark.at - from) < squared(*nearest - from))) {
            nearest = landmark.at;
        }
    }
    return nearest;
}

// Later waves are larger. A guard that has stopped growing goes as it is.
bool Marshal::is_time_to_attack(const View& view, int guards, int wave, int rival_army) const {
    constexpr Time kPatience = 40 * kSecond;
    if (wave > 0) {
        return guards >= std::max(2, profile_.army / 3);
    }
    const int wanted =
        std::max(profile_.army + 2 * waves_, rival_army * profile_.caution / kPercent + 1);
    return guards >= wanted || (guards > 0 && view.now() > grew_at_ + kPatience);
}

void Marshal::lead(const View& view, const Census& census, int rival_army, Orders& orders) {
    const Squad soldiers = census.soldiers;
    auto in_wave =
        std::ranges::upper_bound(soldiers, newest_in_wave_, {}, &Unit::id) - soldiers.begin();
    const auto guards = static_cast<int>(std::ssize(soldiers) - in_wave);
    if (std::exchange(last_guard_, guards) < guards) {
        grew_at_ = view.now();
    }
    if (in_wave > 0 && is_outnumbered(census, soldiers.first(in_wave), profile_.caution)) {
        send_those(soldiers.first(in_wave), Verb::Move, rally_point(view, census.home), orders,
                   [](const Unit*) { return true; });
        newest_in_wave_ = kNobody;
        return;
    }
    if (!census.intruder &&
        is_time_to_attack(view, guards, static_cast<int>(in_wave), rival_army)) {
        waves_ += in_wave == 0 ? 1 : 0;
        newest_in_wave_ = soldiers.back()->id;
        in_wave = std::ssize(soldiers);
        last_guard_ = 0;
    }
    lead_guards(view, census, soldiers.subspan(in_wave), orders);
    if (in_wave > 0) {
        lead_wave(view, soldiers.first(in_wave), orders);
    }
}

// Guards who chase a foe too far are called back.
void Marshal::lead_guards(const View& view, const Census& census, Squad guards, Orders& orders) {
    const auto is_out = [&](const Unit* guard) {
        return squared(guard->at - census.home) > squared(kHomeland);
    };
    const auto is_fleeing = [&](const Unit* guard) {
        return guard->job == Job::Move && is_out(guard);
    };
    send_those(guards, Verb::Defend, rally_point(view, census.home), orders,
               [&](const Unit* guard) {
                   return guard->job != Job::Defend && !is_fleeing(guard) &&
                          (is_out(guard) || (!census.intruder && !is_engaged(guard)));
               });
    if (!census.intruder) {
        return;
    }
    const bool has_moved = squared(*census.intruder - alarm_) > squared(kSamePlace);
    alarm_ = has_moved ? *census.intruder : alarm_;
    send_those(guards, Verb::Assault, alarm_, orders, [&](const Unit* guard) {
        return (has_moved || guard->job != Job::Assault) && !is_engaged(guard) && !is_out(guard);
    });
}

// With no building known, the wave searches for one.
std::optional<Square> Marshal::choose_objective(const View& view, Square from, bool has_arrived) {
    if (const std::optional<Square> building = nearest_objective(view, from)) {
        return building;
    }
    if (!has_arrived && !view.sight().sees(objective_)) {
        return objective_;
    }
    const Square hunch = view.seats() > 1 ? opposite_of(view, view.own().start) : from;
    return explorer_.next_place(view, from, hunch);
}

void Marshal::lead_wave(const View& view, Squad wave, Orders& orders) {
    const auto is_waiting = [](const Unit* soldier) {
        return soldier->job != Job::Assault ||
               (soldier->at == soldier->target && !is_engaged(soldier));
    };
    const bool has_arrived = is_waiting(wave.front());
    const bool is_known = is_building(view.sight().known(objective_).ground);
    const std::optional<Square> objective =
        is_known && !has_arrived ? objective_
                                 : choose_objective(view, wave.front()->at, has_arrived);
    if (!objective) {
        return;
    }
    const bool is_new = squared(*objective - objective_) > squared(kSamePlace);
    objective_ = *objective;
    constexpr int kAstray = 9;
    const bool may_repeat = view.is_first_turn_of(4 * kSecond);
    send_those(wave, Verb::Assault, objective_, orders, [&](const Unit* soldier) {
        const bool is_astray = squared(soldier->target - objective_) > squared(kAstray);
        return !is_engaged(soldier) && (is_new || soldier->job != Job::Assault ||
                                        (may_repeat && (is_astray || is_waiting(soldier))));
    });
}

void Marshal::archive(Archive& archive, const Extent& extent) {
    archive.group("explorer", [&] { explorer_.archive(archive, extent); });
    archive.number("newest_in_wave", newest_in_wave_);
    archive_square(archive, "objective", objective_, extent.whole());
    archive_square(archive, "alarm", alarm_, extent.whole());
    archive.number("grew_at", grew_at_);
    archive.number("last_guard", last_guard_);
    archive.number("waves", waves_, {0, std::numeric_limits<int>::max() / 4});
}

}  // namespace tw::rts
