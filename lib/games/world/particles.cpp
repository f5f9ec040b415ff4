#include "games/world/particles.hpp"

#include <numbers>

namespace tw::world {
namespace {

// Lengths are in screen units, and times in ticks.
struct Emitter {
    int count;
    Color color;
    double speed;
    double degrees;
    int life;
    double radius;
    double gravity;
};

// By Particle.
constexpr std::array<Emitter, kParticles.size()> kEmitters = {{
    {15, rgb(0xffd54f), 3, 360, 20, 3, 0.1},
    {25, rgb(0xff4444), 2, 360, 30, 4, -0.05},
    {12, rgb(0x4fc3f7), 4, 144, 25, 3, 0.15},
    {20, rgb(0x66bb6a), 1, 360, 40, 5, -0.02},
    {8, rgb(0xffeb3b), 6, 54, 10, 2, 0},
    {15, rgb(0x81c784), 1.5, 360, 35, 4, -0.08},
    {30, rgb(0x9e9e9e), 5, 360, 25, 3, 0.2},
}};

// A film stores each look of a thing, so particles fade and shrink in a few steps.
constexpr int kFadingSteps = 3;
constexpr int kSizeSteps = 3;

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// Returns one of `steps` evenly spaced numbers from 0.5 to 1.
double factor_from(Random& random, int steps) {
    return 0.5 + 0.5 * random.below(steps) / (steps - 1);
}

}  // namespace

std::vector<Thing> particles_of(const ParticleBurst& burst, std::int64_t tick, int units_per_cell) {
    const Emitter& emitter = kEmitters[static_cast<int>(burst.particle)];
    const auto age = static_cast<double>(tick - burst.tick);
    std::vector<Thing> things;
    if (age >= emitter.life) {
        return things;
    }
    const double left = std::ceil((1 - age / emitter.life) * kFadingSteps) / kFadingSteps;
    const Color color = rgb(color_number(emitter.color),
                            static_cast<std::uint8_t>(std::lround(Color::kFull * left)));
    const Point origin{in_cells(burst.at.x + kPlayerHalfWidth),
                       in_cells(burst.at.y + kPlayerHalfHeight)};
    Random random(burst.number);
    for (int index = 0; index < emitter.count; ++index) {
        const double angle = (1.0 * random.below(Random::kCertain) / Random::kCertain - 0.5) *
                             emitter.degrees * kRadiansPerDegree;
        const double flown = emitter.speed * factor_from(random, Random::kCertain) * age;
        const double diameter = round_decimal(
            2 * emitter.radius * factor_from(random, kSizeSteps) * left / units_per_cell, 2);
        const Point offset{flown * std::sin(angle),
                           emitter.gravity * age * (age - 1) / 2 - flown * std::cos(angle)};
        if (diameter > 0) {
            things.push_back({.kind = fmt::format("{}particle", kThingPrefix),
                              .at = origin + offset * (1.0 / units_per_cell),
                              .size = {diameter, diameter},
                              .id = index,
                              .color = color});
        }
    }
    return things;
}

}  // namespace tw::world
