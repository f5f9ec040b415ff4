#include "games/rts/bots/expert/tactics.hpp"

namespace tw::rts {
namespace {

// Units this near to where two forces meet take part in the fight.
constexpr int kFieldRadius = 12;

Job job_of(OrderType type) {
    if (type == OrderType::Move) {
        return Job::Move;
    }
    return type == OrderType::Assault ? Job::Assault : Job::Defend;
}

// Gives the order to those who are not already carrying out one like it.
void send(const Squad& squad, Mission mission, Orders& orders) {
    const int slack = 3 + static_cast<int>(squad.size()) / 6;  // A group spreads about its goal.
    std::vector<Id> ids;
    for (const Unit* soldier : squad) {
        if (soldier->job != job_of(mission.type) ||
            !is_within(soldier->target - mission.at, slack)) {
            ids.push_back(soldier->id);
        }
    }
    if (!ids.empty()) {
        orders.push_back({.type = mission.type, .units = std::move(ids), .at = mission.at});
    }
}

// Returns where the fighter is that is nearest to any of the squad, if it is within the radius.
std::optional<Coord> find_contact(const Tactics& tactics, const Squad& squad, int radius) {
    std::optional<Coord> contact;
    int nearest = radius * radius;
    for (const Sighting& sighting : tactics.memory.sightings()) {
        if (!sighting.is_threat(tactics.view.now())) {
            continue;
        }
        for (const Unit* soldier : squad) {
            const int distance = length_squared(sighting.unit.at - soldier->at);
            contact = distance < nearest ? sighting.unit.at : contact;
            nearest = std::min(nearest, distance);
        }
    }
    return contact;
}

// Leaving a fight costs blows, so a squad that has begun one accepts worse odds.
bool is_outmatched(const Tactics& tactics, const Squad& squad, Coord contact) {
    Squad friends = tactics.summary.soldiers;
    std::erase_if(friends, [&](const Unit* soldier) {
        return !is_within(soldier->at - contact, kFieldRadius);
    });
    const bool has_begun = std::ranges::any_of(
        squad, [&](const Unit* soldier) { return is_within(soldier->at - contact, 1); });
    const int needed = has_begun ? tactics.profile.retreat : tactics.profile.caution;
    return kPercent * strength_of(tactics.view.rules(), friends) <
           needed * tactics.memory.strength_near(tactics.view, contact, kFieldRadius);
}

// An assault keeps to its target, but a new one starts with the weakest enemy in reach. A soldier
// in close combat is therefore given the order again in each turn, where it stands.
void fight(const Tactics& tactics, const Squad& squad, Coord contact) {
    constexpr int kCloseCombat = 2 * kTileLength;
    Squad rest;
    for (const Unit* soldier : squad) {
        const auto has_fighter_within = [&](int length) {
            return std::ranges::any_of(tactics.summary.enemies, [&](const EnemyUnit& enemy) {
                return enemy.kind != UnitKind::Worker &&
                       is_within((enemy.at - soldier->at) * kTileLength, length);
            });
        };
        if (has_fighter_within(kCloseCombat)) {
            tactics.orders.push_back(
                {.type = OrderType::Assault, .units = {soldier->id}, .at = soldier->next});
        } else if (soldier->job != Job::Assault ||
                   !has_fighter_within(tactics.view.rules().guard_radius)) {
            rest.push_back(soldier);
        }
    }
    send(rest, {OrderType::Assault, contact}, tactics.orders);
}

void give_way(const Tactics& tactics, const Squad& squad, Coord contact) {
    constexpr int kRallyRadius = 5;
    if (!is_within(center_of(squad) - tactics.rally_point, kRallyRadius)) {
        send(squad, {OrderType::Move, tactics.rally_point}, tactics.orders);
    } else if (!is_within(contact - tactics.rally_point, kRallyRadius)) {
        send(squad, {OrderType::Defend, tactics.rally_point}, tactics.orders);
    } else {
        fight(tactics, squad, contact);
    }
}

// Sends just enough soldiers after each worker nearby to kill it at once. Returns the others.
Squad hunt_workers(const Tactics& tactics, const Squad& squad) {
    std::vector<EnemyUnit> workers = tactics.summary.enemies;
    std::erase_if(workers, [](const EnemyUnit& enemy) { return enemy.kind != UnitKind::Worker; });
    Squad rest;
    for (const Unit* soldier : squad) {
        const auto prey = std::ranges::min_element(workers, {}, [&](const EnemyUnit& worker) {
            return length_squared(worker.at - soldier->at);
        });
        if (prey == workers.end() || !is_within(prey->at - soldier->at, kFieldRadius)) {
            rest.push_back(soldier);
            continue;
        }
        if (soldier->job != Job::Attack || soldier->enemy != prey->id) {
            tactics.orders.push_back(
                {.type = OrderType::Attack, .units = {soldier->id}, .target = prey->id});
        }
        prey->health -= tactics.view.rules().units[UnitKind::Soldier].damage;
        if (prey->health <= 0) {
            workers.erase(prey);
        }
    }
    return rest;
}

}  // namespace

// A squad that is only moving will not defend itself, so it looks further ahead.
bool Tactics::lead(const Squad& squad, Mission mission) const {
    constexpr int kContactRadius = 8;
    const std::optional<Coord> contact =
        find_contact(*this, squad, mission.type == OrderType::Move ? kFieldRadius : kContactRadius);
    if (!contact) {
        send(hunt_workers(*this, squad), mission, orders);
    } else if (is_outmatched(*this, squad, *contact)) {
        give_way(*this, squad, *contact);
        return false;
    } else {
        fight(*this, squad, *contact);
    }
    return true;
}

}  // namespace tw::rts
