// Boxes, items and bombs: all of a match but its players. A field is a small plain value, which
// the rules and the bots' searches share.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

#include "games/hypersonic/rules/board.hpp"

namespace tw::hypersonic {

constexpr int kFuse = 8;

// Each player drops at most one bomb a turn.
constexpr int kMaxBombs = kFuse * kMaxSeats;

struct Bomb {
    std::uint8_t spot = 0;
    std::uint8_t owner = 0;
    std::uint8_t range = 0;
    std::uint8_t timer = 0;  // At 1, it explodes in the coming turn.

    // This takes the bomb as one word, where the compiler would copy it byte by byte.
    Bomb a_turn_later() const {
        return std::bit_cast<Bomb>(std::bit_cast<std::uint32_t>(*this) -
                                   std::bit_cast<std::uint32_t>(Bomb{.timer = 1}));
    }
};

// A set of bombs, with one bit for each index in Field::bomb_slots.
using BombSet = std::uint32_t;

template <typename Visit>
void for_each_bomb(BombSet bombs, Visit visit) {
    for (; bombs != 0; bombs &= bombs - 1) {
        visit(std::countr_zero(bombs));
    }
}

// What is on the tiles as a turn begins.
struct Contents {
    SpotSet boxes;
    SpotSet items;
    SpotSet bombs;

    bool operator==(const Contents&) const = default;

    SpotSet obstacles() const { return boxes | items | bombs; }
    SpotSet open() const { return kFloor - (boxes | bombs); }

    // Returns where players on `spots` can be after this turn. One may stay on a bomb.
    SpotSet steps_from(SpotSet spots) const { return spots | (spots.neighbors() & open()); }

    SpotSet steps_from(Spot spot) const {
        return SpotSet::of(spot) | (neighbors_of(spot) & open());
    }

    // Returns what the flames leave. `item_boxes` are the tiles whose box holds an item.
    Contents after(SpotSet flames, SpotSet item_boxes) const {
        return {boxes - flames, (items - flames) | (boxes & flames & item_boxes), bombs - flames};
    }
};

// All the explosions of one turn.
struct Blast {
    SpotSet flames;
    BombSet spent = 0;
};

struct Field {
    Contents contents;
    SpotSet item_boxes;
    int bomb_count = 0;
    std::array<Bomb, kMaxBombs> bomb_slots;  // Oldest first.

    std::span<const Bomb> bombs() const { return {bomb_slots.data(), std::size_t(bomb_count)}; }
    BombSet all_bombs() const { return static_cast<BombSet>((std::uint64_t{1} << bomb_count) - 1); }

    void add(Bomb bomb) {
        assert(bomb_count < kMaxBombs);
        bomb_slots[bomb_count++] = bomb;
        contents.bombs.add(bomb.spot);
    }

    // Adds a bomb with a full fuse, as it is in the turn after it was dropped.
    void drop_bomb(Spot spot, int owner, int range) {
        add({std::uint8_t(spot), std::uint8_t(owner), std::uint8_t(range), kFuse});
    }

    // Explodes the `due` bombs on `then`, and those of the `live` ones that they set off. Calls
    // visit(index, flames) for each. The field does not change.
    template <typename Visit>
    Blast trace(const Contents& then, BombSet live, BombSet due, Visit visit) const {
        const SpotSet obstacles = then.obstacles();
        Blast blast;
        while (due != 0) {
            for_each_bomb(due, [&](int index) {
                const Bomb& bomb = bomb_slots[index];
                const SpotSet flames = blast_of(bomb.spot, bomb.range, obstacles);
                blast.flames |= flames;
                visit(index, flames);
            });
            blast.spent |= std::exchange(due, 0);
            for_each_bomb(live & ~blast.spent, [&](int index) {
                due |= BombSet{blast.flames.contains(bomb_slots[index].spot)} << index;
            });
        }
        return blast;
    }

    template <typename Visit>
    Blast coming_blast(Visit visit) const {
        BombSet due = 0;
        for (int index = 0; index < bomb_count; ++index) {
            due |= BombSet{bomb_slots[index].timer == 1} << index;
        }
        return trace(contents, all_bombs(), due, visit);
    }

    Blast coming_blast() const {
        return coming_blast([](int /*index*/, SpotSet /*flames*/) {});
    }

    // Returns one player's part of the coming blast.
    SpotSet flames_of(int owner, const Blast& blast) const {
        SpotSet flames;
        for_each_bomb(blast.spent, [&](int index) {
            if (const Bomb& bomb = bomb_slots[index]; bomb.owner == owner) {
                flames |= blast_of(bomb.spot, bomb.range, contents.obstacles());
            }
        });
        return flames;
    }

    // Advances by one turn. `blast` must be the coming blast.
    void burn(const Blast& blast) {
        contents = contents.after(blast.flames, item_boxes);
        const BombSet left = all_bombs() & ~blast.spent;
        int count = 0;
        for_each_bomb(left,
                      [&](int index) { bomb_slots[count++] = bomb_slots[index].a_turn_later(); });
        bomb_count = count;
    }
};

}  // namespace tw::hypersonic
