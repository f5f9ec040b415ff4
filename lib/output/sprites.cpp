#include "output/sprites.hpp"

#include "output/cairo_context.hpp"

namespace tw {
namespace {

constexpr std::int64_t kMostSpritePixels = 1 << 18;
constexpr int kLongestSpriteSide = 4096;
constexpr std::size_t kMostCachedBytes = std::size_t{48} << 20;

}  // namespace

// Keeps only the runs of pixels that are not empty: a sprite of grid lines is nearly all gaps.
class SpriteCache::Sprite {
public:
    Sprite(const Stamp& stamp, const Box& bounds) : box_(pixels_under(stamp.placement(bounds))) {
        std::vector<Pixel> all(static_cast<std::size_t>(box_.width()) * box_.height());
        const Surface surface = surface_over(all.data(), box_.width(), box_.height(), box_.width());
        CairoContext context(surface.get());
        context.within({1, box_.corner() * -1}, [&] { context.draw(stamp); });
        context.check();
        cairo_surface_flush(surface.get());
        const PixelWindow drawn{all.data(), box_.width(), box_};
        for (int y = box_.top; y < box_.bottom; ++y) {
            keep_row({drawn.at(box_.left, y), drawn.at(box_.right, y)}, y);
        }
    }

    std::size_t bytes() const {
        return sizeof(Sprite) + runs_.size() * sizeof(Run) + pixels_.size() * sizeof(Pixel);
    }

    // With its origin at that pixel.
    void draw(int origin_x, int origin_y, const PixelWindow& window) const {
        const PixelBox& box = window.box;
        auto run = std::ranges::lower_bound(runs_, box.top - origin_y, {}, &Run::y);
        for (; run != runs_.end() && origin_y + run->y < box.bottom; ++run) {
            const int start = origin_x + run->x;
            const int end = std::min(start + run->length, box.right);
            Pixel* const row = window.at(box.left, origin_y + run->y);
            for (int x = std::max(start, box.left); x < end; ++x) {
                row[x - box.left] = over(pixels_[run->first + x - start], row[x - box.left]);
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
            runs_.push_back({box_.left + static_cast<int>(start - row.begin()), y,
                             static_cast<int>(end - start), static_cast<int>(pixels_.size())});
            pixels_.insert(pixels_.end(), start, end);
            start = std::find_if(end, row.end(), is_inked);
        }
    }

    PixelBox box_;
    std::vector<Run> runs_;
    std::vector<Pixel> pixels_;
};

bool suits_sprite(const PixelBox& size) {
    return std::max(size.width(), size.height()) <= kLongestSpriteSide &&
           std::int64_t{size.width()} * size.height() <= kMostSpritePixels;
}

void SpriteCache::draw(const Stamp& stamp, const Box& bounds, Placing placing,
                       const PixelWindow& window) {
    const Point at = snapped(stamp.placement.offset, placing);
    const PixelBox origin = pixels_under({at, at});
    const Stamp shifted{stamp.drawing, {stamp.placement.scale, at - origin.corner()}};
    find(shifted, bounds)->draw(origin.left, origin.top, window);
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
    if (bytes_ > kMostCachedBytes) {
        sprites_.clear();
        bytes_ = 0;
    }
    bytes_ += sprite->bytes();
    sprites_.emplace(key, sprite);
    return sprite;
}

}  // namespace tw
