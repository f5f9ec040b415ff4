#include "games/rts/map/distance_map.hpp"

namespace tw::rts {
namespace {

std::size_t max_reached(const PlaneLayout& layout, std::size_t origins, int max_steps) {
    const std::size_t across = 2 * std::min(max_steps, kMaxSide) + 1;
    return std::min(origins * across * across, origins + layout.area());
}

}  // namespace

// This is the generator's hottest loop, so it is not breadth_first(): its queue is sized once.

DistanceMap::DistanceMap(const Land& land, std::span<const Coord> from, TerrainKind last_passable,
                         int max_steps)
    : steps_(land.layout()), reached_(max_reached(land.layout(), from.size(), max_steps)) {
    constexpr int kOpen = -1;
    constexpr int kClosed = -2;
    std::ranges::transform(land.terrain.all(), steps_.all().begin(), [=](TerrainKind terrain) {
        return terrain <= last_passable ? kOpen : kClosed;
    });
    const int stride = land.layout().stride();
    std::size_t count = 0;
    for (const Coord square : from) {
        reached_[count++] = land.layout().index_of(square);
        steps_[square] = 0;
    }
    for (std::size_t next = 0; next < count && steps_[reached_[next]] < max_steps; ++next) {
        const PlaneIndex index = reached_[next];
        const int further = steps_[index] + 1;
        for (const PlaneIndex neighbor : {index + 1, index - 1, index + stride, index - stride}) {
            if (steps_[neighbor] == kOpen) {
                steps_[neighbor] = further;
                reached_[count++] = neighbor;
            }
        }
    }
    reached_.resize(count);
}

int DistanceMap::steps_beside(Coord square) const {
    int fewest = kUnreachable;
    for (const Coord side : kSideOffsets) {
        fewest = std::min(fewest, steps(square + side));
    }
    return fewest;
}

std::span<const PlaneIndex> DistanceMap::reached_between(int fewest, int most) const {
    const auto steps_to = [&](PlaneIndex index) { return steps_[index]; };
    return {std::ranges::lower_bound(reached_, fewest, {}, steps_to),
            std::ranges::upper_bound(reached_, most, {}, steps_to)};
}

}  // namespace tw::rts
