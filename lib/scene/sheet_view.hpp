// Lays a project's panels out round its board, or on pages of their own.
#pragma once

#include <span>
#include <vector>

#include "scene/colors.hpp"
#include "scene/panel_view.hpp"

namespace tw {

struct PlacedPanel {
    const Panel* panel;
    Box box;
};

// Panels side by side, in millimetres from the row's top left corner.
struct PanelRow {
    Scene scene;
    std::vector<PlacedPanel> panels;
    const Panel* tallest = nullptr;
};

constexpr double kPanelGapMm = 4;

// Fills rows of this width with the panels, which are the project's, in order.
std::vector<PanelRow> panel_rows(std::span<const Panel* const> panels, double width,
                                 const SheetSource& source);

// Puts the panels round a scene in tile sizes, which grows. Returns where they are.
std::vector<PlacedPanel> add_panels(Scene& scene, std::span<const Panel* const> panels,
                                    const SheetSource& source);

template <typename Keep>
std::vector<const Panel*> panels_where(const Project& project, Keep keep) {
    std::vector<const Panel*> kept;
    for (const Panel& panel : project.panels) {
        if (keep(panel)) {
            kept.push_back(&panel);
        }
    }
    return kept;
}

}  // namespace tw
