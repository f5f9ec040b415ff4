// A project read as a place to fight in.
#pragma once

#include <vector>

#include "games/bomber/field.hpp"
#include "project/project.hpp"

namespace tw::bomber {

enum class Block : std::uint8_t { Floor, Hard, Soft };

constexpr NameTable<Block, 3> kBlocks = {
    {{"floor", Block::Floor}, {"hard", Block::Hard}, {"soft", Block::Soft}}};

// Tiles are numbered as in the project: row by row.
struct Arena {
    int width = 0;
    int height = 0;
    std::vector<Block> blocks;
    std::vector<PowerUp> items;
    std::vector<Tile> starts;  // By seat.

    BitGrid grid() const { return {width, height}; }
    Spot spot(Tile tile) const { return grid().spot(tile % width, tile / width); }
    BombField field(const FieldRules& rules) const;
};

// Fails with the reason unless the project is a rectangle of squares with arena terrain (blank
// counts as floor) and starts that are numbered from 1 and stand on the floor.
Arena read_arena(const Project& project);

// Replaces the terrain, starts and items of an area of the same size, in the arena palette.
void write_arena(const Arena& arena, Area& area);

void check_arena_size(std::int64_t width, std::int64_t height);

}  // namespace tw::bomber
