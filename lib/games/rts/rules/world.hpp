// The whole state of an RTS match, and the basic operations that keep its parts consistent.
//
// The rules are free functions on it, in one file for each subject. tick.hpp runs them.
#pragma once

#include <deque>
#include <utility>

#include "core/random.hpp"
#include "games/rts/rules/pathfinder.hpp"
#include "games/rts/rules/sight.hpp"
#include "games/rts/rules/spatial_index.hpp"
#include "sim/watchers.hpp"

namespace tw::rts {

// The random choices made before a match, so that no seat and no direction always wins ties.
struct OpeningDraws {
    OpeningDraws(Seed seed, int seats);

    std::array<Dihedral, kFactions> transforms;
    std::vector<int> seat_order;  // The order in which the seats get their first units.
    Random random;
};

struct ActiveJet {
    Jet jet;
    Time erupts_at = 0;
};

struct Sapling {
    Coord square;
    Time grown_at = 0;
};

// An attack made during a tick. All of them are applied together at its end.
struct Hit {
    Id attacker = kNoId;
    Id victim = kNoId;  // If unset, the building's tile at `square` is hit.
    Coord square;
};

enum class Ending : std::uint8_t { NotYet, LastStanding, AllDead, Cleared, Goals, TimeUp };

struct World {
    // Makes the terrain alone. populate_world() adds the buildings and units.
    World(Rules given_rules, const Land& land, const OpeningDraws& draws, Watchers given_watchers);
    // Makes a copy that reports to other watchers.
    World(const World& other, Watchers given_watchers);
    World& operator=(const World&) = delete;

    const PlaneLayout& layout() const { return map.layout(); }
    int seats() const { return static_cast<int>(sights.size()); }
    const TieBreaker& tie_breaker(int faction) const { return factions[faction].tie_breaker; }

    // Returns null if the unit is dead or never existed.
    const Unit* find_unit(Id id) const;
    Unit* find_unit(Id id) { return const_cast<Unit*>(std::as_const(*this).find_unit(id)); }

    // Returns a unit's index in `units`. The unit must be alive.
    int unit_index(Id id) const {
        return factions[faction_of(id)].unit_indices[id / kIdsPerSerial - 1];
    }

    // Returns the building that has a tile on the square, or null.
    const Building* building_on(const SquareState& state) const {
        return is_building(state.terrain) ? &buildings[state.building] : nullptr;
    }

    bool can_walk(Coord square) const { return is_walkable(map[square].terrain); }
    bool can_build(Coord square) const { return is_buildable(map[square].terrain); }

    bool is_drop_off(int faction, Coord at) const {
        return reservations[at].drop_offs.has(faction);
    }

    // Whether the square is walkable, and held by none of the faction's units.
    bool is_free(int faction, Coord square) const {
        return can_walk(square) && reservations[square].held[faction] == 0;
    }

    // The same, except that the unit's own hold does not count.
    bool is_free_for(const Unit& unit, Coord square) const {
        return can_walk(square) &&
               reservations[square].held[unit.faction] == (unit.held_square == square ? 1 : 0);
    }

    // Returns the free square that is nearest on foot, if there is any.
    std::optional<Coord> free_square_near(int faction, Coord square) const;

    // Return the cap on a kind of unit, and how many living and queued units count against it.
    int unit_cap(int faction, UnitKind kind) const;
    int cap_used(int faction, UnitKind kind) const;

    // These are the only ways to change the map. Seats that do not see the square go on knowing it
    // as it was. change(state) edits a copy of its state.
    template <typename Change>
    void change_square(Coord square, Change change) {
        SquareState state = map[square];
        change(state);
        set_square(square, state);
    }
    void set_square(Coord square, const SquareState& state);

    // Adds a unit at full health. This invalidates references to units.
    Unit& add_unit(int faction, UnitKind kind, Coord square);

    // Adds a unit to the reservations, the spatial index and its faction's sight and count if
    // `delta` is 1, or removes it if that is -1.
    void register_unit(const Unit& unit, int delta);

    // Removes all units without health. This invalidates references to units.
    void remove_the_dead();

    // These change a unit, and keep the reservations, the spatial index and sight up to date.
    void hold(Unit& unit, Coord square);
    void release_claim(Unit& unit);
    void finish_step(Unit& unit);
    void teleport(Unit& unit, Coord square);

    // `details` makes the event's JSON, and is called only if somebody listens.
    template <typename Details>
    void log_event(std::string_view type, int faction, Weight weight, Details details) const {
        watchers.log_event(now / kTick, type, seat_of(faction), weight, details);
    }

    void add_heat(Heat heat, Coord square) const {
        if (watchers.heat != nullptr) {
            watchers.heat->add(heat, layout().tile_of(square));
        }
    }

    const Rules rules;
    Watchers watchers;

    Time now = 0;  // When the tick that is next, or under way, begins.
    Ending ending = Ending::NotYet;
    Random random;
    WorldMap map;
    std::vector<Unit> units;          // Oldest first.
    std::vector<Building> buildings;  // Oldest first. Destroyed ones stay, for fog memory.
    std::vector<Faction> factions;
    std::vector<Sight> sights;  // By seat.
    std::vector<ActiveJet> jets;
    std::deque<Sapling> saplings;

    // These are derived from the above.
    Plane<Reservations> reservations;
    SpatialIndex spatial_index;
    std::array<SightShape, 2> sight_shapes;  // A worker's and a soldier's.

    // These are working buffers, which mean nothing between ticks.
    mutable Pathfinder pathfinder;
    mutable Route planned_route;
    std::vector<Hit> pending_hits;

private:
    World(const World&) = default;  // Its sights would still look at the other's map.
};

inline Json square_json(Coord square) {
    return Json::array({square.x, square.y});
}

}  // namespace tw::rts
