#include "games/rts/rules/tie_breaker.hpp"

namespace tw::rts {

TieBreaker::TieBreaker(Dihedral transform) : transform_(transform) {
    std::ranges::transform(kNeighborOffsets, directions_.begin(),
                           [&](Coord step) { return direction_of(transform(step)); });
}

std::int64_t TieBreaker::rank(Coord offset) const {
    constexpr std::int64_t kSpan = std::int64_t{8} * kMaxSide;
    const Coord own = transform_.inverse()(offset);
    return (length_squared(offset) * kSpan + own.y) * kSpan + own.x;
}

std::span<const Coord> TieBreaker::disc(int radius) {
    assert(radius <= kMaxRadius);
    static const std::vector<Coord> offsets = [] {
        std::vector<Coord> all = squares_in(Rect::around({}, kMaxRadius));
        std::ranges::sort(all, {}, [](Coord offset) {
            return std::tuple(length_squared(offset), -offset.x, -offset.y);
        });
        return all;
    }();
    return {offsets.begin(),
            std::ranges::upper_bound(offsets, radius * radius, {},
                                     [](Coord offset) { return length_squared(offset); })};
}

}  // namespace tw::rts
