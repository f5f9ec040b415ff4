// An RTS map as a project, and back. Any rectangle of squares with these terrains can be played.
#pragma once

#include "games/rts/map/land.hpp"
#include "project/project.hpp"

namespace tw::rts {

constexpr std::string_view kGameName = "rts";

// On a jet's tile, such as "radius=7 period=75 yield=3".
constexpr std::string_view kJetLayer = "jet";

Project blank_project(int width, int height);

// The area is blank, and of the land's size.
void write_land(const Land& land, Area& area);

// Wood counts only on forest, where none means a middling tree, and Virelium on dirt and stumps.
Land read_land(const Project& project);

// The codes of the numbers from 0 to `most`.
std::vector<Layer::Code> number_codes(Layer& layer, int most);

// The codes of kGrounds.
std::vector<Layer::Code> ground_codes(Layer& terrain);

}  // namespace tw::rts
