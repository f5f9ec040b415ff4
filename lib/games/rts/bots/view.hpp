// What a built-in bot may know of the world: the same as an outside program is told.
#pragma once

#include "games/rts/rules/combat.hpp"
#include "games/rts/rules/orders.hpp"

namespace tw::rts {

// What can be seen of another faction's unit.
struct Stranger {
    UnitKind kind;
    Square at;
};

// A tile of another faction's building, which may have fallen since it was seen.
struct Landmark {
    Id id;
    int faction;
    BuildingKind kind;
    Square at;
};

class View {
public:
    // `refused_verbs` has a bit for each verb that was refused since the last turn.
    View(const World& world, int seat, unsigned refused_verbs = 0)
        : world_(world), seat_(seat), refused_verbs_(refused_verbs) {}

    const Rules& rules() const { return world_.rules; }
    const Extent& extent() const { return world_.extent(); }
    Time now() const { return world_.now; }
    Time turn_length() const { return rules().turn_ticks * kTick; }
    bool is_first_turn_of(Time period) const { return now() % period < turn_length(); }
    int seats() const { return world_.seats(); }
    const Faction& own() const { return world_.factions[seat_]; }
    const Sight& sight() const { return world_.sights[seat_]; }
    bool was_refused(Verb verb) const {
        return (refused_verbs_ >> static_cast<int>(verb) & 1U) != 0;
    }

    int housing(UnitKind kind) const { return world_.housing(seat_, kind); }
    int housed(UnitKind kind) const { return world_.housed(seat_, kind); }
    bool may_build(const Site& site) const { return check_site(world_, seat_, site).empty(); }
    bool is_reserved(Square square) const { return world_.marks[square].reserved.has(seat_); }
    bool is_reached(const Goal& goal) const;

    // Scratch space for the bot's own searches of what it knows.
    Pathfinder& finder() const { return world_.finder; }

    // Oldest first.
    template <typename VisitOwn, typename VisitStranger>
    void for_each_unit(VisitOwn visit_own, VisitStranger visit_stranger) const {
        for (const Unit& unit : world_.units) {
            if (unit.faction == seat_) {
                visit_own(unit);
            } else if (sight().sees(unit.at)) {
                visit_stranger(Stranger{unit.kind, unit.at});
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

    // One for each building that the seat knows of, at its tile nearest to `from`.
    std::vector<Landmark> landmarks(Square from) const;

private:
    const World& world_;
    int seat_;
    unsigned refused_verbs_;
};

}  // namespace tw::rts
