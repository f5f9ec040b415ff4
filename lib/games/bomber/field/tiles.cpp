#include "games/bomber/field/tiles.hpp"

namespace tw::bomber {
namespace {

// An arm runs over the `clear` tiles, and ends on the next one if that is a bomb or a soft block
// not yet burning. The arms grow side by side, with sums in place of unpredictable branches.
template <typename IsClear>
Cross trace_arms(const FieldTiles& tiles, Spot center, int reach, IsClear is_clear) {
    const int stride = tiles.grid.stride();
    const std::array steps = {-stride, 1, stride, -1};
    std::array ahead = {center - stride, center + 1, center + stride, center - 1};
    std::array<int, kDirections.size()> lengths{};
    for (int step = 1; step < reach; ++step) {
        for (std::size_t arm = 0; arm < steps.size(); ++arm) {
            const int grows = int{is_clear(ahead[arm])};
            lengths[arm] += grows;
            ahead[arm] += steps[arm] * grows;
        }
    }
    Cross cross{center};
    for (std::size_t arm = 0; reach > 0 && arm < steps.size(); ++arm) {
        const Spot last = ahead[arm];
        const int is_alight = int{tiles.soft.contains(last)} & int{tiles.burning.contains(last)};
        const int burns = int{is_clear(last)} | (int{tiles.ground.contains(last)} - is_alight);
        cross.arms[arm] = static_cast<std::uint8_t>(lengths[arm] + burns);
    }
    return cross;
}

}  // namespace

FieldTiles::FieldTiles(const BitGrid& its_grid)
    : grid(its_grid), ground(grid), soft(grid), open(grid), burning(grid) {
    for (int y = 0; y < grid.height(); ++y) {
        const Spot first = grid.spot(0, y);
        ground.add_cross(grid, first, first + grid.width() - 1, first, first);
    }
    open = ground;
}

void FieldTiles::add_hard(Spot spot) {
    ground.remove(spot);
    soft.remove(spot);
    open.remove(spot);
    burning.remove(spot);
}

Cross FieldTiles::blast_from(Spot center, int reach, bool pierces) const {
    if (pierces) {
        return trace_arms(*this, center, reach,
                          [this](Spot spot) { return open.contains(spot) || soft.contains(spot); });
    }
    return trace_arms(*this, center, reach, [this](Spot spot) { return open.contains(spot); });
}

}  // namespace tw::bomber
