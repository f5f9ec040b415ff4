#include "games/rts/bots/expert/base_distances.hpp"

#include "grid/distances.hpp"

namespace tw::rts {
namespace {

// They are sorted so that no compass direction wins ties.
std::vector<Coord> own_base_squares(const SeatView& view, const TurnSummary& summary) {
    std::vector<Coord> squares;
    for (const Building* base : summary.bases) {
        base->bounds.for_each([&](Coord square) {
            if (view.sight().known(square).terrain == TerrainKind::Base) {
                squares.push_back(square);
            }
        });
    }
    std::ranges::sort(squares, {}, [&](Coord square) {
        return view.own().tie_breaker.rank(square - summary.home);
    });
    return squares;
}

}  // namespace

BaseDistances::BaseDistances(const SeatView& view, const TurnSummary& summary, std::uint8_t limit,
                             bool (*is_open)(TerrainKind))
    : steps(view.layout(), limit) {
    std::vector<Coord> starts = own_base_squares(view, summary);
    for (const Coord square : starts) {
        steps[square] = 0;
    }
    const auto sides = std::span(view.own().tie_breaker.directions()).first(kSideOffsets.size());
    breadth_first(std::move(starts), [&](Coord square, const auto& reach) {
        const SquareState& state = view.sight().known(square);
        for (const auto& [name, resource] : kResources) {
            if (state.amount[resource] > 0) {
                sources[resource].push_back(square);
            }
        }
        if (steps[square] > 0 && !is_open(state.terrain)) {
            return;
        }
        for (const StepDirection side : sides) {
            const Coord next = square + kNeighborOffsets[side];
            if (steps[next] > steps[square] + 1) {
                steps[next] = static_cast<std::uint8_t>(steps[square] + 1);
                reach(next);
            }
        }
    });
}

}  // namespace tw::rts
