// The whole state of an RTS match, and the small changes that keep its parts in step.
//
// The rules themselves are functions on it, a file for each subject; tick.hpp runs them.
#pragma once

#include <deque>

#include "core/random.hpp"
#include "games/rts/rules/crowd.hpp"
#include "games/rts/rules/pathfinder.hpp"
#include "games/rts/rules/sight.hpp"
#include "sim/watchers.hpp"

namespace tw::rts {

// What is drawn by lot before a match, so that no seat and no direction wins ties.
struct Lots {
    Lots(Seed seed, int seats);

    std::array<Turn, kFactions> turns;
    std::vector<int> seat_order;  // Whose first units and buildings count as older.
    Random nature;
};

struct ActiveJet {
    Jet jet;
    Time erupts_at = 0;
};

struct Sapling {
    Square square;
    Time grown_at = 0;
};

// Struck during a tick, and landed with all others at its end.
struct Blow {
    Id attacker = kNobody;
    Id victim = kNobody;  // If nobody, the building's tile at `square`.
    Square square;
};

enum class Ending : std::uint8_t { NotYet, LastStanding, AllDead, Cleared, Goals, TimeUp };

struct World {
    // Bare ground, with no unit or building yet.
    World(Rules given_rules, const Land& land, const Lots& lots, Watchers given_watchers);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Extent& extent() const { return plots.extent(); }
    int seats() const { return static_cast<int>(sights.size()); }
    const Bearing& bearing(int faction) const { return factions[faction].bearing; }

    // Null if it is dead, or never was.
    const Unit* find_unit(Id id) const;
    Unit* find_unit(Id id) { return const_cast<Unit*>(std::as_const(*this).find_unit(id)); }

    // Of a unit that is known to live.
    int place_of(Id id) const {
        return factions[id % kIdsPerSerial - 1].unit_places[id / kIdsPerSerial - 1];
    }

    // Null unless a tile of one is on the plot.
    const Building* building_on(const Plot& plot) const {
        return is_building(plot.ground) ? &buildings[plot.building] : nullptr;
    }

    bool can_walk(Square square) const { return is_walkable(plots[square].ground); }
    bool can_build(Square square) const { return is_buildable(plots[square].ground); }

    auto walking_tolls() const {
        return [all = plots.all().data()](Spot spot) {
            return is_walkable(all[spot].ground) ? 0 : kClosed;
        };
    }

    // Walkable, and held by none of the faction's units.
    bool is_free(int faction, Square square) const {
        return can_walk(square) && marks[square].held[faction] == 0;
    }

    // As is_free, but the unit does not stand in its own way.
    bool is_free_for(const Unit& unit, Square square) const {
        return can_walk(square) &&
               marks[square].held[unit.faction] == (unit.goal == square ? 1 : 0);
    }

    // The nearest free square on foot. There is none if the faction has filled all about.
    std::optional<Square> free_square_near(int faction, Square square) const;

    // The cap on a kind of unit, and how much of it the living and the queued take.
    int housing(int faction, UnitKind kind) const;
    int housed(int faction, UnitKind kind) const;

    // This invalidates references to units.
    Unit& add_unit(int faction, UnitKind kind, Square square);

    // Enters a unit in the marks, the crowd and its faction's sight and count, or takes it out.
    void register_unit(const Unit& unit, int change);

    // Takes away all units without health.
    void remove_the_dead();

    void hold(Unit& unit, Square square);
    void release_claim(Unit& unit);
    void finish_step(Unit& unit);
    void teleport(Unit& unit, Square square);

    // `details` makes the event's JSON, and is called only if somebody listens.
    template <typename Details>
    void report(std::string_view type, int faction, Weight weight, Details details) const {
        if (watchers.events != nullptr) {
            watchers.events->push_back(
                {now / kTick, type, faction == kRaiders ? kNoSeat : faction, details(), weight});
        }
    }

    void warm(Heat heat, Square square) const {
        if (watchers.heat != nullptr) {
            watchers.heat->add(heat, extent().tile(square));
        }
    }

    const Rules rules;
    const Watchers watchers;

    Time now = 0;  // When the tick that is next, or under way, begins.
    Ending ending = Ending::NotYet;
    Random random;
    Plane<Plot> plots;
    std::vector<Unit> units;          // Oldest first.
    std::vector<Building> buildings;  // Oldest first. The fallen stay, for those who remember them.
    std::vector<Faction> factions;
    std::vector<Sight> sights;  // By seat.
    std::vector<ActiveJet> jets;
    std::deque<Sapling> saplings;

    // These follow from the above.
    Plane<Marks> marks;
    Crowd crowd;
    std::array<Lens, 2> lenses;  // A worker's and a soldier's.

    // Scratch, with no meaning between ticks.
    mutable Pathfinder finder;
    mutable Route planned;
    std::vector<Blow> blows;
};

inline Json square_json(Square square) {
    return Json::array({square.x, square.y});
}

}  // namespace tw::rts
