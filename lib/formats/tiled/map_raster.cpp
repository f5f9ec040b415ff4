#include "formats/tiled/map_raster.hpp"

#include <unordered_map>

#include "formats/tiled/model/limits.hpp"

namespace tw::tiled {
namespace {

constexpr double kHexagonTurnDegrees = 60;

// Art may be far larger than its cell, but the work must stay in proportion to the picture.
constexpr double kMaxOverdraw = 256;
constexpr double kUncountedPixels = 1 << 30;

constexpr int kStripRows = 256;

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

// An isometric map is drawn by the rows of its picture, which are the diagonals of its cells.
template <typename Visit>
void along_diagonals(const Rect& extent, Visit visit) {
    for (int sum = 0; sum < extent.width() + extent.height() - 1; ++sum) {
        for (int x = std::max(0, sum - extent.height() + 1); x <= sum && x < extent.width(); ++x) {
            visit(extent.low + Coord{x, sum - x});
        }
    }
}

// Calls visit(cell) for each cell, from the back to the front.
template <typename Visit>
void in_drawing_order(const Map& map, Visit visit) {
    const Geometry& geometry = map.geometry;
    const Rect& extent = geometry.extent;
    if (geometry.is_isometric) {
        along_diagonals(extent, visit);
        return;
    }
    // Of staggered columns, the raised ones come first.
    const int passes = geometry.stagger == Stagger::Columns ? 2 : 1;
    for (int pass = 0; pass < extent.height() * passes; ++pass) {
        const int step = pass / passes;
        const int row = map.upwards ? extent.height() - 1 - step : step;
        for (int column = 0; column < extent.width(); ++column) {
            const Coord cell =
                extent.low + Coord{map.leftwards ? extent.width() - 1 - column : column, row};
            if (passes == 1 || geometry.is_shifted(cell) == (pass % 2 == 1)) {
                visit(cell);
            }
        }
    }
}

}  // namespace

// The uses are sorted into strips of rows, so that a window need not look at them all.
class RasterBuilder::Raster final : public PixelSource {
public:
    Raster(const Rect& clip, std::shared_ptr<const Sprites> sprites)
        : clip_(clip), sprites_(std::move(sprites)) {}

    // `box` is the part of the clip that the use covers. Returns how many strips it lies in.
    int add(SpriteUse use, const Rect& box) {
        bounds_ = bounds_ | box;
        for (int strip = strip_at(box.low.y); strip <= strip_at(box.high.y); ++strip) {
            strips_[strip].push_back(use);
        }
        return strip_at(box.high.y) - strip_at(box.low.y) + 1;
    }

    const Rect& bounds() const override { return bounds_; }

    void paint(const PixelWindow& window) const override {
        const Rect box = window.box & bounds_;
        if (box.empty()) {
            return;
        }
        const auto end = strips_.upper_bound(strip_at(box.high.y));
        for (auto strip = strips_.lower_bound(strip_at(box.low.y)); strip != end; ++strip) {
            const Coord corner = clip_.low + Coord{0, strip->first * kStripRows};
            const PixelWindow part = window.part(box & Rect::at(corner, clip_.width(), kStripRows));
            for (const SpriteUse& use : strip->second) {
                use.sprite->paint(use.origin.x, use.origin.y, part);
            }
        }
    }

private:
    int strip_at(int y) const { return (y - clip_.low.y) / kStripRows; }

    Rect clip_;
    Rect bounds_;
    std::shared_ptr<const Sprites> sprites_;
    std::map<int, std::vector<SpriteUse>> strips_;  // Each is in drawing order.
};

void RasterBuilder::add(const PlacedMap& placed, const MapLayer& layer) {
    Appearance appearance = layer.appearance;
    appearance.offset = appearance.offset + placed.at;
    std::visit([&](const auto& content) { add_content(placed.map, content, appearance); },
               layer.content);
}

std::shared_ptr<const PixelSource> RasterBuilder::take() {
    return std::exchange(raster_, nullptr);
}

void RasterBuilder::add_content(const Map& map, const TileLayer& cells,
                                const Appearance& appearance) {
    const Geometry& geometry = map.geometry;
    const Point size{1.0 * geometry.width, 1.0 * geometry.height};
    std::unordered_map<Gid, SpriteUse> known;
    in_drawing_order(map, [&](Coord cell) {
        const Gid gid = cells.gids[geometry.extent.index(cell)];
        if ((gid & kTileIdMask) == kEmptyCell) {
            return;
        }
        const auto [entry, is_new] = known.try_emplace(gid);
        if (is_new) {
            const MapTile tile = map.tile(gid, time_);
            Pose pose = tile_pose(tile, gid, tile.tileset.fits_cell ? size : tile.art.size(),
                                  geometry.has_hexagons());
            pose.middle = pose.middle + appearance.offset;
            entry->second = sprite_for(tile.art, pose, appearance);
        }
        const Rect box = pixels_under(geometry.box(cell));
        put({entry->second.sprite, entry->second.origin + Coord{box.low.x, box.end().y}});
    });
}

void RasterBuilder::add_content(const Map& map, const ObjectLayer& objects,
                                const Appearance& appearance) {
    for (const Object& object : objects.list) {
        if (object.shape != ObjectShape::Tile || !object.visible) {
            continue;
        }
        const MapTile tile = map.tile(object.gid, time_);
        const Point anchor = map.anchor_of(tile.tileset);
        const Pose upright = tile_pose(tile, object.gid, object.size, false);
        const Point bottom_left{-anchor.x * object.size.x, (1 - anchor.y) * object.size.y};
        const Pose pose{rotated(upright.across, object.rotation),
                        rotated(upright.down, object.rotation),
                        map.pixel_of(object, upright.middle + bottom_left) + appearance.offset};
        put(sprite_for(tile.art, pose,
                       {.opacity = appearance.opacity * object.opacity, .tint = appearance.tint}));
    }
}

void RasterBuilder::add_content(const Map& /*map*/, const ImageLayer& image,
                                const Appearance& appearance) {
    if (!image.art) {
        return;
    }
    const ImageRegion& art = *image.art;
    const Point size = art.size();
    const SpriteUse first =
        sprite_for(art, {{size.x, 0}, {0, size.y}, appearance.offset + size * 0.5}, appearance);
    const auto copies = [](bool repeats, int start, int step, int low, int high) {
        return repeats ? std::pair(low - step + (start - low) % step, high + step)
                       : std::pair(start, start + 1);
    };
    const auto [left, right] =
        copies(image.repeats_across, first.origin.x, art.width, clip_.low.x, clip_.end().x);
    const auto [top, bottom] =
        copies(image.repeats_down, first.origin.y, art.height, clip_.low.y, clip_.end().y);
    for (int y = top; y < bottom; y += art.height) {
        for (int x = left; x < right; x += art.width) {
            put({first.sprite, {x, y}});
        }
    }
}

// Finds or makes the sprite, which is shared by all uses that differ only by whole pixels.
RasterBuilder::SpriteUse RasterBuilder::sprite_for(const ImageRegion& art, Pose pose,
                                                   const Appearance& appearance) {
    const Rect origin = pixels_under({pose.middle, pose.middle});
    pose.middle = pose.middle - pixel_corner(origin.low);
    const auto number = [](Color color) { return 1.0 * to_pixel(color); };
    const SpriteKey key{
        art.image.get(),
        {1.0 * art.left, 1.0 * art.top, art.size().x, art.size().y,
         number(art.transparent_color.value_or(Color{.alpha = 0})), pose.across.x, pose.across.y,
         pose.down.x, pose.down.y, pose.middle.x, pose.middle.y,
         number(appearance.tint) + 1.0 / (1 + appearance.tint.alpha), appearance.opacity}};
    if (!sprites_->contains(key)) {
        const Box box = pose.bounds().widened(1);
        sprite_pixels_ += box.width() * box.height();
        if (!(sprite_pixels_ <= kMaxPixelsInImages)) {
            fail("the tiles, in all their sizes and turns, are over the limit of {}",
                 count_of(kMaxPixelsInImages, "pixel"));
        }
    }
    return {
        &sprites_->try_emplace(key, art, pose, appearance.tint, appearance.opacity).first->second,
        origin.low};
}

void RasterBuilder::put(SpriteUse use) {
    const Rect box = use.sprite->box().moved(use.origin) & clip_;
    if (!box.empty() && !raster_) {
        raster_ = std::make_shared<Raster>(clip_, sprites_);
    }
    use_count_ += box.empty() ? 1 : raster_->add(use, box);
    painted_pixels_ += box.empty() ? 0 : 1.0 * box.width() * box.height();
    if (use_count_ > kMaxCellsInLayers ||
        painted_pixels_ > kUncountedPixels + kMaxOverdraw * clip_.width() * clip_.height()) {
        fail("the map is over the limit of {} to draw, lying at most {} deep",
             count_of(kMaxCellsInLayers, "tile"), kMaxOverdraw);
    }
}

}  // namespace tw::tiled
