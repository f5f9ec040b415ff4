#include "formats/tiled/tileset_builder.hpp"

#include <algorithm>
#include <cassert>
#include <numbers>
#include <set>

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/model/bundle.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/names.hpp"
#include "grid/polygon_grid.hpp"
#include "image/data_url.hpp"
#include "image/image.hpp"
#include "image/png_encoder.hpp"
#include "project/artwork.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMaxEntries = 4096;
constexpr int kMinColumns = 8;

// Art may reach past its tile, so each is painted with this share of its size around it.
constexpr double kPadding = 0.125;

// In the sheet each tile's outer pixels are repeated this far, so that an engine which samples just
// beside a tile shows no seam.
constexpr int kExtrusion = 1;

constexpr int kSquarePixels = 64;
constexpr int kPixelsAcrossFlats = 52;

// Returns nothing for a damaged image too. The painter will say what is wrong with it.
std::optional<Image> image_of_terrain(const Terrain& terrain) {
    try {
        return is_data_url(terrain.image)
                   ? std::optional(decode_image(read_data_url(terrain.image)))
                   : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

// The side of the palette's images, if they are all squares of one size that is smaller than ours.
std::optional<int> pixel_art_size(const Theme& theme) {
    std::set<int> sides;
    for (const Terrain& terrain : theme.find_palette(theme.palette).terrains) {
        if (const std::optional<Image> image = image_of_terrain(terrain)) {
            sides.insert({image->width, image->height});
        }
        if (sides.size() > 1 || sides.upper_bound(kSquarePixels) != sides.end()) {
            return std::nullopt;
        }
    }
    return sides.empty() ? std::nullopt : std::optional(*sides.begin());
}

// An image that a cell holds a whole number of times is copied, where the painter would smooth it.
std::optional<Image> pixel_art_of(const Terrain& terrain, const Geometry& geometry) {
    std::optional<Image> image = image_of_terrain(terrain);
    const bool is_whole = image && geometry.width % image->width == 0 &&
                          geometry.width * image->height == geometry.height * image->width;
    return is_whole ? image : std::nullopt;
}

bool covers(const Form& outline, Point point) {
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Point from = outline[side];
        if (cross(outline[(side + 1) % outline.size()] - from, point - from) < 0) {
            return false;
        }
    }
    return true;
}

}  // namespace

// The sides of hexagons are even, since Tiled halves them.
Geometry geometry_of_export(const Area& area, const Theme& theme, std::optional<int> tile_pixels) {
    const Stagger stagger = geometry_for(area).stagger;
    if (stagger == Stagger::None) {
        const int side = tile_pixels ? *tile_pixels : pixel_art_size(theme).value_or(kSquarePixels);
        return new_geometry(area, side, side);
    }
    const int flats = tile_pixels.value_or(kPixelsAcrossFlats) / 2 * 2;
    const int points = 2 * static_cast<int>(std::lround(flats / std::numbers::sqrt3));
    return stagger == Stagger::Rows ? new_geometry(area, flats, points)
                                    : new_geometry(area, points, flats);
}

bool TilesetBuilder::Entry::fills_cell() const {
    return layer == kTerrainLayer || shades_ground(layer);
}

Json TilesetBuilder::Entry::info() const {
    if (layer == kTerrainLayer) {
        return Json::object({{"type", value}});
    }
    Json properties = Json::array();
    if (!layer.empty()) {
        properties.push(property_json(layer, value));
    }
    for (const std::string_view name : {"kind", "seat"}) {
        if (const Json* member = value.find(name)) {
            properties.push(property_json(name, *member));
        }
    }
    return Json::object(
        {{"type", layer.empty() ? kThingClass : layer}, {"properties", properties}});
}

TilesetBuilder::TilesetBuilder(const Project& project, const Geometry& geometry, Gid first_gid)
    : project_(project), geometry_(geometry), first_gid_(first_gid) {}

Gid TilesetBuilder::terrain(const std::string& value) {
    return add({std::string(kTerrainLayer), value.empty() ? kBlankTerrain : value, value});
}

Gid TilesetBuilder::layer_value(std::string_view layer, const Json& value,
                                const std::string& under) {
    return add({std::string(layer), value, under});
}

Gid TilesetBuilder::thing(const Thing& thing) {
    return add({"", thing_json({.kind = thing.kind, .seat = thing.seat}), ""});
}

Gid TilesetBuilder::add(Entry entry) {
    const auto [found, is_new] =
        gids_.try_emplace({entry.layer, json_text(entry.value)}, first_gid_ + entries_.size());
    if (is_new && entries_.size() == kMaxEntries) {
        fail("the tileset would be over the limit of {}; use fewer colours",
             count_of(kMaxEntries, "tile"));
    }
    if (is_new) {
        entries_.push_back(std::move(entry));
    }
    return found->second;
}

int TilesetBuilder::columns() const {
    return std::max(kMinColumns, static_cast<int>(std::ceil(std::sqrt(entries_.size()))));
}

// The distance from one tile of the sheet to the next.
Coord TilesetBuilder::pitch() const {
    return {geometry_.width + 2 * kExtrusion, geometry_.height + 2 * kExtrusion};
}

// Where an entry lies in the picture of the sample board, in pixels and with its padding.
Box TilesetBuilder::slot(int index) const {
    const double room = 2 * std::ceil(kPadding * geometry_.tile_size());
    const Point size{geometry_.width + room, geometry_.height + room};
    const int row = index / columns();
    const Point low{index % columns() * size.x, row * size.y};
    return {low, low + size};
}

// Makes a board of separate tiles, one for each entry.
Project TilesetBuilder::sample_board(bool of_terrain) const {
    const double shrink = 1 / geometry_.tile_size();
    std::vector<Polygon> polygons;
    for (int index = 0; index < std::ssize(entries_); ++index) {
        Polygon& polygon =
            polygons.emplace_back(Polygon{std::to_string(index), geometry_.outline()});
        for (Point& corner : polygon.corners) {
            corner = (corner + slot(index).middle()) * shrink;
        }
    }
    Area area(rectangle_layout(project_.areas.front().layout.tile, 1, 1),
              std::make_shared<PolygonGrid>(std::move(polygons)));
    for (const Tile tile : area.grid->tiles()) {
        const Entry& entry = entries_[tile];
        area.layer(kTerrainLayer).set(tile, entry.under);
        if (shades_ground(entry.layer)) {
            area.layer(entry.layer).set(tile, value_text(entry.value));
        }
        if (of_terrain || entry.fills_cell()) {
            continue;
        }
        if (entry.layer.empty()) {
            area.things.push_back(read_thing(JsonView(entry.value)));
            area.things.back().at = area.grid->center(tile);
        } else {
            const bool is_pictured = std::ranges::count(kArtLayers, entry.layer) > 0;
            area.layer(is_pictured ? entry.layer : kLabelLayer).set(tile, value_text(entry.value));
        }
    }
    return {.theme = project_.theme, .areas = {std::move(area)}};
}

// Terrain is cut to whole pixels, so that its tiles meet without seams.
void TilesetBuilder::paint_entries(bool of_terrain, std::vector<Pixel>& sheet,
                                   const ExportJob& job) const {
    const double size = geometry_.tile_size();
    const Box window = Box{{}, slot(columns() * rows() - 1).high}.scaled(1 / size);
    const Image picture = decode_image(
        job.paint(sample_board(of_terrain), {window, size, of_terrain, true}, job.warn));
    const Form outline = geometry_.outline();
    const Point half{geometry_.width / 2.0, geometry_.height / 2.0};
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (entries_[index].fills_cell() != of_terrain) {
            continue;
        }
        const Point source = slot(index).middle() - half;
        const Terrain terrain = project_.theme.terrain(entries_[index].under);
        const std::optional<Image> art =
            of_terrain ? pixel_art_of(terrain, geometry_) : std::nullopt;
        const Rect tile = Rect::at({}, geometry_.width, geometry_.height);
        const Rect all = Rect::at({}, columns() * pitch().x, rows() * pitch().y);
        const Coord corner{index % columns() * pitch().x + kExtrusion,
                           index / columns() * pitch().y + kExtrusion};
        tile.grown(kExtrusion).for_each([&](Coord place) {
            const auto [x, y] = tile.nearest_to(place);
            Pixel pixel =
                to_pixel(art ? art->pixels[y * art->height / tile.height() * art->width +
                                           x * art->width / tile.width()]
                             : picture.pixels.at(std::lround(source.y + y) * picture.width +
                                                 std::lround(source.x + x)));
            if (of_terrain) {
                pixel = covers(outline, Point{x + 0.5, y + 0.5} - half)
                            ? over(pixel, to_pixel(terrain.color))
                            : 0;
            }
            sheet[all.index(corner + place)] = pixel;
        });
    }
}

Json TilesetBuilder::json(const std::string& image) const {
    Json tiles = Json::array();
    for (const Entry& entry : entries_) {
        tiles.push(entry.info().set("id", &entry - entries_.data()));
    }
    return Json::object({{"firstgid", first_gid_},
                         {"name", kTilewrightProperty},
                         {"tilewidth", geometry_.width},
                         {"tileheight", geometry_.height},
                         {"margin", kExtrusion},
                         {"spacing", 2 * kExtrusion},
                         {"tilecount", columns() * rows()},
                         {"columns", columns()},
                         {"properties", Json::array({property_json(kTilewrightProperty, image)})},
                         {"image", image},
                         {"imagewidth", columns() * pitch().x},
                         {"imageheight", rows() * pitch().y},
                         {"tiles", std::move(tiles)}});
}

void TilesetBuilder::add_to(MapEditor& editor, const ExportJob& job) const {
    assert(!empty());
    const Image blank(std::int64_t{columns()} * pitch().x, std::int64_t{rows()} * pitch().y);
    std::vector<Pixel> pixels(blank.pixels.size());
    paint_entries(true, pixels, job);
    paint_entries(false, pixels, job);
    const std::string png = encode_png(pixels, blank.width);
    const std::string name = image_name(kTilewrightProperty, png);
    editor.add_tileset(json(name));
    editor.add_image(name, png);
}

}  // namespace tw::tiled
