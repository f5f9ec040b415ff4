// A project whose palette is pixel art is drawn with one flat, crisp pixel for each tile. A game
// lights and frames the picture with the layer and the kinds of thing that are named here.
#pragma once

#include <string_view>

#include "core/color.hpp"

namespace tw {

// The colour of a blank tile.
constexpr Color kPixelBackground = rgb(0x1a1a2e);

// This layer holds the #rrggbb of the light that always falls on a tile.
constexpr std::string_view kGlowLayer = "glow";

// These things have no art of their own.
constexpr std::string_view kAmbientThing = "ambient";  // Its colour lights all of its area.
constexpr std::string_view kGlowThing = "glow";        // Its colour fades out towards its rim.
constexpr std::string_view kCameraThing = "camera";    // Pictures show what it covers.
constexpr std::string_view kSignThing = "sign";        // Its label fills it.

constexpr bool is_artless_thing(std::string_view kind) {
    return kind == kAmbientThing || kind == kGlowThing || kind == kCameraThing ||
           kind == kSignThing;
}

// A thing of the kind "object:ID" looks like that object of the project's item sets.
constexpr std::string_view kObjectThingPrefix = "object:";

}  // namespace tw
