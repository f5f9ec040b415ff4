#include "games/rts/rules/bearing.hpp"

namespace tw::rts {

Bearing::Bearing(Turn turn) : turn_(turn) {
    std::ranges::transform(kNeighbors, ways_.begin(),
                           [&](Square step) { return way_of(turn(step)); });
}

std::int64_t Bearing::rank(Square offset) const {
    constexpr std::int64_t kSpan = std::int64_t{8} * kLongestSide;
    const Square own = turn_.inverse()(offset);
    return (squared(offset) * kSpan + own.y) * kSpan + own.x;
}

std::span<const Square> Bearing::disc(int radius) {
    static const std::vector<Square> offsets = [] {
        std::vector<Square> all;
        Block::around({}, kFarthestLook).for_each([&](Square offset) { all.push_back(offset); });
        std::ranges::sort(all, {}, [](Square offset) {
            return std::tuple(squared(offset), -offset.x, -offset.y);
        });
        return all;
    }();
    return {offsets.begin(), std::ranges::upper_bound(offsets, squared(radius), {},
                                                      [](Square way) { return squared(way); })};
}

}  // namespace tw::rts
