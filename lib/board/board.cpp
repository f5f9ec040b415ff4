#include "board/board.hpp"

#include "project/layout_json.hpp"

namespace tw {
namespace {

BoardShape implied_shape(const BoardRequest& request) {
    if (request.side) {
        return BoardShape::Triangle;
    }
    if (request.width || request.height) {
        return BoardShape::Rectangle;
    }
    if (request.tile == TileShape::Square) {
        return request.layers ? BoardShape::Circle : BoardShape::Rectangle;
    }
    return BoardShape::Hexagon;
}

Layout requested_layout(const BoardRequest& request) {
    Layout layout;
    layout.tile = request.tile.value_or(layout.tile);
    layout.shape = request.shape.value_or(implied_shape(request));
    layout.orientation = request.orientation.value_or(layout.orientation);
    layout.points = request.points.value_or(layout.points);
    layout.center = request.center.value_or(usual_center(layout.tile));
    layout.layers = request.layers.value_or(layout.layers);
    layout.width = request.width.value_or(request.height.value_or(layout.width));
    layout.height = request.height.value_or(layout.width);
    layout.side = request.side.value_or(layout.side);
    layout.generator = request.generator.value_or(layout.generator);
    if (layout.tile == TileShape::Square && layout.shape == BoardShape::Hexagon) {
        fail(
            "square tiles cannot fill a hexagon: its slanted sides would come out lopsided; "
            "use --shape circle, or --tile hexagon");
    }
    if (layout.shape == BoardShape::Infinite) {
        layout.runs = {{Cell{}, 1}};
    }
    return layout;
}

void warn_of_unused_settings(const BoardRequest& request, const Layout& layout, const Warn& warn) {
    const auto check = [&](std::string_view setting, bool given, bool used) {
        if (given && !used) {
            warn(fmt::format("--{} has no effect on this {} board of {}s", setting,
                             name_of(kBoardShapes, layout.shape),
                             name_of(kTileShapes, layout.tile)));
        }
    };
    check("orientation", request.orientation.has_value(), layout.uses_orientation());
    check("points", request.points.has_value(), layout.uses_points());
    check("center", request.center.has_value(), layout.uses_layers());
    check("layers", request.layers.has_value(), layout.uses_layers());
    check("width", request.width.has_value(), layout.uses_width());
    check("height", request.height.has_value(), layout.shape == BoardShape::Rectangle);
    check("side", request.side.has_value(), layout.uses_side());
}

}  // namespace

Project make_board(const BoardRequest& request, const Warn& warn) {
    const Layout layout = requested_layout(request);
    warn_of_unused_settings(request, layout, warn);
    Project project{.name = request.name.value_or("board")};
    project.switch_palette(request.palette.value_or(project.theme.palette));
    project.areas.emplace_back(layout);
    project.dice.assign(kStandardDice.begin(), kStandardDice.end());
    project.origin.push_back({"board", layout.generator, {}, layout_settings_json(layout)});
    return project;
}

}  // namespace tw
