#include "formats/tiled/source.hpp"

#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/model/flatten.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/model/world.hpp"
#include "formats/tiled/names.hpp"
#include "image/data_url.hpp"
#include "scene/pixel_window.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMaxMapsInWorld = 2000;

Map decoded_map(const Json& document, const std::filesystem::path& folder, Bundle& files) {
    const Json flat = flattened(document, folder, files);
    return {JsonView(flat), files};
}

// Our images are named after their content, which shows whether one was painted over.
bool is_our_tileset(const Tileset& tileset, const Bundle& files) {
    const std::string name = text_property(tileset.properties, kTilewrightProperty);
    const std::string& path = tileset.image_name;
    const std::string* url = is_data_url(path) ? &path : files.image_url(path);
    return !name.empty() && url != nullptr &&
           name == image_name(kTilewrightProperty, read_data_url(*url));
}

bool has_only_our_tiles(const Map& map, const Bundle& files) {
    const auto is_ours = [&](const Tileset& tileset) { return is_our_tileset(tileset, files); };
    const auto is_plain = [&](const MapLayer& layer) {
        const auto is_understood = [&](const Object& object) { return has_meaning(object, map); };
        return layer.appearance == Appearance{.visible = layer.appearance.visible} &&
               !std::holds_alternative<ImageLayer>(layer.content) &&
               std::ranges::all_of(layer.objects(), is_understood);
    };
    return map.properties.contains(kTilewrightProperty) && !map.geometry.is_isometric &&
           std::ranges::all_of(map.tilesets, is_ours) && std::ranges::all_of(map.layers, is_plain);
}

std::vector<PlacedMap> maps_of_world(JsonView world, Bundle& files) {
    const std::vector<JsonView> entries = world.items_of("maps");
    if (entries.empty() || entries.size() > kMaxMapsInWorld) {
        fail("the world has {}; it needs from 1 to {}", count_of(std::ssize(entries), "map"),
             kMaxMapsInWorld);
    }
    std::vector<PlacedMap> maps;
    std::int64_t cells = 0;
    for (const JsonView entry : entries) {
        const std::filesystem::path path = path_from({}, entry["fileName"].text());
        const Json* document = files.document(path);
        if (document == nullptr) {
            continue;  // The reader warns of it.
        }
        maps.push_back({at_place(printable(path.string()),
                                 [&] { return decoded_map(*document, path.parent_path(), files); }),
                        {std::round(pixels_of(entry, "x")), std::round(pixels_of(entry, "y"))}});
        for (const MapLayer& layer : maps.back().map.layers) {
            cells += std::ssize(layer.gids()) + std::ssize(layer.objects());
        }
        check_cell_count(cells);
    }
    if (maps.empty()) {
        throw Error(files.fault(path_from({}, entries.front()["fileName"].text())));
    }
    return maps;
}

// Tiled draws an infinite map as far as the blocks of 16 by 16 cells that have a tile.
Box bounds_of_cells(const Map& map) {
    constexpr int kBlockMask = 15;
    Geometry drawn = map.geometry;
    if (!drawn.is_infinite) {
        return drawn.bounds();
    }
    Rect blocks;
    for (const MapLayer& layer : map.layers) {
        const std::span<const Gid> gids = layer.gids();
        (gids.empty() ? Rect{} : drawn.extent).for_each([&](Coord cell) {
            if (gids[drawn.extent.index(cell)] != kEmptyCell) {
                blocks = blocks | Rect{{cell.x & ~kBlockMask, cell.y & ~kBlockMask},
                                       {cell.x | kBlockMask, cell.y | kBlockMask}};
            }
        });
    }
    drawn.extent = blocks.empty() ? drawn.extent : blocks;
    return drawn.bounds();
}

// The squares are as large as the first map's cells.
Geometry geometry_over(const Box& bounds, const Geometry& first) {
    const Rect cells = pixels_under({{bounds.low.x / first.width, bounds.low.y / first.height},
                                     {bounds.high.x / first.width, bounds.high.y / first.height}});
    return {.width = first.width, .height = first.height, .extent = checked_union({}, cells)};
}

}  // namespace

Source::Source(JsonView bundled, DecodedImages known) : is_world(tiled::is_world(bundled.json())) {
    Bundle files(bundled, std::move(known));
    if (is_world) {
        maps = maps_of_world(bundled, files);
        for (const auto& [map, at] : maps) {
            bounds.include(bounds_of_cells(map).moved(at));
        }
        geometry = geometry_over(bounds, maps.front().map.geometry);
    } else {
        const Map& map =
            maps.emplace_back(PlacedMap{decoded_map(without_files(bundled), {}, files)}).map;
        geometry = map.geometry;
        is_all_ours = has_only_our_tiles(map, files);

        // Tiled makes room for layers that are moved.
        const Box cells = bounds_of_cells(map);
        bounds = cells;
        for (const MapLayer& layer : map.layers) {
            bounds.include(cells.moved(layer.appearance.offset));
        }
    }
    images = files.decoded();
}

const Map& Source::only_map(const char* purpose) const {
    if (is_world) {
        fail("cannot {} a Tiled world, which is only drawn; give its maps", purpose);
    }
    return maps.front().map;
}

}  // namespace tw::tiled
