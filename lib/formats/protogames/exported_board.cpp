#include "formats/protogames/exported_board.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/omissions.hpp"
#include "formats/protogames/config.hpp"
#include "project/infinite.hpp"

namespace tw::protogames {
namespace {

// The app does not store which country a tile is in; it works that out again.
bool has_atlas_countries(const Area& area) {
    const std::optional<Area> generated = matching_atlas_area(area);
    return generated && std::ranges::all_of(area.grid->tiles(), [&](Tile tile) {
               return area.value(kCountryLayer, tile) == generated->value(kCountryLayer, tile);
           });
}

bool is_stored_layer(const Layer& layer) {
    return layer.name() == kTerrainLayer || layer.name() == kObjectLayer ||
           layer.name() == kStartLayer;
}

// On an infinite board, tiles that had only something else on them are no longer drawn.
Area stored_part(Area area) {
    std::erase_if(area.layers, [](const Layer& layer) { return !is_stored_layer(layer); });
    area.lines.clear();
    area.marks.clear();
    area.pieces.clear();
    area.things.clear();
    return area.is_infinite() ? occupied_part(area) : area;
}

bool is_exported(const Area& area, const Layer& layer) {
    return layer.name() == kCountryLayer && area.country ? has_atlas_countries(area)
                                                         : is_stored_layer(layer);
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
    const std::string& palette = project.theme.palette;
    const Palette* built_in = find_named(built_in_palettes(), palette);
    if (built_in != nullptr && !built_in->is_known_by_color) {
        warn(fmt::format("Protogames has no {} palette, so its terrains become flat colours",
                         palette));
    }
    const auto is_seat = [](const std::string& value) {
        return !value.empty() && value.front() != '#';
    };
    const auto is_shared = [](const std::string& value) { return start_markers(value).size() > 1; };
    const Area& area = project.areas.front();
    const Layer* starts = area.find_layer(kStartLayer);
    if (starts != nullptr && std::ranges::any_of(starts->values(), is_shared)) {
        warn("Protogames has one start on a tile, so a shared start keeps only its first marker");
    }
    if (starts != nullptr && std::ranges::any_of(starts->values(), is_seat)) {
        warn("Protogames has no numbered starts, so they become markers in the players' colours");
    }
}

}  // namespace

ExportedBoard export_board(const Project& project, const Warn& warn) {
    warn_of_omissions(
        project, {.format = "Protogames", .holds_layer = is_exported, .holds_players = true}, warn);
    warn_of_changes(project, warn);
    ExportedBoard board{stored_part(project.areas.front()), {}};
    const Area& area = board.area;
    const std::vector<Terrain> terrains = project.theme.terrains_of(area.terrain().values());
    for (const Tile tile : area.grid->tiles()) {
        const std::string& object = area.value(kObjectLayer, tile);
        const std::vector<std::string> start = start_markers(area.value(kStartLayer, tile));
        if (count_characters(object) > kMaxObjectIdLength) {
            fail("the object on {} has an id longer than Protogames' limit of {} characters",
                 area.grid->id(tile), kMaxObjectIdLength);
        }
        board.contents.push_back(
            {terrains[area.terrain().code(tile)].color, object,
             start.empty() ? std::nullopt : std::optional(start_color(start.front()))});
    }
    return board;
}

}  // namespace tw::protogames
