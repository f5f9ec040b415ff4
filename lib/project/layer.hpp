// A layer gives each tile of an area one value, such as its terrain, its object or its start.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "json/value.hpp"

namespace tw {

// The layers that the tools know. Any other passes through, and shows in `migrate --to tiles`.
constexpr std::string_view kTerrainLayer = "terrain";  // What Theme::terrain takes.
constexpr std::string_view kObjectLayer = "object";    // An id from an item set.
constexpr std::string_view kStartLayer = "start";      // What start_markers takes.
constexpr std::string_view kItemLayer = "item";        // A power-up, hidden if under a block.
constexpr std::string_view kLabelLayer = "label";      // Any text.
constexpr std::string_view kCountryLayer = "country";  // Borders run where this changes.
constexpr std::string_view kEffectLayer = "effect";    // Drawn as the art "effect:ID".
constexpr std::string_view kTintLayer = "tint";        // An #rrggbbaa laid over the terrain.
constexpr std::string_view kHintLayer = "hint";        // Where a game is to place its own things.
constexpr std::string_view kPathLayer = "path";        // The numbers of a path's spaces, from 1.
constexpr std::string_view kSecretLayer = "secret";    // See project/secrets.hpp.

// Returns one of those names if `typed` is that in any letter case, and else `typed` itself.
std::string canonical_layer_name(std::string_view typed);

// An overlay is a tint that is drawn only on request, such as danger or a turret's reach.
constexpr std::string_view kOverlayPrefix = "overlay:";
std::string overlay_layer(std::string_view name);

// A fog layer marks what one seat does not see now. A tile in sight has no value.
constexpr std::string_view kFogPrefix = "fog:";
constexpr std::string_view kUnseen = "unseen";
constexpr std::string_view kRemembered = "remembered";
std::string fog_layer(int seat);

class Layer {
public:
    // Tiles store a code; the layer holds each distinct value once.
    using Code = std::uint16_t;

    // The code of the empty value, which every tile has at first.
    static constexpr Code kNone = 0;

    Layer(std::string_view name, int tile_count);

    const std::string& name() const { return name_; }

    // The distinct values, indexed by code. Some may no longer be on any tile.
    std::span<const std::string> values() const { return values_; }

    // How many tiles have each code.
    std::vector<int> counts() const;

    // Tells whether any tile has a value.
    bool has_values() const;

    Code code(Tile tile) const { return codes_[tile]; }
    const std::string& value(Tile tile) const { return values_[codes_[tile]]; }

    // Adds the value if it is new. Fails if the layer has run out of codes.
    Code code_for(std::string_view value);

    void set(Tile tile, Code code) { codes_[tile] = code; }
    void set(Tile tile, std::string_view value) { set(tile, code_for(value)); }

    // A layer that is given whole numbers stores and shows them as such. 0 is no value.
    bool holds_numbers() const { return holds_numbers_; }
    void hold_numbers() { holds_numbers_ = true; }
    Code code_for_number(std::int64_t number);
    void set_number(Tile tile, std::int64_t number) { set(tile, code_for_number(number)); }

    // The values as numbers, indexed by code. Fails if the layer holds anything else.
    std::vector<std::int64_t> numbers() const;

    // A value as documents hold it.
    Json value_json(Code code) const;

    // A value as exports show it, where a start's seat is a number too.
    Json exported_json(Code code) const;

    std::span<const Code> codes() const { return codes_; }

    // Empties every tile. The codes keep their meanings.
    void clear();

private:
    std::string name_;
    bool holds_numbers_ = false;
    std::vector<std::string> values_;
    std::map<std::string, Code, std::less<>> codes_by_value_;
    std::vector<Code> codes_;
};

}  // namespace tw
