// How a palette varies the look of a terrain from tile to tile, such as rock that is paler towards
// its peaks. The rules are stored under "shading" in the palette's file, and lib/scene draws them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/color.hpp"

namespace tw {

// A rule gives each of its tiles a level, which picks a colour. A tile follows the first of its
// terrain's rules that gives it a level or a fade, and otherwise keeps the terrain's own look.
struct ShadingRule {
    enum class Source : std::uint8_t {
        Depth,   // The level is 1 at the edge of a region of one terrain, and rises inwards.
        Amount,  // It is the number in `layer`.
        Seat,    // It is the seat in `layer`, whose colour is used in place of a ramp.
        Value,   // It is 1 where `layer` holds `value`.
    };

    std::vector<std::string> terrains;  // If empty, it is for all terrains that no rule names.
    Source by = Source::Amount;
    std::string layer;
    std::string value;
    std::vector<std::string> region_includes;  // These do not end a region of the first terrain.
    std::vector<Color> ramp;                   // From level 1. Higher levels take the last colour.
    std::map<int, std::string> textures;       // From this level up, the art is "terrain:NAME".
    std::string fade_layer;                    // It holds how much `fade_color` is mixed in, in %.
    Color fade_color;
};

// The layer that holds what a seat remembers of tiles that have since changed: the terrain, and
// then its amount or seat, such as "forest 3".
inline std::string memory_layer(int seat) {
    return "memory:" + std::to_string(seat + 1);
}

}  // namespace tw
