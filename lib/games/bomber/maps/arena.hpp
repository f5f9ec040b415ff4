// An arena is the map of both bomber games. It is read from a project, and can be written back.
#pragma once

#include <vector>

#include "board/typed_map.hpp"
#include "games/bomber/field/field.hpp"
#include "project/project.hpp"

namespace tw::bomber {

enum class BlockType : std::uint8_t { Floor, Hard, Soft };

constexpr NameTable<BlockType, 3> kBlockTypes = {
    {{"floor", BlockType::Floor}, {"hard", BlockType::Hard}, {"soft", BlockType::Soft}}};

// Says which of these three each other terrain counts as.
using TerrainNames = std::vector<std::pair<std::string, BlockType>>;
TerrainNames read_terrain_names(JsonView json);

// Tiles are numbered as in the project: row by row.
struct Arena {
    int width = 0;
    int height = 0;
    std::vector<BlockType> blocks;
    std::vector<Pickup> items;
    std::vector<Hint> hints;   // Empty if there are none.
    std::vector<Tile> starts;  // By seat.

    BitGrid grid() const { return {width, height}; }
    Spot spot(Tile tile) const { return grid().spot_of(tile); }
    Hint hint(Tile tile) const { return hints.empty() ? Hint::None : hints[tile]; }
    template <typename Wanted>
    std::vector<Tile> tiles_where(Wanted wanted) const {
        std::vector<Tile> tiles;
        std::ranges::copy_if(std::views::iota(0, width * height), std::back_inserter(tiles),
                             wanted);
        return tiles;
    }
    std::vector<Tile> hinted(Hint wanted) const;
    bool has_items() const;
    BombField field(const FieldRules& rules) const;
};

// Returns a border and pillars, with `filling` everywhere but around the four corner starts.
// Counting from the nearer side keeps an arena of even size symmetric.
Arena pillar_arena(int width, int height, BlockType filling);

// Fails with the reason unless the project is a rectangle of squares with arena terrain (blank
// counts as floor) and starts on the floor. Those are numbered from 1, or are all colours.
Arena read_arena(const Project& project, const TerrainNames* names = nullptr);

// Replaces the terrain, starts, items and hints of an area of the same size, in the arena palette.
void write_arena(const Arena& arena, Area& area);

}  // namespace tw::bomber
