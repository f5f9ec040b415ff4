#include "games/rts/rules/sight.hpp"

namespace tw::rts {

Lens::Lens(const Extent& extent, int radius) {
    for (const Square offset : Bearing::disc(radius)) {
        disc.push_back(extent.shift(offset));
        for (std::size_t way = 0; way < kNeighbors.size(); ++way) {
            if (squared(offset + kNeighbors[way]) > squared(radius)) {
                rims[way].push_back(extent.shift(offset));
            }
        }
    }
}

Sight::Sight(const Plane<Plot>& truth, bool has_fog)
    : truth_(&truth),
      eyes_(truth.extent(), has_fog ? 0 : 1),
      memory_(truth.extent(), Plot{}, Plot{Ground::Outside}) {}

void Sight::change_spot(Spot spot, int change) {
    eyes_[spot] += change;
    memory_[spot] = (*truth_)[spot];
}

void Sight::change(Square square, const Lens& lens, int change) {
    const Spot middle = eyes_.extent().spot(square);
    for (const int shift : lens.disc) {
        change_spot(middle + shift, change);
    }
}

void Sight::change_at_half_tiles(Square doubled, int radius, int change) {
    const Extent& extent = eyes_.extent();
    Block::around(doubled / 2, radius + 1).cut_to(extent.whole()).for_each([&](Square square) {
        if (squared(square * 2 - doubled) <= squared(2 * radius)) {
            change_spot(extent.spot(square), change);
        }
    });
}

void Sight::step(Square from, Way way, const Lens& lens) {
    const Spot left = eyes_.extent().spot(from);
    const Spot entered = eyes_.extent().spot(from + kNeighbors[way]);
    int* const eyes = eyes_.all().data();
    Plot* const memory = memory_.all().data();
    const Plot* const truth = truth_->all().data();
    for (const int shift : lens.rims[way]) {
        ++eyes[entered + shift];
        --eyes[left - shift];
        memory[left - shift] = truth[left - shift];
    }
}

}  // namespace tw::rts
