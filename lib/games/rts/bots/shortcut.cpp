#include "games/rts/bots/shortcut.hpp"

namespace tw::rts {
namespace {

// A tile is dug once and walked many times, so it is worth only a step more.
constexpr Toll kDiggingToll = kSideCost;

// It ends beside `to`, which may be a building.
bool search_known(const View& view, const Quest& quest, Toll rock_toll) {
    const auto toll_of = [&](Spot spot) {
        const Ground ground = view.sight().known(spot).ground;
        if (ground == Ground::Rock) {
            return rock_toll;
        }
        return is_walkable(ground) || ground == Ground::Unseen ? 0 : kClosed;
    };
    return view.finder().search(quest, view.own().bearing, toll_of,
                                [&](Square square) { return quest.toward.contains(square); });
}

}  // namespace

std::optional<Shortcut> find_shortcut(const View& view, Square from, Square to, int least_saving) {
    Quest quest{from, Block::around(to, 1)};
    if (!search_known(view, quest, kDiggingToll)) {
        return std::nullopt;
    }
    Route route;
    view.finder().write_route(route);
    quest.most_cost = view.finder().cost() + least_saving * kSideCost - 1;
    std::optional<Square> start;
    Square square = from;
    for (; !route.empty(); route.pop_back()) {
        const Square next = square + kNeighbors[route.back()];
        const bool is_rock = view.sight().known(next).ground == Ground::Rock;
        if (start && !is_rock) {
            const bool can_walk_round = search_known(view, quest, kClosed);
            return can_walk_round ? std::nullopt : std::optional(Shortcut{*start, next});
        }
        start = is_rock && !start ? square : start;
        square = next;
    }
    return std::nullopt;
}

}  // namespace tw::rts
