// Paints boards so that every small neighbourhood on them occurs in an example.
#pragma once

#include <functional>
#include <vector>

#include "generators/like/wave.hpp"
#include "project/project.hpp"

namespace tw::like {

// What has been learnt from a map.
class Example {
public:
    // Learns the artwork and all layers together, but for those that mark single places: starts,
    // labels, countries and what was measured. `warn` hears of what is not learnt.
    Example(Project map, const PatternOptions& options, const Warn& warn);

    const Project& map() const { return map_; }
    const Area& area() const { return map_.areas.front(); }
    const Patterns& patterns() const { return patterns_; }
    std::span<const Layer* const> layers() const { return layers_; }
    // For each kind, the first tile of the example that has it.
    std::span<const Tile> samples() const { return samples_; }

private:
    std::vector<Kind> find_kinds(const Warn& warn);

    Project map_;
    std::vector<const Layer*> layers_;
    std::vector<Tile> samples_;
    Patterns patterns_;
};

// Fills the blank tiles of one board, in any number of different ways.
class Imitator {
public:
    // Returns the tiles that must be like a given one, as under a symmetry.
    using Images = std::function<std::vector<Tile>(Tile)>;

    // Tiles that are painted stay. The others are made to fit those whose terrain the example has
    // too. The example must outlive this. Fails if it is of another shape of tile, or if its
    // patterns plainly cannot cover the board.
    Imitator(const Example& example, const Area& board, const Theme& theme,
             const Images& images = nullptr);

    // For each of the board's tiles, the example's tile that it is to be a copy of, or kNoTile if
    // it stays. Fails if no solution is found. Many threads may call it at once.
    std::vector<Tile> choose_sources(Random& random) const;

    // Copies those tiles onto the board that this was made for, or onto a copy of it.
    void paint(std::span<const Tile> sources, Area& board) const;

private:
    Wave make_wave(const Area& board, const Images& images);

    const Example& example_;
    // The example's terrains, by code, as the board's theme spells them.
    std::vector<std::string> terrains_;
    std::vector<SlotTile> blank_tiles_;  // By tile. Those that stay have no slot.
    Wave wave_;
};

}  // namespace tw::like
