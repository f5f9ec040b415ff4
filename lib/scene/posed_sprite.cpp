#include "scene/posed_sprite.hpp"

namespace tw {
namespace {

// Just short of a half, so that a tie goes the way that it does in Tiled.
constexpr double kPixelMiddle = 0.499999;

// Tiled takes opacity in 256ths, and then rounds it down to 255ths.
std::uint8_t opacity_share(double opacity) {
    constexpr int kSteps = 256;
    return static_cast<std::uint8_t>(static_cast<int>(opacity * kSteps) * Color::kFull / kSteps);
}

// As over(dimmed(top, share), bottom), but rounded only once, as Tiled rounds.
Pixel faintly_over(Pixel top, Pixel bottom, Pixel share) {
    constexpr Pixel kFull = Color::kFull;
    constexpr Pixel kWhole = kFull * kFull;
    const Pixel rest = kWhole - alpha_of(top) * share;
    const auto channel = [&](unsigned shift) {
        const Pixel sum = (top >> shift & kFull) * share * kFull + (bottom >> shift & kFull) * rest;
        return (sum + kWhole / 2) / kWhole;
    };
    return pack_pixel(channel(kAlphaShift), channel(kRedShift), channel(kGreenShift), channel(0));
}

}  // namespace

Box Pose::bounds() const {
    return box_around(
        middle, {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)});
}

PosedSprite::PosedSprite(const tiled::Cutout& art, const Pose& pose, Color tint, double opacity)
    : box_(pixels_under(pose.bounds())), share_(opacity_share(opacity)) {
    const double area = cross(pose.across, pose.down);
    pixels_.reserve(static_cast<std::size_t>(box_.width()) * box_.height());
    for (int y = box_.top; y < box_.bottom; ++y) {
        for (int x = box_.left; x < box_.right; ++x) {
            const Point way = Point{x + kPixelMiddle, y + kPixelMiddle} - pose.middle;
            const double column = (cross(way, pose.down) / area + 0.5) * art.width;
            const double row = (cross(pose.across, way) / area + 0.5) * art.height;
            const bool inside = column >= 0 && column < art.width && row >= 0 && row < art.height;
            const Color color = inside ? art.at(static_cast<int>(column), static_cast<int>(row))
                                       : Color{.alpha = 0};
            pixels_.push_back(to_pixel(multiplied(color, tint)));
            is_opaque_ = is_opaque_ && alpha_of(pixels_.back()) == Color::kFull;
        }
    }
}

void PosedSprite::paint(int x, int y, const PixelWindow& window) const {
    const PixelBox whole = box_.moved(x, y);
    const PixelBox shown = whole & window.box;
    if (shown.empty()) {
        return;
    }
    for (int row = shown.top; row < shown.bottom; ++row) {
        const Pixel* source = &pixels_[static_cast<std::size_t>(row - whole.top) * whole.width() +
                                       (shown.left - whole.left)];
        Pixel* target = window.at(shown.left, row);
        if (share_ < Color::kFull) {
            std::transform(
                source, source + shown.width(), target, target,
                [this](Pixel top, Pixel bottom) { return faintly_over(top, bottom, share_); });
        } else if (is_opaque_) {
            std::copy_n(source, shown.width(), target);
        } else {
            std::transform(source, source + shown.width(), target, target, over);
        }
    }
}

}  // namespace tw
