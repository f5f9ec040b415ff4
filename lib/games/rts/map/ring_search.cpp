#include "games/rts/map/ring_search.hpp"

#include <utility>

namespace tw::rts {

RingSearch::RingSearch(const Land& land, std::span<const Coord> from, TerrainKind last_passable)
    : left_(land.terrain), last_passable_(last_passable), ring_starts_{0, from.size()} {
    for (const Coord square : from) {
        reached_.push_back(land.layout().index_of(square));
        left_[square] = TerrainKind::Outside;
    }
}

std::span<const PlaneIndex> RingSearch::between(int fewest, int most) {
    const auto rings = [&] { return static_cast<int>(ring_starts_.size()) - 1; };
    while (rings() <= most && ring_starts_[rings() - 1] != ring_starts_.back()) {
        add_ring();
    }
    const auto start_of = [&](int steps) {
        return reached_.begin() +
               static_cast<std::ptrdiff_t>(ring_starts_[std::min(steps, rings())]);
    };
    return {start_of(fewest), start_of(most + 1)};
}

// This is the generator's hottest loop. It writes every neighbour and keeps those that were open,
// since a branch for each would be mispredicted.
void RingSearch::add_ring() {
    constexpr std::size_t kFirstCapacity = 1024;
    const std::size_t first = ring_starts_[ring_starts_.size() - 2];
    const std::size_t last = ring_starts_.back();
    const std::size_t needed = last + kSideOffsets.size() * (last - first);
    if (reached_.size() < needed) {
        reached_.resize(std::max(2 * needed, kFirstCapacity));
    }
    const int stride = left_.layout().stride();
    const TerrainKind last_passable = last_passable_;
    PlaneIndex* end = &reached_[last];
    for (const PlaneIndex index : std::span(reached_).subspan(first, last - first)) {
        const std::array neighbors = {index + 1, index - 1, index + stride, index - stride};
        std::array<unsigned, neighbors.size()> was_open{};
        for (std::size_t side = 0; side < neighbors.size(); ++side) {
            was_open[side] =
                std::exchange(left_[neighbors[side]], TerrainKind::Outside) <= last_passable;
        }
        for (std::size_t side = 0; side < neighbors.size(); ++side) {
            *end = neighbors[side];
            end += was_open[side];
        }
    }
    ring_starts_.push_back(end - reached_.data());
}

}  // namespace tw::rts
