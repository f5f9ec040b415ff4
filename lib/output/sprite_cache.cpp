#include "output/sprite_cache.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "output/cairo_context.hpp"

namespace tw {
namespace {

constexpr std::int64_t kMaxCachedSpritePixels = 1 << 18;
constexpr int kMaxCachedSpriteSide = 4096;
constexpr std::size_t kMaxCachedBytes = std::size_t{48} << 20;

constexpr int kRunLength = 4;
using RunPixels = std::array<Pixel, kRunLength>;

// Does over() to all pixels of a run at once.
void paint_whole_run(const RunPixels& run, Pixel* target) {
    using Pixels [[gnu::vector_size(sizeof run)]] = Pixel;
    using Channels [[gnu::vector_size(sizeof run)]] = std::uint16_t;
    constexpr Pixel kEveryOther = 0x00ff00ff;
    constexpr std::uint16_t kHalf = 0x80;
    const auto top = std::bit_cast<Pixels>(run);
    const Pixels clear = ~top >> kAlphaShift;
    const auto share = std::bit_cast<Channels>(clear | clear << kRedShift);
    const auto scaled = [&](Pixels pixels) {
        const Channels product = std::bit_cast<Channels>(pixels & kEveryOther) * share + kHalf;
        return std::bit_cast<Pixels>((product + (product >> kChannelBits)) >> kChannelBits);
    };
    Pixels bottom;
    std::memcpy(&bottom, target, sizeof bottom);
    bottom = top + (scaled(bottom) | scaled(bottom >> kChannelBits) << kChannelBits);
    std::memcpy(target, &bottom, sizeof bottom);
}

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

    std::size_t bytes() const { return sizeof(Sprite) + runs_.size() * sizeof(Run); }

    void draw(Coord origin, const PixelWindow& whole) const {
        const PixelWindow window{whole.first, whole.stride,
                                 whole.box.moved((origin + box_.low) * -1)};
        const Rect& box = window.box;
        auto run = std::ranges::lower_bound(runs_, box.low.y, {}, &Run::y);
        for (; run != runs_.end() && run->y <= box.high.y; ++run) {
            if (run->x >= box.low.x && run->x + kRunLength <= box.end().x) {
                paint_whole_run(run->pixels, window.at(run->x, run->y));
                continue;
            }
            const int end = std::min(run->x + kRunLength, box.end().x);
            for (int x = std::max<int>(run->x, box.low.x); x < end; ++x) {
                *window.at(x, run->y) = over(run->pixels[x - run->x], *window.at(x, run->y));
            }
        }
    }

private:
    // It is placed from the corner of the sprite's box.
    struct Run {
        std::int16_t x = 0;
        std::int16_t y = 0;
        RunPixels pixels{};
    };

    void keep_row(std::span<const Pixel> row, int y) {
        for (int x = 0; x < std::ssize(row);) {
            if (row[x] == 0) {
                ++x;
                continue;
            }
            Run& run = runs_.emplace_back(
                Run{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y - box_.low.y)});
            std::copy_n(&row[x], std::min<std::ptrdiff_t>(kRunLength, std::ssize(row) - x),
                        run.pixels.begin());
            x += kRunLength;
        }
    }

    Rect box_;
    std::vector<Run> runs_;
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
