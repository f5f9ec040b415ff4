// A value for each square of a rectangular map, stored in one flat array.
//
// A margin of spare squares surrounds the map, so code that reads a square's surroundings needs no
// bounds check.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/rect.hpp"

namespace tw {

// A position in a plane's array. It is valid in every plane that has the same layout.
using PlaneIndex = int;

// The size of a plane and its margin, which converts between coordinates and indices.
class PlaneLayout {
public:
    PlaneLayout(int width, int height, int margin)
        : width_(width),
          height_(height),
          margin_(margin),
          stride_(width + 2 * margin),
          reciprocal_((std::int64_t{1} << kReciprocalBits) / stride_ + 1) {
        assert(std::int64_t{stride_} * size() < std::int64_t{1} << kReciprocalBits);
    }

    // These describe the map without its margin. last() is its bottom right square.
    int width() const { return width_; }
    int height() const { return height_; }
    int area() const { return width_ * height_; }
    Coord last() const { return {width_ - 1, height_ - 1}; }
    Rect bounds() const { return {{0, 0}, last()}; }
    bool contains(Coord square) const { return bounds().contains(square); }
    Rect clip(Rect rect) const { return rect & bounds(); }

    // The lengths of one row and of the whole array, with the margin.
    int stride() const { return stride_; }
    int size() const { return stride_ * (height_ + 2 * margin_); }

    // What must be added to an index to move by `offset`.
    int shift(Coord offset) const { return offset.y * stride_ + offset.x; }
    PlaneIndex index_of(Coord square) const { return shift(square + Coord{margin_, margin_}); }

    Coord coord_of(PlaneIndex index) const {
        const auto row = static_cast<int>((index * reciprocal_) >> kReciprocalBits);
        return {index - row * stride_ - margin_, row - margin_};
    }

    // The square's tile number in a project's layers, which have no margin.
    int tile_of(Coord square) const { return square.y * width_ + square.x; }

private:
    // Dividing by the stride is done by multiplying, which is exact while stride * size < 2^40.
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
    explicit Plane(const PlaneLayout& layout, Value everywhere = {})
        : layout_(layout), values_(layout.size(), everywhere) {}

    Plane(const PlaneLayout& layout, Value inside, Value in_margin) : Plane(layout, in_margin) {
        for (int y = 0; y < layout.height(); ++y) {
            std::ranges::fill(row(y), inside);
        }
    }

    const PlaneLayout& layout() const { return layout_; }

    // The square must be on the map or in the margin.
    Value& operator[](PlaneIndex index) { return values_[index]; }
    const Value& operator[](PlaneIndex index) const { return values_[index]; }
    Value& operator[](Coord square) { return values_[layout_.index_of(square)]; }
    const Value& operator[](Coord square) const { return values_[layout_.index_of(square)]; }

    // One row of the map, without the margin.
    std::span<Value> row(int y) { return all().subspan(layout_.index_of({0, y}), layout_.width()); }
    std::span<const Value> row(int y) const {
        return all().subspan(layout_.index_of({0, y}), layout_.width());
    }

    // The whole array, with the margin.
    std::span<Value> all() { return values_; }
    std::span<const Value> all() const { return values_; }

private:
    PlaneLayout layout_;
    std::vector<Value> values_;
};

// Sets each value of `result` to combine() of the two at the same index. The compiler vectorizes
// this if `combine` has no branches, which it would not do with std::ranges::transform.
template <typename First, typename Second, typename Result, typename Combine>
void combine_planes(const Plane<First>& first, const Plane<Second>& second, Plane<Result>& result,
                    Combine combine) {
    assert(first.all().size() == second.all().size() && first.all().size() == result.all().size());
    std::transform(first.all().begin(), first.all().end(), second.all().begin(),
                   result.all().begin(), combine);
}

}  // namespace tw
