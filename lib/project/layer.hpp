// One named value for each tile of an area: its terrain, its object, its start marker, ...
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"

namespace tw {

// The layers that the tools know. Any other passes through, and shows in `migrate --to tiles`.
constexpr std::string_view kTerrainLayer = "terrain";  // What Theme::terrain takes.
constexpr std::string_view kObjectLayer = "object";    // An id from an item set.
constexpr std::string_view kStartLayer = "start";      // A seat from 1, or a player's #rrggbb.
constexpr std::string_view kItemLayer = "item";        // A power-up, hidden if under a block.
constexpr std::string_view kLabelLayer = "label";      // Any text.
constexpr std::string_view kCountryLayer = "country";  // Borders run where this changes.

class Layer {
public:
    // Tiles store a code; the layer holds each distinct value once.
    using Code = std::uint16_t;

    // The code of the empty value, which every tile has at first.
    static constexpr Code kNone = 0;

    Layer(std::string_view name, int tile_count);

    const std::string& name() const { return name_; }

    // By code. Some may no longer be on any tile.
    std::span<const std::string> values() const { return values_; }

    // How many tiles have each code.
    std::vector<int> counts() const;

    Code code(Tile tile) const { return codes_[tile]; }
    const std::string& value(Tile tile) const { return values_[codes_[tile]]; }

    // Adds the value if it is new.
    Code code_for(std::string_view value);

    void set(Tile tile, Code code) { codes_[tile] = code; }
    void set(Tile tile, std::string_view value) { set(tile, code_for(value)); }

private:
    std::string name_;
    std::vector<std::string> values_;
    std::map<std::string, Code, std::less<>> codes_by_value_;
    std::vector<Code> codes_;
};

}  // namespace tw
