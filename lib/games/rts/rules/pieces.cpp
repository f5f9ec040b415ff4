#include "games/rts/rules/pieces.hpp"

namespace tw::rts {

Block Site::block() const {
    const int side = kind == BuildingKind::Base ? kBaseLength : kArmorySide;
    return {origin, origin + Square{side - 1, side - 1}};
}

std::vector<Square> Site::squares() const {
    if (kind == BuildingKind::Base) {
        return base_squares(origin + Square{kBaseLength / 2, kBaseLength / 2}, facing);
    }
    std::vector<Square> all;
    block().for_each([&](Square square) { all.push_back(square); });
    return all;
}

Square Unit::position(Time time) const {
    if (!is_stepping()) {
        return at * kTileLength;
    }
    const Time elapsed = std::clamp(time, set_off, ready) - set_off;
    const auto covered = static_cast<int>(elapsed * kTileLength / (ready - set_off));
    return at * kTileLength + (next - at) * covered;
}

}  // namespace tw::rts
