#include "formats/tiled/transformed_sprite.hpp"

namespace tw::tiled {
namespace {

// Just short of a half, so that a tie goes the way that it does in Tiled.
constexpr double kPixelMiddle = 0.499999;

// Tiled takes opacity in 256ths, and then rounds it down to 255ths.
std::uint8_t opacity_alpha(double opacity) {
    constexpr int kSteps = 256;
    return static_cast<std::uint8_t>(static_cast<int>(opacity * kSteps) * Color::kFull / kSteps);
}

// As over(scale_channels(top, alpha), bottom), but rounded only once, as Tiled rounds.
Pixel blend_with_opacity(Pixel top, Pixel bottom, Pixel alpha) {
    constexpr Pixel kFull = Color::kFull;
    constexpr Pixel kWhole = kFull * kFull;
    const Pixel rest = kWhole - alpha_of(top) * alpha;
    const auto channel = [&](unsigned shift) {
        const Pixel sum = (top >> shift & kFull) * alpha * kFull + (bottom >> shift & kFull) * rest;
        return (sum + kWhole / 2) / kWhole;
    };
    return pack_pixel(channel(kAlphaShift), channel(kRedShift), channel(kGreenShift), channel(0));
}

}  // namespace

Box Pose::bounds() const {
    return box_around(
        middle, {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)});
}

TransformedSprite::TransformedSprite(const ImageRegion& art, const Pose& pose, Color tint,
                                     double opacity)
    : box_(pixels_under(pose.bounds())), alpha_(opacity_alpha(opacity)) {
    const double determinant = cross(pose.across, pose.down);
    pixels_.reserve(static_cast<std::size_t>(box_.width()) * box_.height());
    for (int y = box_.low.y; y <= box_.high.y; ++y) {
        for (int x = box_.low.x; x <= box_.high.x; ++x) {
            const Point offset = Point{x + kPixelMiddle, y + kPixelMiddle} - pose.middle;
            const double column = (cross(offset, pose.down) / determinant + 0.5) * art.width;
            const double row = (cross(pose.across, offset) / determinant + 0.5) * art.height;
            const bool inside = column >= 0 && column < art.width && row >= 0 && row < art.height;
            const Color color = inside ? art.at(static_cast<int>(column), static_cast<int>(row))
                                       : Color{.alpha = 0};
            pixels_.push_back(to_pixel(multiply_colors(color, tint)));
            is_opaque_ = is_opaque_ && alpha_of(pixels_.back()) == Color::kFull;
        }
    }
}

void TransformedSprite::paint(int x, int y, const PixelWindow& window) const {
    const Rect whole = box_.moved({x, y});
    const Rect visible = whole & window.box;
    if (visible.empty()) {
        return;
    }
    for (int row = visible.low.y; row <= visible.high.y; ++row) {
        const Pixel* source = &pixels_[whole.index({visible.low.x, row})];
        Pixel* target = window.at(visible.low.x, row);
        if (alpha_ < Color::kFull) {
            std::transform(source, source + visible.width(), target, target,
                           [this](Pixel top, Pixel bottom) {
                               return blend_with_opacity(top, bottom, alpha_);
                           });
        } else if (is_opaque_) {
            std::copy_n(source, visible.width(), target);
        } else {
            std::transform(source, source + visible.width(), target, target, over);
        }
    }
}

}  // namespace tw::tiled
