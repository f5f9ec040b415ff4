// A project as a finished picture: its boards with their trays, panels, title, legend and minimap.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "project/project.hpp"
#include "scene/board_view.hpp"
#include "scene/colors.hpp"
#include "scene/sheet_view.hpp"

namespace tw {

// The ids of two tiles, or a box in tile sizes.
using Viewport = std::variant<std::pair<std::string, std::string>, Box>;

// Reads "ID:ID" or "X,Y,WIDTH,HEIGHT".
Viewport parse_viewport(std::string_view text);

struct ViewOptions {
    BoardStyle style;
    std::optional<std::string> area;   // By default what a camera covers, or else all.
    std::optional<bool> trays;         // By default if a piece is on the board.
    std::optional<std::string> title;  // {name} and {seed} stand for the project's.
    std::optional<Viewport> viewport;
    bool minimap = false;
    bool legend = false;
    Color ink = kInk;  // For text on the background.
    bool panels = true;
    bool secrets = false;  // Without them, it is the players' view.
    MeasureText measure;   // Panels are left out without it.
};

// Returns the area of that name, or else the only one. Fails with their names if there is neither.
const Area& chosen_area(const Project& project, const std::optional<std::string>& name);

// Fills in {name} and {seed}. Fails if the project has no seed for it.
std::string title_for(std::string_view pattern, const Project& project);

// Adds the title that the options ask for, if any.
Scene titled(Scene scene, const Project& project, const ViewOptions& options);

// A project of several areas becomes a contact sheet, unless the options or a camera choose one.
Scene project_scene(const Project& project, const ViewOptions& view, const Warn& warn);

// Returns the options with the size that tiles have on paper.
ViewOptions with_tile_size(ViewOptions options, const Project& project);

// Returns the project's theme, in which each counter has the size and shape that it is printed in.
Theme theme_as_printed(const Project& project);

struct DecoratedScene {
    Scene scene;
    std::vector<PlacedPanel> panels;
};

// Crops a scene of the area, and adds the trays, panels, minimap and legend.
DecoratedScene decorated(Scene scene, const Project& project, const Area& area,
                         const ViewOptions& options, Artist& artist);

}  // namespace tw
