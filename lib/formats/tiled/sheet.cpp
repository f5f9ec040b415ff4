#include "formats/tiled/sheet.hpp"

#include <algorithm>

#include "formats/tiled/model/gather.hpp"
#include "formats/tiled/names.hpp"
#include "grid/polygon_grid.hpp"
#include "image/data_url.hpp"
#include "image/png_encoder.hpp"
#include "project/artwork.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostSwatches = 4096;
constexpr int kFewestColumns = 8;

// Art may reach past its tile, so each is painted with this share of its size around it.
constexpr double kElbowRoom = 0.125;

bool covers(const Form& outline, Point point) {
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Point from = outline[side];
        if (cross(outline[(side + 1) % outline.size()] - from, point - from) < 0) {
            return false;
        }
    }
    return true;
}

std::string value_text(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    return text != nullptr ? *text : json_text(value);
}

}  // namespace

bool TiledSheet::Swatch::is_ground() const {
    return layer == kTerrainLayer || shades_ground(layer);
}

Json TiledSheet::Swatch::notes() const {
    if (layer == kTerrainLayer) {
        return Json::object({{"type", value}});
    }
    Json properties = Json::array();
    if (!layer.empty()) {
        properties.push(tiled::property_json(layer, value));
    }
    for (const std::string_view name : {"kind", "seat"}) {
        if (const Json* member = value.find(name)) {
            properties.push(tiled::property_json(name, *member));
        }
    }
    return Json::object(
        {{"type", layer.empty() ? kThingClass : layer}, {"properties", properties}});
}

TiledSheet::TiledSheet(const Project& project, const tiled::Geometry& geometry,
                       tiled::Gid first_gid)
    : project_(project), geometry_(geometry), first_gid_(first_gid) {}

tiled::Gid TiledSheet::terrain(const std::string& value) {
    return add({std::string(kTerrainLayer), value.empty() ? kBlankTerrain : value, value});
}

tiled::Gid TiledSheet::mark(std::string_view layer, const Json& value, const std::string& ground) {
    return add({std::string(layer), value, ground});
}

tiled::Gid TiledSheet::thing(const Thing& thing) {
    return add({"", thing_json({.kind = thing.kind, .seat = thing.seat}), ""});
}

tiled::Gid TiledSheet::add(Swatch swatch) {
    const auto [entry, is_new] =
        gids_.try_emplace({swatch.layer, json_text(swatch.value)}, first_gid_ + swatches_.size());
    if (is_new && swatches_.size() == kMostSwatches) {
        fail("the tileset would be over the limit of {}; use fewer colours",
             count_of(kMostSwatches, "tile"));
    }
    if (is_new) {
        swatches_.push_back(std::move(swatch));
    }
    return entry->second;
}

int TiledSheet::columns() const {
    return std::max(kFewestColumns, static_cast<int>(std::ceil(std::sqrt(swatches_.size()))));
}

int TiledSheet::rows() const {
    return (static_cast<int>(swatches_.size()) + columns() - 1) / columns();
}

// In the pixels of a sampler's picture, with the room around it.
Box TiledSheet::slot(int index) const {
    const double room = 2 * std::ceil(kElbowRoom * geometry_.tile_size());
    const Point size{geometry_.width + room, geometry_.height + room};
    const int row = index / columns();
    const Point low{index % columns() * size.x, row * size.y};
    return {low, low + size};
}

// A board of loose tiles, one for each swatch.
Project TiledSheet::sampler(bool of_terrain) const {
    const double shrink = 1 / geometry_.tile_size();
    std::vector<Polygon> polygons;
    for (int index = 0; index < std::ssize(swatches_); ++index) {
        Polygon& polygon =
            polygons.emplace_back(Polygon{std::to_string(index), geometry_.outline()});
        for (Point& corner : polygon.corners) {
            corner = (corner + slot(index).middle()) * shrink;
        }
    }
    Area area(rectangle_layout(project_.areas.front().layout.tile, 1, 1),
              std::make_shared<PolygonGrid>(std::move(polygons)));
    for (const Tile tile : area.grid->tiles()) {
        const Swatch& swatch = swatches_[tile];
        area.layer(kTerrainLayer).set(tile, swatch.ground);
        if (shades_ground(swatch.layer)) {
            area.layer(swatch.layer).set(tile, value_text(swatch.value));
        }
        if (of_terrain || swatch.is_ground()) {
            continue;
        }
        if (swatch.layer.empty()) {
            area.things.push_back(read_thing(JsonView(swatch.value)));
            area.things.back().at = area.grid->center(tile);
        } else {
            const bool is_pictured = std::ranges::count(kPicturedLayers, swatch.layer) > 0;
            area.layer(is_pictured ? swatch.layer : kLabelLayer)
                .set(tile, value_text(swatch.value));
        }
    }
    return {.theme = project_.theme, .areas = {std::move(area)}};
}

// Terrain is cut to whole pixels, so that its tiles meet without seams.
void TiledSheet::paste(bool of_terrain, std::vector<Pixel>& sheet, const ExportJob& job) const {
    const double size = geometry_.tile_size();
    const Box window = Box{{}, slot(columns() * rows() - 1).high}.scaled(1 / size);
    const Image picture =
        decode_image(job.paint(sampler(of_terrain), {window, size, of_terrain, true}, job.warn));
    const Form outline = geometry_.outline();
    const Point half{geometry_.width / 2.0, geometry_.height / 2.0};
    for (int index = 0; index < std::ssize(swatches_); ++index) {
        if (swatches_[index].is_ground() != of_terrain) {
            continue;
        }
        const Point source = slot(index).middle() - half;
        const Pixel ground = to_pixel(project_.theme.terrain(swatches_[index].ground).color);
        for (int step = 0; step < geometry_.width * geometry_.height; ++step) {
            const int x = step % geometry_.width;
            const int y = step / geometry_.width;
            Pixel pixel = to_pixel(picture.pixels.at(std::lround(source.y + y) * picture.width +
                                                     std::lround(source.x + x)));
            if (of_terrain) {
                pixel = covers(outline, Point{x + 0.5, y + 0.5} - half) ? over(pixel, ground) : 0;
            }
            const std::size_t row = std::size_t{1} * (index / columns()) * geometry_.height + y;
            sheet[(row * columns() + index % columns()) * geometry_.width + x] = pixel;
        }
    }
}

void TiledSheet::add_to(Json& map, const ExportJob& job) const {
    const Image blank(std::int64_t{columns()} * geometry_.width,
                      std::int64_t{rows()} * geometry_.height);
    std::vector<Pixel> pixels(blank.pixels.size());
    paste(true, pixels, job);
    paste(false, pixels, job);
    const std::string png = png_file(pixels, blank.width);
    const std::string name = tiled::image_name(kOurProperty, png);
    Json tiles = Json::array();
    for (const Swatch& swatch : swatches_) {
        tiles.push(swatch.notes().set("id", &swatch - swatches_.data()));
    }
    const Json tileset =
        Json::object({{"firstgid", first_gid_},
                      {"name", kOurProperty},
                      {"tilewidth", geometry_.width},
                      {"tileheight", geometry_.height},
                      {"margin", 0},
                      {"spacing", 0},
                      {"tilecount", columns() * rows()},
                      {"columns", columns()},
                      {"properties", Json::array({tiled::property_json(kOurProperty, name)})},
                      {"image", name},
                      {"imagewidth", blank.width},
                      {"imageheight", blank.height},
                      {"tiles", std::move(tiles)}});
    map.set("tilesets", Json(*map.find("tilesets")).push(tileset));
    map.set("images", Json(*map.find("images")).set(name, make_data_url(png)));
}

}  // namespace tw
