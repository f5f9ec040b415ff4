// A value for each square of a map, in one flat array.
//
// A margin of spare squares surrounds the map, so looking about near the edge needs no check.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "games/rts/map/square.hpp"
#include "grid/bit_grid.hpp"

namespace tw::rts {

// How squares are numbered. Planes of one extent share their spots.
class Extent {
public:
    Extent(int width, int height, int margin)
        : width_(width),
          height_(height),
          margin_(margin),
          stride_(width + 2 * margin),
          reciprocal_((std::int64_t{1} << kReciprocalBits) / stride_ + 1) {}

    int width() const { return width_; }
    int height() const { return height_; }
    int stride() const { return stride_; }
    int area() const { return width_ * height_; }
    int spot_count() const { return stride_ * (height_ + 2 * margin_); }
    Square last() const { return {width_ - 1, height_ - 1}; }
    Block whole() const { return {{0, 0}, last()}; }
    bool contains(Square square) const { return whole().contains(square); }

    // What must be added to a spot to move by `offset`.
    int shift(Square offset) const { return offset.y * stride_ + offset.x; }

    Spot spot(Square square) const { return shift(square + Square{margin_, margin_}); }

    Square square(Spot spot) const {
        const auto row = static_cast<int>((spot * reciprocal_) >> kReciprocalBits);
        return {spot - row * stride_ - margin_, row - margin_};
    }

    // The square's place in a project's layers.
    int tile(Square square) const { return square.y * width_ + square.x; }

private:
    // Dividing by the stride is done by multiplying, which is exact while stride * spots < 2^40.
    static constexpr int kReciprocalBits = 40;

    int width_;
    int height_;
    int margin_;
    int stride_;
    std::int64_t reciprocal_;
};

template <typename Value>
class Plane {
public:
    explicit Plane(const Extent& extent, Value everywhere = {})
        : extent_(extent), values_(extent.spot_count(), everywhere) {}

    Plane(const Extent& extent, Value inside, Value in_margin) : Plane(extent, in_margin) {
        for (int y = 0; y < extent.height(); ++y) {
            std::ranges::fill(row(y), inside);
        }
    }

    const Extent& extent() const { return extent_; }

    Value& operator[](Spot spot) { return values_[spot]; }
    const Value& operator[](Spot spot) const { return values_[spot]; }
    Value& operator[](Square square) { return values_[extent_.spot(square)]; }
    const Value& operator[](Square square) const { return values_[extent_.spot(square)]; }

    // Without the margin.
    std::span<Value> row(int y) { return all().subspan(extent_.spot({0, y}), extent_.width()); }
    std::span<const Value> row(int y) const {
        return all().subspan(extent_.spot({0, y}), extent_.width());
    }

    // With the margin.
    std::span<Value> all() { return values_; }
    std::span<const Value> all() const { return values_; }

private:
    Extent extent_;
    std::vector<Value> values_;
};

// Sets each value of `result` to combine() of those on its spot. The compiler does many at once if
// that has no branches, which it would not with std::ranges::transform and its two ends.
template <typename First, typename Second, typename Result, typename Combine>
void combine_planes(const Plane<First>& first, const Plane<Second>& second, Plane<Result>& result,
                    Combine combine) {
    std::transform(first.all().begin(), first.all().end(), second.all().begin(),
                   result.all().begin(), combine);
}

}  // namespace tw::rts
