#include "formats/protogames_export.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/protogames_config.hpp"
#include "project/infinite.hpp"

namespace tw {
namespace {

// The app does not store which country a tile is in; it works that out again.
bool has_atlas_countries(const Area& area) {
    const std::optional<Area> twin = atlas_twin(area);
    return twin && std::ranges::all_of(area.grid->tiles(), [&](Tile tile) {
               return area.value(kCountryLayer, tile) == twin->value(kCountryLayer, tile);
           });
}

bool is_held(const Layer& layer) {
    return layer.name() == kTerrainLayer || layer.name() == kObjectLayer ||
           layer.name() == kStartLayer;
}

// On an infinite board, tiles that had only something else on them are no longer drawn.
Area held_part(Area area) {
    std::erase_if(area.layers, [](const Layer& layer) { return !is_held(layer); });
    area.lines.clear();
    area.pieces.clear();
    area.things.clear();
    return area.is_infinite() ? drawn_part(area) : area;
}

std::vector<std::string> lost_parts(const Project& project) {
    const Area& area = project.areas.front();
    std::vector<std::string> lost;
    const auto note = [&](bool present, std::string_view what) {
        if (present) {
            lost.emplace_back(what);
        }
    };
    for (const Area& other : project.areas) {
        note(&other != &area, "the area " + quote(other.name));
    }
    for (const Layer& layer : area.layers) {
        const std::string& name = layer.name();
        const bool lost_layer = name == kCountryLayer && area.country
                                    ? !has_atlas_countries(area)
                                    : !is_held(layer) && layer.has_values();
        note(lost_layer, fmt::format("the {} layer", printable(name)));
    }
    for (const Named<LineKind>& kind : kLineKinds) {
        note(std::ranges::count(area.lines, kind.value, &Line::kind) > 0,
             fmt::format("the {}s", kind.name));
    }
    note(!area.pieces.empty() || project.playtest, "the playtest");
    note(!area.things.empty(), "the buildings and units");
    note(area.artwork != nullptr, "the artwork");
    note(!project.rules.empty(), "the game rules");
    note(!project.print.empty(), "the print settings");
    note(project.meta.has_value(), "meta");
    return lost;
}

void warn_of_changes(const Project& project, const Warn& warn) {
    for (const Palette& palette : project.theme.custom_palettes) {
        if (!palette.terrains.empty()) {
            warn(fmt::format("Protogames keeps themes apart from boards; export {} with --to theme",
                             quote(palette.label)));
        }
    }
    for (const ItemSet& set : project.theme.custom_item_sets) {
        warn(fmt::format("Protogames keeps item sets apart from boards; export {} with --to items",
                         quote(set.label)));
    }
    if (project.theme.palette == kArenaPalette) {
        warn("Protogames has no arena palette, so its terrains become flat colours");
    }
    const auto is_seat = [](const std::string& value) { return parse_integer(value).has_value(); };
    const Layer* starts = project.areas.front().find_layer(kStartLayer);
    if (starts != nullptr && std::ranges::any_of(starts->values(), is_seat)) {
        warn("Protogames has no numbered starts, so they become markers in the players' colours");
    }
}

}  // namespace

ExportedBoard export_board(const Project& project, const Warn& warn) {
    if (const std::vector<std::string> lost = lost_parts(project); !lost.empty()) {
        warn("left out, since Protogames cannot hold it: " + join(lost, ", "));
    }
    warn_of_changes(project, warn);
    ExportedBoard board{held_part(project.areas.front()), {}};
    const Area& area = board.area;
    const std::vector<Terrain> terrains = project.theme.terrains_of(area.terrain().values());
    for (const Tile tile : area.grid->tiles()) {
        const std::string& object = area.value(kObjectLayer, tile);
        const std::string& start = area.value(kStartLayer, tile);
        if (count_characters(object) > kLongestObjectId) {
            fail("the object on {} has an id longer than Protogames' limit of {} characters",
                 area.grid->id(tile), kLongestObjectId);
        }
        board.paints.push_back({terrains[area.terrain().code(tile)].color, object,
                                start.empty() ? std::nullopt : std::optional(start_color(start))});
    }
    return board;
}

}  // namespace tw
