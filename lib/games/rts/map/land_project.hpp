// Converts between Land and Project. Any rectangle of squares with RTS terrains can be played.
#pragma once

#include "games/rts/map/land.hpp"
#include "project/project.hpp"

namespace tw::rts {

constexpr std::string_view kGameName = "rts";

// This layer holds each jet's settings, such as "radius=7 period=75 yield=3".
constexpr std::string_view kJetLayer = "jet";

Project blank_project(int width, int height);

// Writes the land into the layers of an area of the same size.
void write_land(const Land& land, Area& area);

// Fails if the project cannot be played. Wood counts only on forest, which has a default amount,
// and Virelium only on dirt and stumps.
Land read_land(const Project& project);

// Returns the layer's code for each number from 0 to `most`.
std::vector<Layer::Code> number_codes(Layer& layer, int most);

// Returns the layer's code for each TerrainKind.
std::vector<Layer::Code> terrain_codes(Layer& terrain);

}  // namespace tw::rts
