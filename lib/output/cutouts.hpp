// What is cut out of a page: loose tiles, tokens and counters. Each is in millimetres about its
// middle, and has its bleed.
#pragma once

#include <memory>
#include <vector>

#include "output/print_plan.hpp"
#include "project/project.hpp"
#include "scene/board_view.hpp"

namespace tw {

struct Cutout {
    Path outline;
    Scene front;
    std::optional<Scene> back;
    Footprint footprint;
    bool is_square = false;
    Color color = kWhite;  // Along the cut.
};

// Equal copies share one.
using Cutouts = std::vector<std::shared_ptr<const Cutout>>;

Cutout loose_tile(const Area& area, Tile tile, BoardStyle style, Artist& artist);

// The objects and the players' pieces, as far as the settings ask for them.
Cutouts token_cutouts(const Project& project, const Area& area, const PrintSettings& settings,
                      Artist& artist);
Cutouts counter_cutouts(const PrintSettings& settings, Artist& artist);

// Puts a cutout on a page. A front gets its cut marks.
void add_cutout(SceneLayer& layer, const std::shared_ptr<const Cutout>& cutout, Point middle,
                PageKind page, double bleed);

}  // namespace tw
