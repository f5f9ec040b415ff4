#include "project/layout_json.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace tw {
namespace {

Run read_run(JsonView json) {
    // Columns count two triangles to each number of an id.
    constexpr int kLastColumn = 2 * kMaxIdNumber + 1;
    const std::vector<JsonView> numbers = json.items(3);
    return {{numbers[0].integer(-kMaxIdNumber, kMaxIdNumber),
             numbers[1].integer(-kLastColumn, kLastColumn)},
            numbers[2].integer(1, kMaxTiles)};
}

Cell read_removed_cell(JsonView json) {
    const std::vector<JsonView> numbers = json.items(2);
    return {numbers[0].integer(-kMaxIdNumber, kMaxIdNumber),
            numbers[1].integer(-kMaxIdNumber, kMaxIdNumber)};
}

void read_sizes(JsonView json, Layout& layout) {
    if (layout.uses_layers()) {
        layout.layers = json["layers"].integer(1, kMaxBoardLayers);
    }
    if (layout.uses_width()) {
        layout.width = json["width"].integer(1, kMaxBoardLength);
        layout.height = json["height"].integer(1, kMaxBoardLength);
    }
    if (layout.uses_side()) {
        layout.side = json["side"].integer(1, kMaxBoardSide);
    }
    if (layout.uses_generator()) {
        layout.generator = json["generator"].integer(1, kLatestLayoutGenerator);
    }
    if (layout.uses_runs()) {
        for (const JsonView run : json["runs"].items()) {
            layout.runs.push_back(read_run(run));
        }
    }
}

}  // namespace

Layout read_layout(JsonView json) {
    json.allow_only({"tile", "shape", "orientation", "points", "center", "layers", "width",
                     "height", "side", "generator", "runs", "stagger", "removed"});
    Layout layout;
    layout.tile = json["tile"].choice(kTileShapes, "tile shape");
    layout.shape = json["shape"].choice(kBoardShapes, "board shape");
    layout.center = usual_center(layout.tile);
    if (const auto orientation = json.find("orientation")) {
        layout.orientation = orientation->choice(kOrientations, "orientation");
    }
    if (const auto points = json.find("points")) {
        layout.points = points->choice(kPointings, "direction");
    }
    if (const auto center = json.find("center")) {
        layout.center = center->choice(kCenters, "centre");
    }
    if (const auto stagger = json.find("stagger")) {
        layout.stagger = stagger->choice(kParities, "stagger");
    }
    read_sizes(json, layout);
    std::ranges::transform(json.items_of("removed"), std::back_inserter(layout.removed),
                           read_removed_cell);
    std::ranges::sort(layout.removed);

    const Json used = layout_settings_json(layout);
    for (const auto& [key, value] : json.members()) {
        const bool is_optional = (key == "runs" && layout.uses_runs()) ||
                                 (key == "stagger" && layout.uses_stagger()) ||
                                 (key == "removed" && layout.shape != BoardShape::Infinite);
        if (used.find(key) == nullptr && !is_optional) {
            value.refuse("this tile and shape do not use the setting; remove it");
        }
    }
    return layout;
}

Json layout_settings_json(const Layout& layout) {
    Json json = Json::object({{"tile", name_of(kTileShapes, layout.tile)},
                              {"shape", name_of(kBoardShapes, layout.shape)}});
    if (layout.uses_orientation()) {
        json.set("orientation", name_of(kOrientations, layout.orientation));
    }
    if (layout.uses_points()) {
        json.set("points", name_of(kPointings, layout.points));
    }
    if (layout.uses_layers()) {
        json.set("center", name_of(kCenters, layout.center)).set("layers", layout.layers);
    }
    if (layout.uses_width()) {
        json.set("width", layout.width).set("height", layout.height);
    }
    if (layout.uses_stagger() && layout.stagger != Parity::Odd) {
        json.set("stagger", name_of(kParities, layout.stagger));
    }
    if (layout.uses_side()) {
        json.set("side", layout.side);
    }
    if (layout.uses_generator()) {
        json.set("generator", layout.generator);
    }
    return json;
}

Json layout_json(const Layout& layout) {
    Json json = layout_settings_json(layout);
    if (layout.uses_runs()) {
        json.set("runs", Json::array_of(layout.runs, [](const Run& run) {
                     return Json::array({run.first.row, run.first.column, run.length});
                 }));
    }
    json.set_unless_empty("removed", Json::array_of(layout.removed, [](Cell cell) {
                              return Json::array({cell.row, cell.column});
                          }));
    return json;
}

}  // namespace tw
