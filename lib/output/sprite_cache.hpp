// Drawings as ready pixels. A board uses few drawings many times, and copying is far quicker than
// drawing. Any number of threads may share one cache.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "scene/pixel_window.hpp"
#include "scene/scene.hpp"

namespace tw {

// Returns false for a drawing so large that it is better drawn afresh each time.
bool is_worth_caching(const Rect& size);

class SpriteCache {
public:
    // `bounds` are those of the drawing.
    void draw(const Stamp& stamp, const Box& bounds, Snapping snapping, const PixelWindow& window);

private:
    class Sprite;

    // The drawing, its scale, and how far into a pixel its origin lies.
    using Key = std::tuple<const Drawing*, double, double, double>;

    std::shared_ptr<const Sprite> find(const Stamp& stamp, const Box& bounds);

    std::mutex mutex_;
    std::map<Key, std::shared_ptr<const Sprite>> sprites_;
    std::size_t bytes_ = 0;
};

}  // namespace tw
