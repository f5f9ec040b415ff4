#include "edit/steps/stencil.hpp"

#include "edit/number_range.hpp"

namespace tw {

Stencil::Stencil(EditContext& context, const Step& step, const Lattice& lattice,
                 std::span<const Cell> cells, std::span<const Tile> within)
    : positions_(context.grid().size()) {
    if (context.area().has_free_polygons()) {
        fail("a pattern needs hexagons, squares or triangles, and not free polygons");
    }
    const Axes axes(context.area().layout.lattice());
    const Axes pattern_axes(lattice);
    const std::string turns = step.statement.setting("turns").value_or("8");
    for (const LinearMap& turn : axes.turns(require_named(kTurnCounts, turns, "turns").value)) {
        std::vector<Coord>& turned = turned_.emplace_back();
        for (const Cell cell : cells) {
            turned.push_back(turn(pattern_axes.position(cell)));
        }
    }
    std::vector<Coord> allowed;
    for (const Tile tile : within) {
        positions_[tile] =
            allowed.emplace_back(axes.position(context.grid().cell(tile).value_or(Cell{})));
    }
    tiles_ = PositionTable<Tile>(steps_holding(allowed), kNoTile);
    for (const Tile tile : within) {
        tiles_.set(positions_[tile], tile);
    }
}

std::vector<Placement> Stencil::placements(std::span<const Tile> anchors) const {
    std::vector<Placement> all;
    for (const Tile anchor : anchors) {
        for (int turn = 0; turn < std::ssize(turned_); ++turn) {
            all.push_back({anchor, turn});
        }
    }
    return all;
}

Quota::Quota(EditContext& context, const Step& step, const char* usual) {
    const NumberRange wanted = NumberRange::amount(step.statement.setting("count").value_or(usual));
    if (wanted.is_percent) {
        fail("count= is a number or a range here, and not a percentage");
    }
    least_ = wanted.low;
    most_ = wanted.high > kMaxTiles ? wanted.high : wanted.draw(context.random(), wanted.high);
}

void Quota::check() const {
    if (made_ < least_) {
        throw Rejection(fmt::format("there is space for {}, where {} is required", made_, least_));
    }
}

}  // namespace tw
