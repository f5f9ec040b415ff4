// Boxes, items and bombs: all of a match but its players. A field is a small plain value, which
// the rules and the bots' searches share.
#pragma once

#include <cstdint>
#include <span>

#include "games/hypersonic/rules/board.hpp"

namespace tw::hypersonic {

constexpr int kFuse = 8;

// Each player drops at most one a turn.
constexpr int kMostBombs = kFuse * kMostPlayers;

struct Bomb {
    std::uint8_t spot = 0;
    std::uint8_t owner = 0;
    std::uint8_t range = 0;
    std::uint8_t timer = 0;  // At 1, it explodes in the coming turn.
};

// Bombs by their place in a list, one bit to each.
using BombSet = std::uint32_t;

template <typename Visit>
void for_each_bomb(BombSet bombs, Visit visit) {
    for (; bombs != 0; bombs &= bombs - 1) {
        visit(std::countr_zero(bombs));
    }
}

// What is on the tiles as a turn begins.
struct Ground {
    Tiles boxes;
    Tiles items;
    Tiles bombs;

    bool operator==(const Ground&) const = default;

    Tiles obstacles() const { return boxes | items | bombs; }
    Tiles open() const { return kFloor - (boxes | bombs); }

    // Where those standing on `places` can be after this turn. One may stay on a bomb.
    Tiles steps_from(const Tiles& places) const { return places | (places.neighbors() & open()); }

    // `prizes` are the tiles whose box holds an item.
    Ground after(const Tiles& flames, const Tiles& prizes) const {
        return {boxes - flames, (items - flames) | (boxes & flames & prizes), bombs - flames};
    }
};

// All the explosions of one turn.
struct Blast {
    Tiles flames;
    BombSet spent = 0;
};

struct Field {
    Ground ground;
    Tiles prizes;
    int bomb_count = 0;
    std::array<Bomb, kMostBombs> bomb_slots;  // Oldest first.

    std::span<const Bomb> bombs() const { return {bomb_slots.data(), std::size_t(bomb_count)}; }
    BombSet all_bombs() const { return static_cast<BombSet>((std::uint64_t{1} << bomb_count) - 1); }

    void add(Bomb bomb) {
        bomb_slots[bomb_count++] = bomb;
        ground.bombs.add(bomb.spot);
    }

    // As a bomb is in the turn after it was dropped.
    void add_fresh(Spot spot, int owner, int range) {
        add({std::uint8_t(spot), std::uint8_t(owner), std::uint8_t(range), kFuse});
    }

    // What the `due` bombs do on `then`, with those of the `live` ones that they set off. Calls
    // visit(index, flames) for each.
    template <typename Visit>
    Blast trace(const Ground& then, BombSet live, BombSet due, Visit visit) const {
        const Tiles obstacles = then.obstacles();
        Blast blast;
        while (due != 0) {
            for_each_bomb(due, [&](int index) {
                const Bomb& bomb = bomb_slots[index];
                const Tiles flames = blast_of(bomb.spot, bomb.range, obstacles);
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
        return trace(ground, all_bombs(), due, visit);
    }

    Blast coming_blast() const {
        return coming_blast([](int /*index*/, const Tiles& /*flames*/) {});
    }

    // One player's part in the coming blast.
    Tiles flames_of(int owner, const Blast& blast) const {
        Tiles flames;
        for_each_bomb(blast.spent, [&](int index) {
            if (const Bomb& bomb = bomb_slots[index]; bomb.owner == owner) {
                flames |= blast_of(bomb.spot, bomb.range, ground.obstacles());
            }
        });
        return flames;
    }

    // Moves on by a turn, whose blast this is.
    void burn(const Blast& blast) {
        ground = ground.after(blast.flames, prizes);
        const BombSet left = all_bombs() & ~blast.spent;
        bomb_count = 0;
        for_each_bomb(left, [&](int index) {
            Bomb bomb = bomb_slots[index];
            --bomb.timer;
            bomb_slots[bomb_count++] = bomb;
        });
    }
};

}  // namespace tw::hypersonic
