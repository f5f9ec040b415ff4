// The built-in vector art: textures, objects, items, pieces and markers, by name.
#pragma once

#include <string_view>

#include "scene/scene.hpp"

namespace tw {

// Art that is scattered or chosen by chance comes in this many variants.
constexpr int kArtVariants = 4;

struct ArtRequest {
    std::string_view name;  // Such as "object:castle" or "terrain:forest".
    Color base = kWhite;    // The colour of the terrain or the player.

    // The tile that the art is to fill. The default is a square of side 1.
    Form tile = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    int variant = 0;
};

bool has_art(std::string_view name);

// Returns whether the variants differ.
bool art_varies(std::string_view name);

// The drawing is centred on the origin, in the units of the tile. Fails if there is no such art.
Drawing draw_art(const ArtRequest& request);

}  // namespace tw
