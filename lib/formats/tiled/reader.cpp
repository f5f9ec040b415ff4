#include "formats/tiled/reader.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "formats/terrain_names.hpp"
#include "formats/tiled/artwork.hpp"
#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/model/bundle.hpp"
#include "formats/tiled/names.hpp"
#include "io/file.hpp"
#include "json/parser.hpp"
#include "project/layer_json.hpp"
#include "project/measures.hpp"
#include "project/project_json.hpp"

namespace tw::tiled {
namespace {

constexpr std::string_view kPaletteOfClasses = "tiled";
constexpr std::size_t kMaxClasses = 2000;

// Calls visit(layer, gids) for each layer of tiles, from the bottom.
template <typename Visit>
void for_each_tile_layer(const Map& map, Visit visit) {
    for (const MapLayer& layer : map.layers) {
        if (const auto* cells = std::get_if<TileLayer>(&layer.content)) {
            visit(layer, cells->gids);
        }
    }
}

// The result is empty if the tile is wholly transparent. A large tile is sampled.
std::optional<Color> average_color(const ImageRegion& art) {
    constexpr int kSamplesAcross = 64;
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 0;
    for (int y = 0; y < art.height; y += 1 + art.height / kSamplesAcross) {
        for (int x = 0; x < art.width; x += 1 + art.width / kSamplesAcross) {
            const Color color = art.at(x, y);
            const std::int64_t alpha = color.alpha;
            sums = {sums[0] + color.red * alpha, sums[1] + color.green * alpha,
                    sums[2] + color.blue * alpha};
            weight += alpha;
        }
    }
    const auto mean = [weight](std::int64_t sum) {
        return static_cast<std::uint8_t>(sum / weight);
    };
    return weight > 0 ? std::optional(Color{mean(sums[0]), mean(sums[1]), mean(sums[2])})
                      : std::nullopt;
}

// Tells whether the project's own layers can say all that the map does.
bool is_all_ours(const Map& map) {
    const auto is_our_tileset = [](const Tileset& set) {
        return !set.image_name.empty() &&
               text_property(set.properties, kTilewrightProperty) == set.image_name;
    };
    const auto is_plain = [&](const MapLayer& layer) {
        const auto is_understood = [&](const auto& object) { return has_meaning(object, map); };
        return layer.appearance == Appearance{.visible = layer.appearance.visible} &&
               !std::holds_alternative<ImageLayer>(layer.content) &&
               std::ranges::all_of(layer.objects(), is_understood);
    };
    return map.properties.size() == 1 && map.properties.contains(kTilewrightProperty) &&
           std::ranges::all_of(map.tilesets, is_our_tileset) &&
           std::ranges::all_of(map.layers, is_plain);
}

bool holds_every_tile(const Area& area, const Map& map) {
    if (!fits(area, map.geometry)) {
        return false;
    }
    const CellMapping mapping(area, map.geometry);
    std::vector<bool> is_on_board(map.geometry.extent.area());
    for (const Tile tile : area.grid->tiles()) {
        is_on_board[map.geometry.extent.index(mapping.cell_of(tile))] = true;
    }
    bool holds = true;
    for_each_tile_layer(map, [&](const MapLayer& /*layer*/, std::span<const Gid> gids) {
        for (std::size_t index = 0; index < gids.size(); ++index) {
            holds = holds && (is_on_board[index] || gids[index] == kEmptyCell);
        }
    });
    return holds;
}

// Returns the project that our export stored in the map, on a board that fits, or else a new one.
Project blank_project(const Map& map, const std::string& name, bool has_artwork, const Warn& warn) {
    const std::string stored = text_property(map.properties, kTilewrightProperty);
    if (stored.empty()) {
        return {.name = name, .areas = {Area(layout_for(map.geometry))}};
    }
    Project project =
        at_place(fmt::format("the map's property {}", quote(kTilewrightProperty)), [&] {
            const Json json = parse_json(stored);
            Project read = read_project(JsonView(json));
            read.only_area("use");
            return read;
        });
    Area& area = project.areas.front();
    area.artwork = nullptr;
    if (!holds_every_tile(area, map) || (has_artwork && area.is_infinite())) {
        if (!area.pieces.empty() || std::ranges::any_of(area.layers, &Layer::has_values)) {
            warn(
                "the board has a new shape, so the pieces and layers that Tiled did not show are "
                "lost");
        }
        Area rectangle(layout_for(map.geometry));
        rectangle.name = area.name;
        area = std::move(rectangle);
    }
    return project;
}

// Gives each tile what its cells say, the topmost prevailing. Where none names a terrain, the
// colour of the topmost picture stands in for it.
class CellReader {
public:
    CellReader(const Map& map, Project& project)
        : map_(map), theme_(project.theme), area_(project.areas.front()) {
        for_each_tile_layer(map, [&](const MapLayer& /*layer*/, std::span<const Gid> gids) {
            for (const Gid gid : gids) {
                if ((gid & kTileIdMask) != kEmptyCell) {
                    meanings_.try_emplace(gid & kTileIdMask);
                }
            }
        });
    }

    void choose_palette() {
        std::set<std::string> names;
        for (const auto& entry : meanings_) {
            for (const Assignment& assignment : assignments_of(map_.tile(entry.first))) {
                if (assignment.layer == kTerrainLayer && names.size() < kMaxClasses) {
                    names.insert(JsonView(assignment.value).text());
                }
            }
        }
        theme_.palette = likeliest_palette(std::vector(names.begin(), names.end()));
    }

    void read() {
        for (auto& [gid, meaning] : meanings_) {
            meaning = at_place(fmt::format("gid {}", gid),
                               [this, number = gid] { return meaning_of(map_.tile(number)); });
        }
        const CellMapping mapping(area_, map_.geometry);
        for (const Tile tile : area_.grid->tiles()) {
            const std::size_t index = map_.geometry.extent.index(mapping.cell_of(tile));
            bool is_named = false;
            for_each_tile_layer(map_, [&](const MapLayer& layer, std::span<const Gid> gids) {
                if (const auto found = meanings_.find(gids[index] & kTileIdMask);
                    found != meanings_.end()) {
                    apply(found->second, tile, layer.appearance.visible, is_named);
                }
            });
        }
    }

private:
    struct Meaning {
        std::vector<std::pair<Layer*, Layer::Code>> values;
        std::optional<Layer::Code> color;  // This is set only if there are no values.
    };

    void apply(const Meaning& meaning, Tile tile, bool is_visible, bool& is_named) {
        for (const auto& [layer, code] : meaning.values) {
            layer->set(tile, code);
            is_named = is_named || layer == &area_.terrain();
        }
        if (meaning.color && is_visible && !is_named) {
            area_.layers.front().set(tile, *meaning.color);
        }
    }

    Meaning meaning_of(const MapTile& tile) {
        Meaning meaning;
        for (Assignment& assignment : assignments_of(tile)) {
            if (assignment.layer == kTerrainLayer) {
                assignment.value = terrain_value(JsonView(assignment.value).text(), tile.art);
            }
            Layer& layer = area_.layer(assignment.layer);
            meaning.values.emplace_back(
                &layer, read_layer_value(JsonView(assignment.value), theme_, layer));
        }
        if (const auto color = meaning.values.empty() ? average_color(tile.art) : std::nullopt) {
            meaning.color =
                area_.layers.front().code_for(theme_.value_of(theme_.terrain_with(*color)));
        }
        return meaning;
    }

    // A name that no palette has becomes a terrain of the project's own.
    std::string terrain_value(const std::string& name, const ImageRegion& art) {
        if (const std::optional<std::string> known = find_terrain_value(theme_, name)) {
            return *known;
        }
        std::vector<Palette>& palettes = theme_.custom_palettes;
        auto own = std::ranges::find(palettes, kPaletteOfClasses, &Palette::name);
        if (own == palettes.end()) {
            own = palettes.insert(own, {std::string(kPaletteOfClasses), "From Tiled"});
        }
        if (own->terrains.size() >= kMaxClasses) {
            fail("the tiles are over the limit of {}", count_of(kMaxClasses, "different name"));
        }
        std::string id = slug(without_accents(name));
        while (id.empty() || id == kBlankTerrain || find_named(own->terrains, id) != nullptr) {
            id = slug(fmt::format("{}-{}", id.empty() ? "terrain" : id, own->terrains.size() + 1));
        }
        own->terrains.push_back({.name = id,
                                 .label = name,
                                 .color = average_color(art).value_or(kWhite),
                                 .palette = own->name});
        return theme_.value_of(own->terrains.back());
    }

    const Map& map_;
    Theme& theme_;
    Area& area_;
    std::map<Gid, Meaning> meanings_;
};

}  // namespace

bool is_json_document(const Json& json) {
    const Json* type = json.find("type");
    return json.find("tilewidth") != nullptr ||
           (type != nullptr && (*type == "map" || *type == "tileset" || *type == "template"));
}

Project read_map(JsonView map, const std::filesystem::path& path, KeepArtwork keep,
                 const Warn& warn) {
    if (const std::string type = map.text_of("type", "map"); type != "map") {
        fail("wrong kind of document: expected a Tiled map, found a {}", quote(type));
    }
    Json bundled = bundle(map, path.parent_path());
    Map read{JsonView(bundled)};
    const bool has_artwork = keep == KeepArtwork::Always || !is_all_ours(read);
    Project project = blank_project(read, printable(file_stem(path.string())), has_artwork, warn);
    Area& area = project.areas.front();
    const Area stored = area;
    CellReader cells(read, project);
    if (!read.properties.contains(kTilewrightProperty)) {
        cells.choose_palette();
    }
    cells.read();
    Area depicted = area;
    depicted.pieces.clear();
    std::erase_if(depicted.layers, [&](const Layer& layer) {
        const Layer* old = stored.find_layer(layer.name());
        return layer.name() != kTerrainLayer && old != nullptr && old->values().size() > 1;
    });
    interpret_objects(read, project.theme, area, depicted, warn);
    if (has_artwork) {
        area.artwork = std::make_shared<Artwork>(Artwork{std::move(bundled), std::move(depicted),
                                                         decode_artwork(std::move(read), area)});
    }
    const std::string measured = JsonView(project.measures).text_of(kMeasuredKey);
    project.measures.erase(kMeasuredKey);
    drop_outdated_measures(project, measured, warn);
    return project;
}

}  // namespace tw::tiled
