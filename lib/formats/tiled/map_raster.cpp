#include "formats/tiled/map_raster.hpp"

#include <map>
#include <unordered_map>

#include "formats/tiled/model/limits.hpp"

namespace tw::tiled {
namespace {

constexpr double kHexagonTurnDegrees = 60;

// Art may be far larger than its cell, but the work must stay in proportion to the picture.
constexpr double kMaxOverdraw = 256;
constexpr double kUncountedPixels = 1 << 30;

// Tiled makes room for layers that are moved.
Rect picture_box(const Map& map) {
    const Box cells = map.geometry.bounds();
    Box all = cells;
    for (const MapLayer& layer : map.layers) {
        all.include(cells.moved(layer.appearance.offset));
    }
    const Rect box = pixels_under(all);
    if (std::max(all.width(), all.height()) > kMaxPixelCoordinate || box.empty()) {
        fail("the offsets of the layers put them too far apart to draw");
    }
    return box;
}

// Scales and flips a tile as its gid says. Its bottom left corner is at the origin.
Pose tile_pose(const MapTile& tile, Gid gid, Point size, bool on_hexagons) {
    const Point art = tile.art.size();
    const Point offset{tile.tileset.offset.x * size.x / art.x,
                       tile.tileset.offset.y * size.y / art.y};
    Pose pose{{size.x, 0}, {0, size.y}, offset + Point{size.x / 2, -size.y / 2}};
    if (tile.tileset.keeps_aspect) {
        const double scale = std::min(size.x / art.x, size.y / art.y);
        pose = {{art.x * scale, 0}, {0, art.y * scale}, pose.middle};
    }
    if (!on_hexagons && (gid & kFlipDiagonal) != 0) {
        const double shift = (size.y - size.x) / 2;
        pose = {{0, pose.across.x}, {pose.down.y, 0}, pose.middle + Point{shift, shift}};
    }
    const int sixths = int{(gid & kFlipDiagonal) != 0} + 2 * int{(gid & kRotate120) != 0};
    for (Point* axis : {&pose.across, &pose.down}) {
        axis->x *= (gid & kFlipHorizontal) != 0 ? -1 : 1;
        axis->y *= (gid & kFlipVertical) != 0 ? -1 : 1;
        *axis = rotated(*axis, on_hexagons ? sixths * kHexagonTurnDegrees : 0);
    }
    return pose;
}

// Calls visit(cell) for each cell, from the back to the front.
template <typename Visit>
void in_drawing_order(const Map& map, Visit visit) {
    const Geometry& geometry = map.geometry;
    const Rect& extent = geometry.extent;
    // Of staggered columns, the raised ones come first.
    const bool twice = geometry.stagger == Stagger::Columns;
    for (int pass = 0; pass < extent.height() * (twice ? 2 : 1); ++pass) {
        const int step = twice ? pass / 2 : pass;
        const int row = map.upwards ? extent.height() - 1 - step : step;
        for (int column = 0; column < extent.width(); ++column) {
            const Coord cell =
                extent.low + Coord{map.leftwards ? extent.width() - 1 - column : column, row};
            if (!twice || geometry.is_shifted(cell) == (pass % 2 == 1)) {
                visit(cell);
            }
        }
    }
}

}  // namespace

class MapRaster::Builder {
public:
    Builder(MapRaster& raster, const Map& map) : raster_(raster), map_(map) {}

    void add(const TileLayer& cells, const Appearance& appearance) {
        const Geometry& geometry = map_.geometry;
        const Point size{1.0 * geometry.width, 1.0 * geometry.height};
        std::unordered_map<Gid, SpriteUse> known;
        in_drawing_order(map_, [&](Coord cell) {
            const Gid gid = cells.gids[geometry.extent.index(cell)];
            if ((gid & kTileIdMask) == kEmptyCell) {
                return;
            }
            const auto [entry, is_new] = known.try_emplace(gid);
            if (is_new) {
                const MapTile tile = map_.tile(gid);
                Pose pose = tile_pose(tile, gid, tile.tileset.fits_cell ? size : tile.art.size(),
                                      geometry.stagger != Stagger::None);
                pose.middle = pose.middle + appearance.offset;
                entry->second = sprite_for(tile.art, pose, appearance);
            }
            const Rect box = pixels_under(geometry.box(cell));
            put({entry->second.sprite, entry->second.x + box.low.x, entry->second.y + box.end().y});
        });
    }

    void add(const ObjectLayer& objects, const Appearance& appearance) {
        for (const Object& object : objects.list) {
            if (object.shape != ObjectShape::Tile || !object.visible) {
                continue;
            }
            const MapTile tile = map_.tile(object.gid);
            const Point anchor = tile.tileset.anchor;
            const Pose upright = tile_pose(tile, object.gid, object.size, false);
            const Point bottom_left{-anchor.x * object.size.x, (1 - anchor.y) * object.size.y};
            const auto rotate = [&](Point vector) { return rotated(vector, object.rotation); };
            const Pose pose{rotate(upright.across), rotate(upright.down),
                            object.at + appearance.offset + rotate(upright.middle + bottom_left)};
            put(sprite_for(tile.art, pose, appearance));
        }
    }

    void add(const ImageLayer& image_layer, const Appearance& appearance) {
        if (!image_layer.art) {
            return;
        }
        const ImageRegion& art = *image_layer.art;
        const Point size = art.size();
        const SpriteUse first =
            sprite_for(art, {{size.x, 0}, {0, size.y}, appearance.offset + size * 0.5}, appearance);
        const auto copies = [](bool repeats, int start, int step, int low, int high) {
            return repeats ? std::pair(low - step + (start - low) % step, high + step)
                           : std::pair(start, start + 1);
        };
        const Rect& all = raster_.bounds_;
        const auto [left, right] =
            copies(image_layer.repeats_across, first.x, art.width, all.low.x, all.end().x);
        const auto [top, bottom] =
            copies(image_layer.repeats_down, first.y, art.height, all.low.y, all.end().y);
        for (int y = top; y < bottom; y += art.height) {
            for (int x = left; x < right; x += art.width) {
                put({first.sprite, x, y});
            }
        }
    }

private:
    using Key = std::pair<const Image*, std::array<double, 13>>;

    // Finds or makes the sprite, which is shared by all uses that differ only by whole pixels.
    SpriteUse sprite_for(const ImageRegion& art, Pose pose, const Appearance& appearance) {
        const Rect origin = pixels_under({pose.middle, pose.middle});
        pose.middle = pose.middle - pixel_corner(origin.low);
        const auto number = [](Color color) { return 1.0 * to_pixel(color); };
        const Key key{
            art.image.get(),
            {1.0 * art.left, 1.0 * art.top, art.size().x, art.size().y,
             number(art.transparent_color.value_or(Color{.alpha = 0})), pose.across.x,
             pose.across.y, pose.down.x, pose.down.y, pose.middle.x, pose.middle.y,
             number(appearance.tint) + 1.0 / (1 + appearance.tint.alpha), appearance.opacity}};
        const auto [entry, is_new] = sprite_indices_.try_emplace(key, std::ssize(raster_.sprites_));
        if (is_new) {
            const Box box = pose.bounds().widened(1);
            sprite_pixels_ += box.width() * box.height();
            if (!(sprite_pixels_ <= kMaxPixelsInImages)) {
                fail("the tiles, in all their sizes and turns, are over the limit of {}",
                     count_of(kMaxPixelsInImages, "pixel"));
            }
            raster_.sprites_.emplace_back(art, pose, appearance.tint, appearance.opacity);
        }
        return {entry->second, origin.low.x, origin.low.y};
    }

    void put(SpriteUse use) {
        const Rect& all = raster_.bounds_;
        const Rect box = raster_.sprites_[use.sprite].box().moved({use.x, use.y}) & all;
        const int first = raster_.strip_at(box.low.y);
        const int last = box.empty() ? first - 1 : raster_.strip_at(box.high.y);
        use_count_ += std::max(1, last - first + 1);
        painted_pixels_ += box.empty() ? 0 : 1.0 * box.width() * box.height();
        if (use_count_ > kMaxCellsInLayers ||
            painted_pixels_ > kUncountedPixels + kMaxOverdraw * all.width() * all.height()) {
            fail("the map is over the limit of {} to draw, lying at most {} deep",
                 count_of(kMaxCellsInLayers, "tile"), kMaxOverdraw);
        }
        for (int strip = first; strip <= last; ++strip) {
            raster_.strips_[strip].push_back(use);
        }
    }

    MapRaster& raster_;
    const Map& map_;
    std::map<Key, int> sprite_indices_;
    double sprite_pixels_ = 0;
    double painted_pixels_ = 0;
    std::int64_t use_count_ = 0;
};

MapRaster::MapRaster(const Map& map, const Warn& warn)
    : bounds_(picture_box(map)), strips_(strip_at(bounds_.high.y) + 1) {
    Builder builder(*this, map);
    for (const MapLayer& layer : map.layers) {
        const Appearance& appearance = layer.appearance;
        if (!appearance.visible) {
            continue;
        }
        if (!appearance.blend_mode.empty()) {
            warn(fmt::format(
                "layer {}: the blend mode {} is not supported, so it is drawn as normal",
                quote(layer.name), quote(appearance.blend_mode)));
        }
        std::visit([&](const auto& content) { builder.add(content, appearance); }, layer.content);
    }
}

Rect MapRaster::strip_box(int strip) const {
    const int top = bounds_.low.y + strip * kStripRows;
    return bounds_ & Rect::at({bounds_.low.x, top}, bounds_.width(), kStripRows);
}

void MapRaster::paint(const PixelWindow& window) const {
    const Rect box = window.box & bounds_;
    if (box.empty()) {
        return;
    }
    for (int strip = strip_at(box.low.y); strip <= strip_at(box.high.y); ++strip) {
        const PixelWindow part = window.part(box & strip_box(strip));
        for (const SpriteUse& use : strips_[strip]) {
            sprites_[use.sprite].paint(use.x, use.y, part);
        }
    }
}

}  // namespace tw::tiled
