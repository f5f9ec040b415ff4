// A project read as a place to fight in.
#pragma once

#include <vector>

#include "board/typed_map.hpp"
#include "games/bomber/field/field.hpp"
#include "project/project.hpp"

namespace tw::bomber {

enum class Block : std::uint8_t { Floor, Hard, Soft };

constexpr NameTable<Block, 3> kBlocks = {
    {{"floor", Block::Floor}, {"hard", Block::Hard}, {"soft", Block::Soft}}};

// What other terrains than these three count as.
using TerrainNames = std::vector<std::pair<std::string, Block>>;
TerrainNames read_terrain_names(JsonView json);

// Tiles are numbered as in the project: row by row.
struct Arena {
    int width = 0;
    int height = 0;
    std::vector<Block> blocks;
    std::vector<Pickup> items;
    std::vector<Hint> hints;   // Empty if there are none.
    std::vector<Tile> starts;  // By seat.

    BitGrid grid() const { return {width, height}; }
    Spot spot(Tile tile) const { return grid().spot_of(tile); }
    Hint hint(Tile tile) const { return hints.empty() ? Hint::None : hints[tile]; }
    std::vector<Tile> hinted(Hint wanted) const;
    bool has_items() const;
    BombField field(const FieldRules& rules) const;
};

// A border and pillars, with `filling` wherever it leaves each corner room to start in.
// Counting from the nearer side keeps an arena of even size symmetric.
Arena pillar_arena(int width, int height, Block filling);

// Fails with the reason unless the project is a rectangle of squares with arena terrain (blank
// counts as floor) and starts on the floor. Those are numbered from 1, or are all colours.
Arena read_arena(const Project& project, const TerrainNames* names = nullptr);

// Replaces the terrain, starts, items and hints of an area of the same size, in the arena palette.
void write_arena(const Arena& arena, Area& area);

}  // namespace tw::bomber
