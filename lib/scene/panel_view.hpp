// What is inside one panel of a sheet, as a scene in millimetres from its top left corner.
#pragma once

#include "project/project.hpp"
#include "scene/board_view.hpp"

namespace tw {

// What panels are drawn from.
struct SheetSource {
    const Project& project;
    const Area& area;
    const BoardStyle& style;
    Artist& artist;
    const MeasureText& measure;
    Color ink;  // For text on the background.
};

struct PanelWidth {
    double least = 0;
    double most = 0;  // It has no use for more. If this is Box::kFar, it takes what there is.
};

PanelWidth wanted_width(const Panel& panel, const SheetSource& source);

// Whether it is drawn in a frame, which the scene leaves room for.
bool is_framed(const Panel& panel);

// The scene is as high as its contents need.
Scene panel_scene(const Panel& panel, double width, const SheetSource& source);

// What messages call a panel, such as `the table "Combat"`.
std::string panel_name(const Panel& panel);

}  // namespace tw
