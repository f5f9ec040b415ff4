#include "games/rts/rules/tie_breaker.hpp"

#include <bit>
#include <cassert>

#include "core/ranges.hpp"

namespace tw::rts {
namespace {

int slot_of(Dihedral transform) {
    return int{transform.transpose} << 2 | int{transform.flip_y} << 1 | int{transform.flip_x};
}

// The offsets within kMaxRadius, shortest first, under each transform.
struct Discs {
    Discs() {
        std::vector<Coord> plain = squares_in(Rect::around({}, kMaxRadius));
        std::ranges::sort(plain, {}, [](Coord offset) {
            return std::tuple(length_squared(offset), -offset.x, -offset.y);
        });
        for (int radius = 0; radius <= kMaxRadius; ++radius) {
            sizes[radius] = std::ranges::count_if(
                plain, [&](Coord offset) { return is_within(offset, radius); });
        }
        for (int number = 0; number < Dihedral::kCount; ++number) {
            const Dihedral transform = Dihedral::numbered(number);
            offsets[slot_of(transform)] = map_to_vector(plain, transform);
        }
    }

    std::array<std::vector<Coord>, Dihedral::kCount> offsets;  // By slot_of().
    std::array<std::size_t, kMaxRadius + 1> sizes{};           // By radius.
};

}  // namespace

TieBreaker::TieBreaker(Dihedral transform) : transform_(transform) {
    std::ranges::transform(kNeighborOffsets, directions_.begin(),
                           [&](Coord step) { return direction_of(transform(step)); });
    for (unsigned own = 1, steps = 0; own < own_orders_.size(); ++own) {
        // A Gray code visits every set by changing one member at a time.
        steps ^= 1U << directions_[std::countr_zero(own)];
        own_orders_[steps] = static_cast<StepSet>(own ^ own >> 1U);
    }
}

std::int64_t TieBreaker::rank(Coord offset) const {
    constexpr std::int64_t kSpan = std::int64_t{8} * kMaxSide;
    const Coord own = transform_.inverse()(offset);
    return (length_squared(offset) * kSpan + own.y) * kSpan + own.x;
}

std::span<const Coord> TieBreaker::disc(int radius, Dihedral transform) {
    assert(radius <= kMaxRadius);
    static const Discs discs;
    return std::span(discs.offsets[slot_of(transform)]).first(discs.sizes[radius]);
}

}  // namespace tw::rts
