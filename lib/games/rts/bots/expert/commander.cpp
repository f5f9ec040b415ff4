#include "games/rts/bots/expert/commander.hpp"

#include "core/ranges.hpp"
#include "games/rts/bots/army_manager.hpp"
#include "games/rts/rules/serialization.hpp"

namespace tw::rts {
namespace {

// Returns where the fighter is that is nearest to `from`, of those near a base or a harvester.
std::optional<Coord> nearest_intruder(const TurnSummary& summary, Coord from) {
    constexpr int kBaseRadius = 14;
    constexpr int kWorkerRadius = 7;
    std::optional<Coord> nearest;
    for (const EnemyUnit& enemy : summary.enemies) {
        const auto is_besieged = [&](const Building* base) {
            return is_within(base->anchor - enemy.at, kBaseRadius);
        };
        const auto is_hunted = [&](const Unit* worker) {
            return worker->job != Job::Move && is_within(worker->at - enemy.at, kWorkerRadius);
        };
        if (enemy.kind != UnitKind::Worker &&
            (!nearest || length_squared(enemy.at - from) < length_squared(*nearest - from)) &&
            (std::ranges::any_of(summary.bases, is_besieged) ||
             std::ranges::any_of(summary.workers, is_hunted))) {
            nearest = enemy.at;
        }
    }
    return nearest;
}

// The army gathers just before the base that is nearest to the enemy.
Coord find_rally_point(const SeatView& view, const TurnSummary& summary) {
    constexpr int kAhead = 4;
    const Coord enemy = enemy_home(view, summary.home);
    const Coord front = std::ranges::min(summary.bases, {}, [&](const Building* base) {
                            return length_squared(base->anchor - enemy);
                        })->anchor;
    const Coord direction = enemy - front;
    const Coord wanted = front + direction * std::min(kAhead, chebyshev_length(direction)) /
                                     std::max(1, chebyshev_length(direction));
    return view.own()
        .tie_breaker
        .nearest(wanted, kMaxRadius,
                 [&](Coord square) { return is_walkable(view.sight().known(square).terrain); })
        .value_or(front);
}

// Returns where the nearest worker was seen that had no soldier near it.
std::optional<Coord> unguarded_worker(const EnemyMemory& memory, Coord from) {
    constexpr int kGuardRadius = 7;
    std::optional<Coord> nearest;
    for (const Sighting& worker : memory.sightings()) {
        const auto is_guard = [&](const Sighting& other) {
            return other.unit.kind == UnitKind::Soldier &&
                   is_within(other.unit.at - worker.unit.at, kGuardRadius);
        };
        if (worker.unit.kind == UnitKind::Worker &&
            (!nearest || length_squared(worker.unit.at - from) < length_squared(*nearest - from)) &&
            std::ranges::none_of(memory.sightings(), is_guard)) {
            nearest = worker.unit.at;
        }
    }
    return nearest;
}

}  // namespace

// Takes the raiding party out of `army`. A new one is made of the newest soldiers, and it rejoins
// the army for an attack.
Squad Commander::split_off_party(const SeatView& view, const TurnSummary& summary, Squad& army) {
    const auto is_in_party = [&](const Unit* soldier) {
        return std::ranges::count(party_, soldier->id) > 0;
    };
    if (is_attacking_ || std::ranges::none_of(army, is_in_party)) {
        party_.clear();
    }
    if (party_.empty() && !is_attacking_ && !summary.intruder && view.seats() > 1 &&
        view.now() >= next_party_at_ && std::ssize(army) >= profile_.party) {
        party_ = map_to_vector(std::span(army).last(profile_.party), &Unit::id);
    }
    Squad party;
    std::ranges::copy_if(army, std::back_inserter(party), is_in_party);
    std::erase_if(army, is_in_party);
    return party;
}

// A waypoint is kept until it is in sight, or for twice as long as a straight walk there takes.
Coord Commander::search(const SeatView& view, Coord from, Coord around) {
    if (view.now() >= waypoint_until_ || view.sight().sees(waypoint_)) {
        waypoint_ = explorer_.next_destination(view, from, around).value_or(around);
        waypoint_until_ = view.now() + 2 * view.rules().units[UnitKind::Soldier].step_time *
                                           manhattan_length(waypoint_ - from);
    }
    return waypoint_;
}

// The party makes for unguarded workers, or prowls about the enemy's home until it sees some.
void Commander::command_party(const Tactics& tactics, const Squad& party) {
    constexpr Time kPartyInterval = 20 * kSecond;
    const SeatView& view = tactics.view;
    for (const Squad& squad : form_squads(party)) {
        const Coord from = center_of(squad);
        const std::optional<Coord> prey = unguarded_worker(tactics.memory, from);
        const Coord goal =
            prey ? *prey : search(view, from, enemy_home(view, tactics.summary.home));
        tactics.lead(squad, {OrderType::Move, goal});
    }
    next_party_at_ = view.now() + kPartyInterval;
}

// An army that has stopped growing goes as it is.
bool Commander::is_time_to_attack(const Tactics& tactics, const Squad& squad) const {
    constexpr Time kPatience = 30 * kSecond;
    const Rules& rules = tactics.view.rules();
    const bool is_stronger = kPercent * strength_of(rules, squad) >=
                             profile_.margin * tactics.memory.army_strength(rules);
    return (std::ssize(squad) >= profile_.army && is_stronger) ||
           tactics.view.now() > army_grew_at_ + kPatience;
}

// The attack is called off when the largest squad gives way. During one, a squad turns back for an
// intruder only if that is nearer than the objective.
void Commander::command_army(const Tactics& tactics, const Squad& army) {
    const SeatView& view = tactics.view;
    const std::vector<Squad> squads = form_squads(army);
    is_attacking_ =
        is_attacking_ || (!tactics.summary.intruder && is_time_to_attack(tactics, squads.front()));
    Mission mission{OrderType::Defend, tactics.rally_point};
    if (is_attacking_) {
        const Coord from = center_of(squads.front());
        const std::optional<Coord> building = nearest_objective(view, from);
        mission = {OrderType::Assault,
                   building ? *building : search(view, from, enemy_home(view, from))};
    }
    for (const Squad& squad : squads) {
        const Coord from = center_of(squad);
        const std::optional<Coord> intruder = nearest_intruder(tactics.summary, from);
        const bool defends = intruder && (!is_attacking_ || length_squared(*intruder - from) <
                                                                length_squared(mission.at - from));
        const bool holds =
            tactics.lead(squad, defends ? Mission{OrderType::Assault, *intruder} : mission);
        if (!holds && &squad == &squads.front()) {
            is_attacking_ = false;
        }
    }
}

void Commander::command(const SeatView& view, const TurnSummary& summary, const EnemyMemory& memory,
                        Orders& orders) {
    const auto soldiers = static_cast<int>(summary.soldiers.size());
    if (std::exchange(last_soldier_count_, soldiers) < soldiers) {
        army_grew_at_ = view.now();
    }
    if (soldiers == 0) {
        is_attacking_ = false;
        return;
    }
    const Tactics tactics{profile_, view, summary, memory, find_rally_point(view, summary), orders};
    Squad army = summary.soldiers;
    if (const Squad party = split_off_party(view, summary, army); !party.empty()) {
        command_party(tactics, party);
    }
    if (!army.empty()) {
        command_army(tactics, army);
    }
}

void Commander::archive(Archive& archive, const PlaneLayout& layout) {
    archive.group("explorer", [&] { explorer_.archive(archive, layout); });
    archive.number_list("party", party_, kMaxSetting);
    archive.number("next_party_at", next_party_at_);
    archive_square(archive, "waypoint", waypoint_, layout.bounds());
    archive.number("waypoint_until", waypoint_until_);
    archive.number("last_soldier_count", last_soldier_count_);
    archive.number("army_grew_at", army_grew_at_);
    archive.flag("is_attacking", is_attacking_);
}

}  // namespace tw::rts
