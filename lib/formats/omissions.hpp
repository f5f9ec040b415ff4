// Names whatever a project holds that a format has no place for.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// What a format can hold besides terrain. It holds no rules, print settings or meta.
struct Capacity {
    std::string_view format;  // As a message names it.
    std::function<bool(const Area&, const Layer&)> holds_layer;
    bool holds_areas = false;    // Those after the first.
    bool holds_figures = false;  // Lines, pieces, things and artwork.
    bool holds_players = false;  // With their dice.
};

// Gives one warning, if anything is left out. `known` are losses that the format found itself.
void warn_of_omissions(const Project& project, const Capacity& capacity, const Warn& warn,
                       std::vector<std::string> known = {});

}  // namespace tw
