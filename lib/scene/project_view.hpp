// A project as a finished picture: its boards with their trays, title, legend and minimap.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "project/project.hpp"
#include "scene/board_view.hpp"
#include "scene/colors.hpp"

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
};

// Returns the area of that name, or else the only one. Fails with their names if there is neither.
const Area& chosen_area(const Project& project, const std::optional<std::string>& name);

// Adds the title that the options ask for, if any.
Scene titled(Scene scene, const Project& project, const ViewOptions& options);

// A project of several areas becomes a contact sheet, unless the options or a camera choose one.
Scene project_scene(const Project& project, const ViewOptions& options, const Warn& warn);

struct DiffScene {
    Scene scene;
    bool differs = false;
};

// Shows the newer project, with the tiles marked that differ from the older.
DiffScene diff_scene(const Project& older, const Project& newer, const ViewOptions& options,
                     const Warn& warn);

}  // namespace tw
