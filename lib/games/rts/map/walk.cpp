#include "games/rts/map/walk.hpp"

namespace tw::rts {
namespace {

std::size_t most_reached(const Extent& extent, std::size_t origins, int most_steps) {
    const std::size_t across = 2 * std::min(most_steps, kLongestSide) + 1;
    return std::min(origins * across * across, origins + extent.area());
}

}  // namespace

Walk::Walk(const Land& land, Square from, Ground hardest, int most_steps)
    : Walk(land, std::span(&from, 1), hardest, most_steps) {}

Walk::Walk(const Land& land, std::span<const Square> from, Ground hardest, int most_steps)
    : steps_(land.extent()), reached_(most_reached(land.extent(), from.size(), most_steps)) {
    constexpr int kOpen = -1;
    constexpr int kClosed = -2;
    std::ranges::transform(land.ground.all(), steps_.all().begin(),
                           [=](Ground ground) { return ground <= hardest ? kOpen : kClosed; });
    const int stride = land.extent().stride();
    std::size_t count = 0;
    for (const Square square : from) {
        reached_[count++] = land.extent().spot(square);
        steps_[square] = 0;
    }
    for (std::size_t next = 0; next < count && steps_[reached_[next]] < most_steps; ++next) {
        const Spot spot = reached_[next];
        const int further = steps_[spot] + 1;
        for (const Spot neighbor : {spot + 1, spot - 1, spot + stride, spot - stride}) {
            if (steps_[neighbor] == kOpen) {
                steps_[neighbor] = further;
                reached_[count++] = neighbor;
            }
        }
    }
    reached_.resize(count);
}

int Walk::steps_beside(Square square) const {
    int fewest = kNoWay;
    for (const Square side : kSides) {
        fewest = std::min(fewest, steps(square + side));
    }
    return fewest;
}

std::span<const Spot> Walk::reached_between(int fewest, int most) const {
    const auto steps_to = [&](Spot spot) { return steps_[spot]; };
    return {std::ranges::lower_bound(reached_, fewest, {}, steps_to),
            std::ranges::upper_bound(reached_, most, {}, steps_to)};
}

}  // namespace tw::rts
