#include "games/bomber/field/tiles.hpp"

namespace tw::bomber {
namespace {

// An arm runs over the `clear` tiles, and ends on the next one if that `burns`. The four arms grow
// side by side, with sums in place of branches that no processor could predict.
Cross trace_arms(int stride, Spot center, int reach, const auto& clear, const auto& burns) {
    const auto grow = [](Spot& ahead, int& length, int step, const auto& tiles) {
        const int grows = int{tiles.contains(ahead)};
        length += grows;
        ahead += step & -grows;
    };
    Spot up = center - stride;
    Spot right = center + 1;
    Spot down = center + stride;
    Spot left = center - 1;
    std::array<int, kDirections.size()> lengths{};
    const auto grow_all = [&](const auto& tiles) {
        grow(up, lengths[0], -stride, tiles);
        grow(right, lengths[1], 1, tiles);
        grow(down, lengths[2], stride, tiles);
        grow(left, lengths[3], -1, tiles);
    };
    for (int step = 1; step < reach; ++step) {
        grow_all(clear);
    }
    if (reach > 0) {
        grow_all(burns);
    }
    Cross cross{center};
    std::ranges::transform(lengths, cross.arms.begin(),
                           [](int length) { return static_cast<std::uint8_t>(length); });
    return cross;
}

}  // namespace

FieldTiles::FieldTiles(const BitGrid& its_grid)
    : grid(its_grid), ground(grid), soft(grid), open(grid), burning(grid) {
    ground.assign_where(grid, [](int /*tile*/) { return true; });
    open = ground;
}

void FieldTiles::add_hard(Spot spot) {
    ground.remove(spot);
    soft.remove(spot);
    open.remove(spot);
    burning.remove(spot);
}

Cross FieldTiles::blast_from(Spot center, int reach, bool pierces) const {
    if (pierces) [[unlikely]] {
        return trace_arms(grid.stride(), center, reach, open | soft, ground);
    }
    // A soft block that is burning already stops a blast short.
    return trace_arms(grid.stride(), center, reach, open, ground - (soft & burning));
}

}  // namespace tw::bomber
