// Adds custom palettes and item sets to a project, with the ids and colours that Protogames would
// give them, so that boards which use them mean the same in both.
#pragma once

#include <span>
#include <string>

#include "project/project.hpp"

namespace tw {

struct ThemeEntry {
    std::string label;
    Color color;
    std::string image;
};

// Adds a palette, in place of any with that name, and makes it the project's. Tiles that already
// have one of its colours become its terrains.
void add_tile_theme(Project& project, const std::string& name, std::span<const ThemeEntry> entries,
                    const Warn& warn);

// Adds an item set, in place of any with that name. Warns of entries without an image.
void add_item_set(Project& project, const std::string& name, std::span<const ThemeEntry> entries,
                  const Warn& warn);

}  // namespace tw
