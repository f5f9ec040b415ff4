// Names whatever a project holds that a format has no place for.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// What a format can hold besides terrain. It holds no rules, print settings or meta.
struct FormatCapacity {
    std::string_view format;  // Its name in messages.
    std::function<bool(const Area&, const Layer&)> holds_layer;
    bool holds_areas = false;        // Areas after the first.
    bool holds_drawn_parts = false;  // Lines, marks, pieces, things and artwork.
    bool holds_players = false;      // Players and dice.
};

// Gives one warning, if anything is left out. `lost` has what the format found itself.
void warn_of_omissions(const Project& project, const FormatCapacity& capacity, const Warn& warn,
                       std::vector<std::string> lost = {});

}  // namespace tw
