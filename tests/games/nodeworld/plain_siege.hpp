// The rules of a siege as the manual words them, with no regard for speed: everybody has a turn in
// every tick, and every choice is made afresh from all there is.
#pragma once

#include <deque>
#include <set>

#include "games/nodeworld/siege/siege.hpp"

namespace tw::nodeworld {

class PlainSiege {
public:
    struct Fighter {
        std::optional<BuildingKind> building;
        UnitKind unit = UnitKind::Marine;
        bool attacks = false;
        Rect footprint;
        Health health = 0;
        int level = 1;
        Priorities priorities{};
        int wait = 0;
        Fighter* target = nullptr;
    };

    PlainSiege(const Rules& rules, const Base& base, const SiegeBonuses& odds)
        : rules_(rules), odds_(odds), side_(base.side) {
        for (const Building& building : base.buildings) {
            const int bonus =
                building.kind == BuildingKind::ShieldWall ? odds.defence.wall_health : 0;
            fighters.push_back({building.kind,
                                {},
                                false,
                                building.footprint,
                                rules.health(building.kind, building.level) * (100 + bonus),
                                building.level});
        }
        for (const auto& [unit, post] : base.guards) {
            fighters.push_back(
                {{},
                 unit,
                 false,
                 {post, post},
                 Health{rules.units[unit].health} * (100 + odds.defence.unit_health)});
        }
    }

    void land(const Deployment& deployment) {
        for (int number = 0; number < deployment.count; ++number) {
            const Coord position = deployment.landing(number, side_, rules_.combat.margin);
            const Health health = rules_.units[deployment.unit].health;
            fighters.push_back({{},
                                deployment.unit,
                                true,
                                {position, position},
                                health * (100 + odds_.attack.unit_health),
                                1,
                                deployment.priorities});
        }
    }

    void play_tick() {
        for (Fighter& fighter : fighters) {
            fighter.wait = std::max(0, fighter.wait - 1);
            if (fighter.health > 0 && fighter.wait == 0 && stands(BuildingKind::Capital)) {
                fighter.attacks ? attack(fighter) : defend(fighter);
            }
        }
    }

    std::deque<Fighter> fighters;

private:
    bool flies(const Fighter& fighter) const { return rules_.units[fighter.unit].flies; }

    const Weapon& weapon_of(const Fighter& fighter) const {
        return fighter.building ? rules_.buildings[*fighter.building].weapon
                                : rules_.units[fighter.unit].weapon;
    }

    bool stands(BuildingKind kind) const {
        return std::ranges::any_of(fighters, [&](const Fighter& fighter) {
            return fighter.building == kind && fighter.health > 0;
        });
    }

    // The living ones that are wanted and within range, nearest first.
    template <typename Wanted>
    std::vector<Fighter*> around(const Fighter& from, int range, Wanted wanted) {
        const auto distance = [&](const Fighter* to) {
            return distance_squared(from.footprint, to->footprint);
        };
        std::vector<Fighter*> found;
        for (Fighter& other : fighters) {
            if (other.health > 0 && wanted(other) && distance(&other) <= range * range) {
                found.push_back(&other);
            }
        }
        std::ranges::stable_sort(found, {}, distance);
        return found;
    }

    void hit(Fighter& victim, Health damage) {
        if (!victim.building) {
            damage = std::max<Health>(100, damage - Health{100} * rules_.units[victim.unit].armour);
        } else if (victim.building != BuildingKind::ShieldWall) {
            const bool guarded =
                stands(BuildingKind::Scattergun) || stands(BuildingKind::AntiAircraft);
            damage /= victim.building == BuildingKind::Capital && guarded ? 4 : 1;
            const auto walls = around(victim, 2, [](const Fighter& other) {
                return other.building == BuildingKind::ShieldWall;
            });
            if (!walls.empty()) {
                const Health absorbed = std::min(damage / 2, walls.front()->health);
                walls.front()->health -= absorbed;
                damage -= absorbed;
            }
        }
        victim.health = std::max<Health>(0, victim.health - damage);
    }

    void defend(Fighter& defender) {
        const Weapon& weapon = weapon_of(defender);
        const int bonus =
            defender.building ? odds_.defence.turret_damage : odds_.defence.unit_damage;
        for (int shot = 0; shot < defender.level && weapon.hits != Hits::None; ++shot) {
            auto victims = around(defender, weapon.range + (defender.building ? 0 : 2),
                                  [&](const Fighter& other) {
                                      return other.attacks && can_hit(weapon.hits, flies(other));
                                  });
            victims.resize(std::min<std::size_t>(victims.size(), weapon.targets));
            for (Fighter* victim : victims) {
                hit(*victim, Health{weapon.damage} * (100 + bonus));
                defender.wait = weapon.reload;
            }
        }
    }

    bool suits(const Fighter& attacker, const Fighter& other, Priority priority) const {
        const bool is_candidate = other.building ? other.building != BuildingKind::ShieldWall
                                                 : can_hit(weapon_of(attacker).hits, flies(other));
        const bool produces =
            other.building == BuildingKind::Harvester || other.building == BuildingKind::Extractor;
        return !other.attacks && is_candidate &&
               (priority != Priority::Capital || other.building == BuildingKind::Capital) &&
               (priority != Priority::Threats || can_hit(weapon_of(other).hits, flies(attacker))) &&
               (priority != Priority::Economy || produces);
    }

    Fighter* pick(const Fighter& attacker) {
        for (const Priority priority : attacker.priorities) {
            const auto found = around(attacker, 1000, [&](const Fighter& other) {
                return suits(attacker, other, priority);
            });
            if (!found.empty()) {
                return priority == Priority::Weakest
                           ? *std::ranges::min_element(found, {}, &Fighter::health)
                           : found.front();
            }
        }
        return nullptr;
    }

    Fighter* building_on(Coord position) {
        const auto found = std::ranges::find_if(fighters, [&](const Fighter& other) {
            return other.building && other.health > 0 && other.footprint.contains(position);
        });
        return found == fighters.end() ? nullptr : &*found;
    }

    int cost_of(Coord position) { return building_on(position) != nullptr ? 10 : 1; }

    // Dijkstra's search from the unit, in which a path is known by its cost and its first step.
    Coord walk(Coord from, const Rect& goal, int range) {
        constexpr std::array<Coord, 4> kWays = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        std::set<std::tuple<int, int, int, int>> open = {{0, -1, from.x, from.y}};
        std::set<std::pair<int, int>> closed;
        while (true) {
            const auto [cost, first, x, y] = open.extract(open.begin()).value();
            if (distance_squared(goal, Coord{x, y}) <= range * range) {
                return {from.x + kWays[first].x, from.y + kWays[first].y};
            }
            const bool is_new = closed.emplace(x, y).second;
            for (int way = 0; way < 4 && is_new; ++way) {
                const Coord next{x + kWays[way].x, y + kWays[way].y};
                if (square_of(side_).grown(3).contains(next)) {
                    open.emplace(cost + cost_of(next), first < 0 ? way : first, next.x, next.y);
                }
            }
        }
    }

    static Coord fly(Coord from, const Rect& goal) {
        const Coord to = goal.nearest_to(from);
        if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
            return {from.x + (to.x > from.x ? 1 : -1), from.y};
        }
        return {from.x, from.y + (to.y > from.y ? 1 : -1)};
    }

    void attack(Fighter& attacker) {
        if (attacker.target == nullptr || attacker.target->health == 0) {
            attacker.target = pick(attacker);
        }
        const Weapon& weapon = weapon_of(attacker);
        const Rect goal = attacker.target->footprint;
        Fighter* victim = attacker.target;
        if (distance_squared(goal, attacker.footprint) > squared(weapon.range)) {
            const Coord from = attacker.footprint.low;
            const Coord next = flies(attacker) ? fly(from, goal) : walk(from, goal, weapon.range);
            victim = flies(attacker) ? nullptr : building_on(next);
            if (victim == nullptr) {
                attacker.footprint = {next, next};
                attacker.wait = rules_.units[attacker.unit].step_ticks;
                return;
            }
        }
        const auto leaders = around(attacker, 5, [&](const Fighter& other) {
            return other.attacks && other.unit == UnitKind::Commander && &other != &attacker;
        });
        hit(*victim,
            Health{weapon.damage} * (100 + odds_.attack.unit_damage + (leaders.empty() ? 0 : 25)));
        attacker.wait = weapon.reload;
    }

    const Rules& rules_;
    SiegeBonuses odds_;
    int side_;
};

}  // namespace tw::nodeworld
