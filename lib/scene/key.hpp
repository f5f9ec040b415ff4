// The entries of a sheet's key: the terrains, lines and objects of a board in its designer's words.
#pragma once

#include "project/project.hpp"
#include "scene/legend.hpp"

namespace tw {

struct KeyEntry : LegendEntry {
    std::string note;
};

// Those with a KeyNote come first, in the order of the notes. A plain colour needs one to be
// listed.
std::vector<KeyEntry> key_entries(const Project& project, const Area& area, BoardStyle style,
                                  Artist& artist);

}  // namespace tw
