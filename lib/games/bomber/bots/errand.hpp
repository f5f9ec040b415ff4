// Chooses where a bot that is in no danger goes next: to an item, its quarry or a place to dig.
#pragma once

#include "games/bomber/bots/best.hpp"
#include "games/bomber/bots/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

struct Wishes {
    int seat;
    int item_detour;  // How far it will walk for an item.
    bool hunt;
    std::span<const Spot> quarry;  // Opponents, monsters or goals.
    const Bitboard& threatened;    // Never walked on.
    const Bitboard& hopeless;      // Places to dig from which there was no escape.
};

enum class Errand : std::uint8_t { None, Collect, Hunt, Dig };

class ErrandSearch {
public:
    explicit ErrandSearch(const BitGrid& grid);

    // A hunt covers only the first part of the way, because its quarry moves.
    Errand plan(const View& view, const Wishes& wishes, Random& random, Route& route);

private:
    struct Findings {
        Best item;
        Best quarry;
        Best dig;
        int last_dig_ring;
    };

    bool mark_landmarks(const View& view, const Wishes& wishes);
    Errand choose(const Findings& found, bool hunt, Random& random, Route& route) const;
    void inspect(const View& view, const Wishes& wishes, Spot spot, Random& random,
                 Findings& found) const;
    int rate_dig(const View& view, const Wishes& wishes, Spot spot) const;

    Flood flood_;
    Bitboard passable_;
    Bitboard targets_;  // Soft blocks and skulls that no bomb is already about to burn.
    Bitboard dig_places_;
    Bitboard landmarks_;  // Places to dig, items and quarry.
};

}  // namespace tw::bomber
