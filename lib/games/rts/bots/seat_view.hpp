// One seat's view of the world. A built-in bot knows only what an outside program would be told.
#pragma once

#include "games/rts/rules/goals.hpp"
#include "games/rts/rules/orders.hpp"

namespace tw::rts {

// What can be seen of another faction's unit.
struct EnemyUnit {
    Id id = kNoId;
    UnitKind kind = UnitKind::Worker;
    Coord at;
    int health = 0;
};

// A tile of another faction's building, which may have fallen since it was seen.
struct EnemyBuilding {
    Id id;
    int faction;
    BuildingKind kind;
    Coord at;
};

class SeatView {
public:
    // `refused_types` has a bit for each type of order that was refused since the last turn.
    SeatView(const World& world, int seat, unsigned refused_types = 0)
        : world_(world), seat_(seat), refused_types_(refused_types) {}

    const Rules& rules() const { return world_.rules; }
    const PlaneLayout& layout() const { return world_.layout(); }
    Time now() const { return world_.now; }
    Time turn_length() const { return rules().turn_ticks * kTick; }
    bool is_first_turn_of(Time period) const { return now() % period < turn_length(); }
    int seats() const { return world_.seats(); }
    const Faction& own() const { return world_.factions[seat_]; }
    const Sight& sight() const { return world_.sights[seat_]; }
    bool was_refused(OrderType type) const {
        return (refused_types_ >> static_cast<int>(type) & 1U) != 0;
    }

    int unit_cap(UnitKind kind) const { return world_.unit_cap(seat_, kind); }
    int cap_used(UnitKind kind) const { return world_.cap_used(seat_, kind); }
    bool may_build(const BuildSite& site) const { return check_site(world_, seat_, site).empty(); }
    bool is_reserved(Coord square) const { return world_.reservations[square].reserved.has(seat_); }
    bool is_reached(const Goal& goal) const { return rts::is_reached(goal, world_, seat_); }

    // Scratch space for the bot's own searches of what it knows.
    Pathfinder& pathfinder() const { return world_.pathfinder; }

    // Visits the seat's own units and the enemies in its sight, oldest first.
    template <typename VisitOwn, typename VisitEnemy>
    void for_each_unit(VisitOwn visit_own, VisitEnemy visit_enemy) const {
        for (const Unit& unit : world_.units) {
            if (unit.faction == seat_) {
                visit_own(unit);
            } else if (sight().sees(unit.at)) {
                visit_enemy(EnemyUnit{unit.id, unit.kind, unit.at, unit.health});
            }
        }
    }

    template <typename Visit>
    void for_each_own_building(Visit visit) const {
        for (const Building& building : world_.buildings) {
            if (building.faction == seat_ && building.stands()) {
                visit(building);
            }
        }
    }

    // Lists each enemy building that the seat knows of, at its tile nearest to `from`.
    std::vector<EnemyBuilding> enemy_buildings(Coord from) const;

private:
    const World& world_;
    int seat_;
    unsigned refused_types_;
};

}  // namespace tw::rts
