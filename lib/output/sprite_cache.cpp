#include "output/sprite_cache.hpp"

#include "output/cairo_context.hpp"

namespace tw {
namespace {

constexpr std::int64_t kMaxCachedSpritePixels = 1 << 18;
constexpr int kMaxCachedSpriteSide = 4096;
constexpr std::size_t kMaxCachedBytes = std::size_t{48} << 20;

}  // namespace

// Keeps only the runs of pixels that are not empty: a sprite of grid lines is nearly all gaps.
class SpriteCache::Sprite {
public:
    Sprite(const Stamp& stamp, const Box& bounds) : box_(pixels_under(stamp.placement(bounds))) {
        std::vector<Pixel> all(static_cast<std::size_t>(box_.width()) * box_.height());
        const PixelWindow drawn{all.data(), box_.width(), box_};
        draw_on(drawn, [&](CairoContext& context) { context.draw(stamp); });
        for (int y = box_.low.y; y <= box_.high.y; ++y) {
            keep_row({drawn.at(box_.low.x, y), drawn.at(box_.end().x, y)}, y);
        }
    }

    std::size_t bytes() const {
        return sizeof(Sprite) + runs_.size() * sizeof(Run) + pixels_.size() * sizeof(Pixel);
    }

    void draw(Coord origin, const PixelWindow& window) const {
        const Rect& box = window.box;
        auto run = std::ranges::lower_bound(runs_, box.low.y - origin.y, {}, &Run::y);
        for (; run != runs_.end() && origin.y + run->y <= box.high.y; ++run) {
            const int start = origin.x + run->x;
            const int end = std::min(start + run->length, box.end().x);
            Pixel* const row = window.at(box.low.x, origin.y + run->y);
            for (int x = std::max(start, box.low.x); x < end; ++x) {
                row[x - box.low.x] = over(pixels_[run->first + x - start], row[x - box.low.x]);
            }
        }
    }

private:
    struct Run {
        int x;
        int y;
        int length;
        int first;  // In pixels_.
    };

    void keep_row(std::span<const Pixel> row, int y) {
        const auto is_inked = [](Pixel pixel) { return pixel != 0; };
        auto start = std::ranges::find_if(row, is_inked);
        while (start != row.end()) {
            const auto end = std::find_if_not(start, row.end(), is_inked);
            runs_.push_back({box_.low.x + static_cast<int>(start - row.begin()), y,
                             static_cast<int>(end - start), static_cast<int>(pixels_.size())});
            pixels_.insert(pixels_.end(), start, end);
            start = std::find_if(end, row.end(), is_inked);
        }
    }

    Rect box_;
    std::vector<Run> runs_;
    std::vector<Pixel> pixels_;
};

bool is_worth_caching(const Rect& size) {
    return std::max(size.width(), size.height()) <= kMaxCachedSpriteSide &&
           size.area() <= kMaxCachedSpritePixels;
}

void SpriteCache::draw(const Stamp& stamp, const Box& bounds, Snapping snapping,
                       const PixelWindow& window) {
    const Point at = snapped(stamp.placement.offset, snapping);
    const Coord origin = pixels_under({at, at}).low;
    const Stamp shifted{stamp.drawing, {stamp.placement.scale, at - pixel_corner(origin)}};
    find(shifted, bounds)->draw(origin, window);
}

// A sprite depends on nothing but its key, so neither a race to make it nor forgetting it can
// change the picture.
std::shared_ptr<const SpriteCache::Sprite> SpriteCache::find(const Stamp& stamp,
                                                             const Box& bounds) {
    const Transform& placement = stamp.placement;
    const Key key{stamp.drawing.get(), placement.scale, placement.offset.x, placement.offset.y};
    std::unique_lock lock(mutex_);
    if (const auto found = sprites_.find(key); found != sprites_.end()) {
        return found->second;
    }
    lock.unlock();
    auto sprite = std::make_shared<const Sprite>(stamp, bounds);
    lock.lock();
    if (bytes_ > kMaxCachedBytes) {
        sprites_.clear();
        bytes_ = 0;
    }
    bytes_ += sprite->bytes();
    sprites_.emplace(key, sprite);
    return sprite;
}

}  // namespace tw
