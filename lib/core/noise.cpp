#include "core/noise.hpp"

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr unsigned kFractionBits = 16;
constexpr std::int64_t kOne = Noise::kAmplitude;

struct Gradient {
    std::int64_t x;
    std::int64_t y;
};

// Eight directions of length 13, none along an axis, where it would show as straight lines.
constexpr std::int64_t kGradientLength = 13;
constexpr std::array<Gradient, 8> kGradients = {
    {{12, 5}, {5, 12}, {-5, 12}, {-12, 5}, {-12, -5}, {-5, -12}, {5, -12}, {12, -5}}};

// Blends with a weight that starts and ends flat, which hides the cells.
std::int64_t blend(std::int64_t from, std::int64_t to, std::int64_t fraction) {
    const std::int64_t weight = fraction * fraction / kOne * (3 * kOne - 2 * fraction) / kOne;
    return from + (to - from) * weight / kOne;
}

// Gradient noise with cells of side kOne.
std::int64_t octave(std::uint64_t key, std::int64_t x, std::int64_t y) {
    const std::int64_t across = x & (kOne - 1);
    const std::int64_t down = y & (kOne - 1);
    const auto slope = [&](std::int64_t right, std::int64_t below) {
        const std::uint64_t column = mix_bits(key + (x >> kFractionBits) + right);
        const std::uint64_t corner = mix_bits(column + (y >> kFractionBits) + below);
        const Gradient& gradient = kGradients[corner % kGradients.size()];
        return gradient.x * (across - right * kOne) + gradient.y * (down - below * kOne);
    };
    const std::int64_t top = blend(slope(0, 0), slope(1, 0), across);
    const std::int64_t bottom = blend(slope(0, 1), slope(1, 1), across);
    return blend(top, bottom, down) / kGradientLength;
}

}  // namespace

Noise::Noise(Random& random, std::int64_t wavelength, std::int64_t finest)
    : key_(random.next()),
      wavelength_(std::max<std::int64_t>(wavelength, 1)),
      finest_(std::clamp<std::int64_t>(finest, 1, wavelength_)) {}

std::int64_t Noise::at(std::int64_t x, std::int64_t y) const {
    std::int64_t sum = 0;
    std::uint64_t key = key_;
    x = x * kOne / wavelength_;
    y = y * kOne / wavelength_;
    for (std::int64_t frequency = 1; wavelength_ / frequency >= finest_; frequency *= 2) {
        // Each octave is shifted, or all would be zero at the same corners.
        key = mix_bits(key);
        const auto shift_x = static_cast<std::int64_t>(key % kOne);
        const auto shift_y = static_cast<std::int64_t>((key >> kFractionBits) % kOne);
        sum += octave(key, x * frequency + shift_x, y * frequency + shift_y) / frequency;
    }
    return std::clamp(sum, -kAmplitude, kAmplitude);
}

}  // namespace tw
