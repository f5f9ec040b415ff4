#include "games/rts/bots/shortcut.hpp"

#include "games/rts/rules/diggable_ground.hpp"

namespace tw::rts {
namespace {

// A tile is dug once and walked many times, so it is worth only a step more.
constexpr int kDiggingCost = kSideCost;

// Searches the map as the bot knows it, where rock has the given extra cost or cannot be entered.
bool search_known(const SeatView& view, const PathRequest& request, std::optional<int> rock_cost) {
    const DiggableGround ground(
        view.layout(), rock_cost,
        [&sight = view.sight()](PlaneIndex index) { return sight.known(index).terrain; });
    return view.pathfinder().search(request, view.own().tie_breaker, ground, [&](Coord square) {
        return request.goal_bounds.contains(square);
    });
}

}  // namespace

std::optional<Shortcut> find_shortcut(const SeatView& view, Coord from, Coord to, int min_saving) {
    PathRequest request{from, Rect::around(to, 1)};
    if (!search_known(view, request, kDiggingCost)) {
        return std::nullopt;
    }
    Route route;
    view.pathfinder().write_route(route);
    request.max_cost = view.pathfinder().cost() + min_saving * kSideCost - 1;
    std::optional<Coord> start;
    Coord square = from;
    for (; !route.empty(); route.pop_back()) {
        const Coord next = square + kNeighborOffsets[route.back()];
        const bool is_rock = view.sight().known(next).terrain == TerrainKind::Rock;
        if (start && !is_rock) {
            const bool can_walk_round = search_known(view, request, std::nullopt);
            return can_walk_round ? std::nullopt : std::optional(Shortcut{*start, next});
        }
        start = is_rock && !start ? square : start;
        square = next;
    }
    return std::nullopt;
}

}  // namespace tw::rts
