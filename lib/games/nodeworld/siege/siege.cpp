// A siege's beginning, its clock and its end. The fighting is in siege_turns.cpp.

#include "games/nodeworld/siege/siege.hpp"

#include <cassert>

#include "games/nodeworld/base/archiving.hpp"

namespace tw::nodeworld {
namespace {

// A power of two that is longer than any wait.
int schedule_length(const Rules& rules) {
    Tick longest = 1;
    for (const UnitRules& unit : rules.units.values) {
        longest = std::max({longest, unit.step_ticks, unit.weapon.reload});
    }
    for (const BuildingRules& building : rules.buildings.values) {
        longest = std::max(longest, building.weapon.reload);
    }
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(longest) + 1));
}

int defender_count(const Base& base) {
    return static_cast<int>(base.buildings.size() + base.guards.size());
}

}  // namespace

Bonuses attack_bonuses(const Rules& rules, const Ranks& ranks, bool against_rival) {
    return {rules.effect(Tech::Weapons, ranks) + (against_rival ? rules.combat.rival_percent : 0),
            rules.effect(Tech::Plating, ranks)};
}

Bonuses defence_bonuses(const Rules& rules, const Ranks& ranks) {
    return {rules.effect(Tech::Weapons, ranks), rules.effect(Tech::Plating, ranks),
            rules.effect(Tech::Targeting, ranks), rules.effect(Tech::Shielding, ranks)};
}

Siege::Siege(const Rules& rules, const Base& base, const SiegeBonuses& bonuses, int max_attackers)
    : rules_(rules),
      attack_(bonuses.attack),
      bounds_(square_of(base.side).grown(rules.combat.margin)),
      max_attackers_(max_attackers),
      field_(base.side, base.side, rules.combat.margin + 1),
      schedule_mask_(schedule_length(rules) - 1),
      schedule_(schedule_mask_ + 1, defender_count(base) + max_attackers),
      attacker_index_(field_, max_attackers),
      routes_(field_, bounds_, rules.combat.breach_cost) {
    assert(base.find(BuildingKind::Capital) != nullptr);
    defenders_.reserve(defender_count(base));
    attackers_.reserve(max_attackers);
    for (const Building& building : base.buildings) {
        add_building(building, bonuses.defence);
    }
    for (const Guard& guard : base.guards) {
        add_guard(guard, bonuses.defence);
    }
    index_fighters();
}

void Siege::add_building(const Building& building, const Bonuses& bonuses) {
    const int extra = building.kind == BuildingKind::ShieldWall ? bonuses.wall_health : 0;
    const Health health = rules_.health(building.kind, building.level) * (kPercent + extra);
    Weapon weapon = rules_.buildings[building.kind].weapon;
    weapon.damage *= kPercent + bonuses.turret_damage;
    if (building.kind == BuildingKind::Capital) {
        capital_ = static_cast<int>(defenders_.size());
    }
    defenders_.push_back({building.footprint, health, health, kAsleep, building.kind, nullptr,
                          weapon, building.level});
}

void Siege::add_guard(const Guard& guard, const Bonuses& bonuses) {
    const UnitRules& unit = rules_.units[guard.unit];
    const Health health = Health{unit.health} * (kPercent + bonuses.unit_health);
    Weapon weapon = unit.weapon;
    weapon.damage *= kPercent + bonuses.unit_damage;
    weapon.range += rules_.combat.defender_range;
    defenders_.push_back({{guard.post, guard.post}, health, health, kAsleep, {}, &unit, weapon});
}

void Siege::index_fighters() {
    occupants_.assign(field_.size(), kNobody);
    cached_targets_.assign(field_.size(), {});
    for (std::vector<int>* list : {&sleepers_, &walls_, &targets_, &commanders_}) {
        list->clear();
        list->reserve(defenders_.size());
    }
    turrets_ = 0;
    living_attackers_ = 0;
    for (int index = 0; index < std::ssize(defenders_); ++index) {
        if (defenders_[index].alive()) {
            index_defender(index);
        }
    }
    for (int index = 0; index < std::ssize(attackers_); ++index) {
        const Attacker& attacker = attackers_[index];
        if (attacker.alive()) {
            index_attacker(index);
            attacker_index_.add(index, attacker.position, rules_.units[attacker.unit].flies);
        }
    }
}

void Siege::index_defender(int index) {
    Defender& defender = defenders_[index];
    defender.wall.reset();
    (defender.building == BuildingKind::ShieldWall ? walls_ : targets_).push_back(index);
    if (defender.building) {
        turrets_ += is_turret(*defender.building) ? 1 : 0;
        routes_.add_building(defender.footprint);
        defender.footprint.for_each([&](Coord position) {
            occupants_[field_.index_of(position)] = static_cast<std::int16_t>(index);
        });
    }
    if (defender.due != kAsleep) {
        schedule_turn(index, defender.due);
    } else if (defender.weapon.hits != Hits::None) {
        sleepers_.push_back(index);
    }
}

void Siege::index_attacker(int index) {
    ++living_attackers_;
    schedule_turn(static_cast<int>(defenders_.size()) + index, attackers_[index].due);
    if (attackers_[index].unit == UnitKind::Commander) {
        commanders_.push_back(index);
    }
}

Health Siege::full_health(UnitKind unit) const {
    return Health{rules_.units[unit].health} * (kPercent + attack_.unit_health);
}

Army Siege::committed() const {
    Army army = army_of(pending_);
    for (const Attacker& attacker : attackers_) {
        ++army[attacker.unit];
    }
    return army;
}

Army Siege::lost() const {
    Army army;
    for (const Attacker& attacker : attackers_) {
        army[attacker.unit] += attacker.alive() ? 0 : 1;
    }
    return army;
}

void Siege::deploy(Deployment deployment) {
    deployment.tick = std::max(deployment.tick, now_);
    pending_.insert(std::ranges::upper_bound(pending_, deployment.tick, {}, &Deployment::tick),
                    deployment);
}

void Siege::retreat_at(Tick tick) {
    retreat_ = std::min(retreat_, std::max(tick, now_));
}

void Siege::run_until(Tick tick) {
    while (!finished() && now_ < tick) {
        if (now_ >= retreat_) {
            end_ = SiegeEnd::Retreat;
            return;
        }
        play_tick();
        ++now_;
        check_for_end();
    }
}

void Siege::play_tick() {
    while (!pending_.empty() && pending_.front().tick <= now_) {
        land(pending_.front());
        pending_.erase(pending_.begin());
    }
    const int slot = now_ & schedule_mask_;
    const auto first_attacker = static_cast<int>(defenders_.size());
    schedule_.visit_while(slot, [&](int fighter) {
        schedule_.erase(slot, fighter);
        if (fighter < first_attacker) {
            play_defender(fighter);
        } else {
            play_attacker(fighter - first_attacker);
        }
        return capital().alive();
    });
}

void Siege::land(const Deployment& deployment) {
    assert(std::ssize(attackers_) + deployment.count <= max_attackers_);
    for (int number = 0; number < deployment.count; ++number) {
        const auto index = static_cast<int>(attackers_.size());
        attackers_.push_back({deployment.landing(number, field_.width(), rules_.combat.margin),
                              full_health(deployment.unit), now_, kNobody, deployment.unit,
                              deployment.priorities});
        index_attacker(index);
        enter_tile(index, now_);
    }
}

void Siege::check_for_end() {
    if (!capital().alive()) {
        end_ = SiegeEnd::Captured;
    } else if (living_attackers_ == 0 && closed_ && pending_.empty()) {
        end_ = SiegeEnd::Repelled;
    } else if (now_ >= rules_.combat.ticks) {
        end_ = SiegeEnd::Time;
    }
}

void Siege::archive(Archive& archive) {
    const Archive::Range ticks{kAsleep, kMaxSiegeTicks + kMaxWaitTicks};
    archive.number("now", now_, {0, rules_.combat.ticks});
    archive.number("end", end_, range_of(kSiegeEnds));
    archive.flag("closed", closed_);
    archive.number("retreat", retreat_, ticks);
    Json pending = Json::array_of(pending_, deployment_json);
    archive.json("pending", pending);
    archive.each("defenders", defenders_, [&](Defender& defender) {
        archive.number("health", defender.health, {0, defender.full_health});
        archive.number("due", defender.due, ticks);
    });
    archive.list("attackers", attackers_, max_attackers_, [&](Attacker& attacker) {
        archive.number("unit", attacker.unit, range_of(kUnits));
        archive_coord(archive, "at", attacker.position, bounds_);
        archive.number("health", attacker.health, {0, full_health(attacker.unit)});
        archive.number("due", attacker.due, ticks);
        archive.number("target", attacker.target, {kNobody, std::ssize(defenders_) - 1});
        archive.numbers("priorities", attacker.priorities, range_of(kPriorities));
    });
    if (archive.loading()) {
        rebuild_after_load(pending);
        archive.require(total(committed()) <= max_attackers_, "there are too many attackers");
        archive.require(finished() || capital().alive(), "the siege goes on without a capital");
    }
}

void Siege::rebuild_after_load(const Json& pending) {
    pending_.clear();
    for (const JsonView item : JsonView(pending).items()) {
        const Deployment deployment = read_deployment(item);
        fail_if_refused(deployment.check(field_.width(), rules_.combat));
        deploy(deployment);
    }
    schedule_ =
        NumberSets(schedule_mask_ + 1, static_cast<int>(defenders_.size()) + max_attackers_);
    attacker_index_ = AttackerIndex(field_, max_attackers_);
    routes_ = RouteFinder(field_, bounds_, rules_.combat.breach_cost);
    index_fighters();
}

}  // namespace tw::nodeworld
