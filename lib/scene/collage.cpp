#include "scene/collage.hpp"

#include <map>
#include <unordered_map>

#include "formats/tiled/model/limits.hpp"

namespace tw {
namespace {

using tiled::Gid;

constexpr double kSixthTurn = 60;

// Art may be far larger than its cell, but the work must stay in proportion to the picture.
constexpr double kMostCoats = 256;
constexpr double kFreePixels = 1 << 30;

// Tiled makes room for layers that are moved.
PixelBox picture_box(const tiled::Map& map) {
    const Box cells = map.geometry.bounds();
    Box all = cells;
    for (const tiled::MapLayer& layer : map.layers) {
        all.include(cells.moved(layer.appearance.offset));
    }
    const PixelBox box = pixels_under(all);
    if (std::max(all.width(), all.height()) > tiled::kFarthestPixel || box.empty()) {
        fail("the offsets of the layers put them too far apart to draw");
    }
    return box;
}

// With its bottom left corner at the origin.
Pose tile_pose(const tiled::MapTile& tile, Gid gid, Point size, bool on_hexagons) {
    const Point art = tile.art.size();
    const Point offset{tile.tileset.offset.x * size.x / art.x,
                       tile.tileset.offset.y * size.y / art.y};
    Pose pose{{size.x, 0}, {0, size.y}, offset + Point{size.x / 2, -size.y / 2}};
    if (tile.tileset.keeps_aspect) {
        const double scale = std::min(size.x / art.x, size.y / art.y);
        pose = {{art.x * scale, 0}, {0, art.y * scale}, pose.middle};
    }
    if (!on_hexagons && (gid & tiled::kTransposed) != 0) {
        const double shift = (size.y - size.x) / 2;
        pose = {{0, pose.across.x}, {pose.down.y, 0}, pose.middle + Point{shift, shift}};
    }
    const int sixths =
        int{(gid & tiled::kTransposed) != 0} + 2 * int{(gid & tiled::kThirdTurn) != 0};
    for (Point* axis : {&pose.across, &pose.down}) {
        axis->x *= (gid & tiled::kMirrored) != 0 ? -1 : 1;
        axis->y *= (gid & tiled::kUpsideDown) != 0 ? -1 : 1;
        *axis = tiled::turned(*axis, on_hexagons ? sixths * kSixthTurn : 0);
    }
    return pose;
}

// Calls visit(cell) for each, from the back to the front.
template <typename Visit>
void in_drawing_order(const tiled::Map& map, Visit visit) {
    const tiled::Geometry& geometry = map.geometry;
    const tiled::Block& block = geometry.block;
    // Of staggered columns, the raised ones come first.
    const bool twice = geometry.stagger == tiled::Stagger::Columns;
    for (int pass = 0; pass < block.rows * (twice ? 2 : 1); ++pass) {
        const int step = twice ? pass / 2 : pass;
        const int row = map.upwards ? block.rows - 1 - step : step;
        for (int column = 0; column < block.columns; ++column) {
            const Cell cell{
                block.first.row + row,
                block.first.column + (map.leftwards ? block.columns - 1 - column : column)};
            if (!twice || geometry.is_pushed(cell) == (pass % 2 == 1)) {
                visit(cell);
            }
        }
    }
}

}  // namespace

class Collage::Builder {
public:
    Builder(Collage& collage, const tiled::Map& map) : collage_(collage), map_(map) {}

    void add(const tiled::Cells& cells, const tiled::Appearance& look) {
        const tiled::Geometry& geometry = map_.geometry;
        const Point size{1.0 * geometry.width, 1.0 * geometry.height};
        std::unordered_map<Gid, Place> known;
        in_drawing_order(map_, [&](Cell cell) {
            const Gid gid = cells.gids[geometry.block.index(cell)];
            if ((gid & tiled::kTileNumber) == tiled::kEmptyCell) {
                return;
            }
            const auto [entry, is_new] = known.try_emplace(gid);
            if (is_new) {
                const tiled::MapTile tile = map_.tile(gid);
                Pose pose = tile_pose(tile, gid, tile.tileset.fits_cell ? size : tile.art.size(),
                                      geometry.stagger != tiled::Stagger::None);
                pose.middle = pose.middle + look.offset;
                entry->second = place_of(tile.art, pose, look);
            }
            const PixelBox box = pixels_under(geometry.box(cell));
            put({entry->second.sprite, entry->second.x + box.left, entry->second.y + box.bottom});
        });
    }

    void add(const tiled::Objects& objects, const tiled::Appearance& look) {
        for (const tiled::Object& object : objects.list) {
            if (object.shape != tiled::ObjectShape::Tile || !object.visible) {
                continue;
            }
            const tiled::MapTile tile = map_.tile(object.gid);
            const Point anchor = tile.tileset.anchor;
            const Pose upright = tile_pose(tile, object.gid, object.size, false);
            const Point foot{-anchor.x * object.size.x, (1 - anchor.y) * object.size.y};
            const auto turn = [&](Point way) { return tiled::turned(way, object.rotation); };
            const Pose pose{turn(upright.across), turn(upright.down),
                            object.at + look.offset + turn(upright.middle + foot)};
            put(place_of(tile.art, pose, look));
        }
    }

    void add(const tiled::Backdrop& backdrop, const tiled::Appearance& look) {
        if (!backdrop.art) {
            return;
        }
        const tiled::Cutout& art = *backdrop.art;
        const Point size = art.size();
        const Place first =
            place_of(art, {{size.x, 0}, {0, size.y}, look.offset + size * 0.5}, look);
        const auto copies = [](bool repeats, int start, int step, int low, int high) {
            return repeats ? std::pair(low - step + (start - low) % step, high + step)
                           : std::pair(start, start + 1);
        };
        const PixelBox& all = collage_.bounds_;
        const auto [left, right] =
            copies(backdrop.repeats_across, first.x, art.width, all.left, all.right);
        const auto [top, bottom] =
            copies(backdrop.repeats_down, first.y, art.height, all.top, all.bottom);
        for (int y = top; y < bottom; y += art.height) {
            for (int x = left; x < right; x += art.width) {
                put({first.sprite, x, y});
            }
        }
    }

private:
    using Key = std::pair<const Image*, std::array<double, 13>>;

    Place place_of(const tiled::Cutout& art, Pose pose, const tiled::Appearance& look) {
        const PixelBox origin = pixels_under({pose.middle, pose.middle});
        pose.middle = pose.middle - origin.corner();
        const auto number = [](Color color) { return 1.0 * to_pixel(color); };
        const Key key{art.image.get(),
                      {1.0 * art.left, 1.0 * art.top, art.size().x, art.size().y,
                       number(art.see_through.value_or(Color{.alpha = 0})), pose.across.x,
                       pose.across.y, pose.down.x, pose.down.y, pose.middle.x, pose.middle.y,
                       number(look.tint) + 1.0 / (1 + look.tint.alpha), look.opacity}};
        const auto [entry, is_new] = numbers_.try_emplace(key, std::ssize(collage_.sprites_));
        if (is_new) {
            const Box box = pose.bounds().widened(1);
            sprite_pixels_ += box.width() * box.height();
            if (!(sprite_pixels_ <= tiled::kMaxPixelsInImages)) {
                fail("the tiles, in all their sizes and turns, are over the limit of {}",
                     count_of(tiled::kMaxPixelsInImages, "pixel"));
            }
            collage_.sprites_.emplace_back(art, pose, look.tint, look.opacity);
        }
        return {entry->second, origin.left, origin.top};
    }

    void put(Place place) {
        const PixelBox& all = collage_.bounds_;
        const PixelBox box = collage_.sprites_[place.sprite].box().moved(place.x, place.y) & all;
        const int first = collage_.strip_at(box.top);
        const int last = box.empty() ? first - 1 : collage_.strip_at(box.bottom - 1);
        places_ += std::max(1, last - first + 1);
        painted_ += box.empty() ? 0 : 1.0 * box.width() * box.height();
        if (places_ > tiled::kMaxCellsInLayers ||
            painted_ > kFreePixels + kMostCoats * all.width() * all.height()) {
            fail("the map is over the limit of {} to draw, lying at most {} deep",
                 count_of(tiled::kMaxCellsInLayers, "tile"), kMostCoats);
        }
        for (int strip = first; strip <= last; ++strip) {
            collage_.strips_[strip].push_back(place);
        }
    }

    Collage& collage_;
    const tiled::Map& map_;
    std::map<Key, int> numbers_;
    double sprite_pixels_ = 0;
    double painted_ = 0;
    std::int64_t places_ = 0;
};

Collage::Collage(const tiled::Map& map, const Warn& warn)
    : bounds_(picture_box(map)), strips_(strip_at(bounds_.bottom - 1) + 1) {
    Builder builder(*this, map);
    for (const tiled::MapLayer& layer : map.layers) {
        const tiled::Appearance& look = layer.appearance;
        if (!look.visible) {
            continue;
        }
        if (!look.blend_mode.empty()) {
            warn(fmt::format(
                "layer {}: the blend mode {} is not supported, so it is drawn as normal",
                quote(layer.name), quote(look.blend_mode)));
        }
        std::visit([&](const auto& content) { builder.add(content, look); }, layer.content);
    }
}

PixelBox Collage::strip_box(int strip) const {
    const int top = bounds_.top + strip * kStripRows;
    return bounds_ & PixelBox{bounds_.left, top, bounds_.right, top + kStripRows};
}

void Collage::paint(const PixelWindow& window) const {
    const PixelBox box = window.box & bounds_;
    if (box.empty()) {
        return;
    }
    for (int strip = strip_at(box.top); strip <= strip_at(box.bottom - 1); ++strip) {
        const PixelWindow part = window.part(box & strip_box(strip));
        for (const Place& place : strips_[strip]) {
            sprites_[place.sprite].paint(place.x, place.y, part);
        }
    }
}

}  // namespace tw
