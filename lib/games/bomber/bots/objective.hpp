// Chooses where a bot that is in no danger goes next: to an item, a target or a place to dig.
#pragma once

#include "games/bomber/bots/best_spot.hpp"
#include "games/bomber/bots/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

struct ObjectiveQuery {
    int seat;
    int item_detour;  // How far it will walk for an item.
    bool hunt;
    std::span<const Spot> targets;  // Opponents, monsters or goals.
    const Bitboard& threatened;     // Never walked on.
    const Bitboard& no_dig;         // Tiles not to dig from.
};

enum class Objective : std::uint8_t { None, Collect, Hunt, Dig };

class ObjectiveSearch {
public:
    explicit ObjectiveSearch(const BitGrid& grid);

    // Chooses an objective and sets `route` to it. A hunt goes half the way, as its target moves.
    Objective plan(const View& view, const ObjectiveQuery& query, Random& random, Route& route);

private:
    struct BestSpots {
        BestSpot item;
        BestSpot targets;
        BestSpot dig;
        int last_dig_ring;
    };

    bool mark_candidates(const View& view, const ObjectiveQuery& query);
    Objective choose(const BestSpots& found, bool hunt, Random& random, Route& route) const;
    void inspect(const View& view, const ObjectiveQuery& query, Spot spot, Random& random,
                 BestSpots& found) const;
    int rate_dig(const View& view, const ObjectiveQuery& query, Spot spot) const;

    Flood flood_;
    Bitboard passable_;
    Bitboard breakables_;  // Soft blocks and skulls that no bomb is already about to burn.
    Bitboard dig_spots_;
    Bitboard candidates_;  // Places to dig, items and targets.
};

}  // namespace tw::bomber
