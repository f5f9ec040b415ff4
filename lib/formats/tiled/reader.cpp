#include "formats/tiled/reader.hpp"

#include <algorithm>

#include "formats/tiled/artwork.hpp"
#include "formats/tiled/cell_reader.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/model/world.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/stored_project.hpp"
#include "formats/tiled/writer.hpp"
#include "io/file.hpp"

namespace tw::tiled {
namespace {

// A file that something needs has been refused by now.
void warn_of_unread_files(JsonView bundled, const Warn& warn) {
    constexpr std::size_t kMostNamed = 3;
    const std::vector<JsonView::Member> unread = bundled["bundle"].members_of("unread");
    for (const auto& [path, fault] : unread | std::views::take(kMostNamed)) {
        warn(fmt::format(
            "{}; {}", printable(fault.text()),
            is_world(bundled.json()) ? "it is left out" : "nothing in the map uses it"));
    }
    if (unread.size() > kMostNamed) {
        warn(fmt::format("the same goes for {}",
                         count_of(std::ssize(unread) - std::int64_t{kMostNamed}, "more file")));
    }
}

struct Reading {
    Project project;
    std::vector<std::string> stored_layers;  // Those that came from the map's property.
};

Reading read_layers(const Map& map, const std::string& name, KeepArtwork keep, const Warn& warn) {
    StoredProject stored(map, name, warn);
    Project& project = stored.project;
    Area& area = project.areas.front();
    std::vector<std::string> stored_layers;
    for (const Layer& layer : area.layers) {
        if (layer.has_values()) {
            stored_layers.push_back(layer.name());
        }
    }
    if (!map.properties.contains(kTilewrightProperty)) {
        choose_palette(map, project.theme);
    }
    read_cells(map, project.theme, area);
    stored.restore_terrain();

    // What objects mean makes no difference to a picture.
    const Warn ignore = [](const std::string& /*message*/) {};
    interpret_objects(map, project.theme, area, keep == KeepArtwork::Always ? ignore : warn);
    stored.check_measures(warn);
    return {std::move(project), std::move(stored_layers)};
}

}  // namespace

bool is_json_document(const Json& json) {
    const Json* type = json.find("type");
    return json.find("tilewidth") != nullptr || is_world(json) ||
           (type != nullptr && (*type == "map" || *type == "tileset" || *type == "template"));
}

Project read_map(JsonView map, const std::filesystem::path& path, KeepArtwork keep,
                 const Warn& warn) {
    if (const std::string type = map.text_of("type", "map"); type != "map" && type != "world") {
        fail("wrong kind of document: expected a Tiled map, found a {}{}", quote(type),
             type == "tileset" ? "; give it as --tileset" : "");
    }
    const std::filesystem::path folder = path.parent_path();
    Json bundled = is_world(map.json()) ? bundle(with_patterns_applied(map, folder), folder)
                                        : bundle(map.json(), folder);
    const auto source = std::make_shared<const Source>(JsonView(bundled));
    warn_of_unread_files(JsonView(bundled), warn);
    const std::string name = printable(file_stem(path.string()));
    const Map& first = source->maps.front().map;
    Reading reading = source->is_world
                          ? Reading{{.name = name, .areas = {Area(layout_for(source->geometry))}}}
                          : read_layers(first, name, keep, warn);
    Project& project = reading.project;
    if (keep == KeepArtwork::IfNeeded && source->is_all_ours && is_export_of(project, bundled)) {
        return std::move(project);
    }
    Area& area = project.areas.front();
    make_finite(area);
    if (keep == KeepArtwork::IfNeeded) {
        note_project(project, first, bundled);
    }
    Area depicted = area;
    depicted.pieces.clear();
    std::erase_if(depicted.layers, [&](const Layer& layer) {
        return std::ranges::count(reading.stored_layers, layer.name()) > 0;
    });
    const auto view = keep == KeepArtwork::Always ? std::optional(MapView{}) : std::nullopt;
    area.artwork = std::make_shared<Artwork>(
        Artwork{std::move(bundled), std::move(depicted), decode_artwork(source, area, view)});
    return std::move(project);
}

}  // namespace tw::tiled
