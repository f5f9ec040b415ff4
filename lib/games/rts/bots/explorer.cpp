#include "games/rts/bots/explorer.hpp"

namespace tw::rts {

Coord opposite_of(const SeatView& view, Coord square) {
    return view.layout().last() - square;
}

std::optional<Coord> Explorer::best_destination(const SeatView& view, Coord from,
                                                Coord guess) const {
    constexpr int kSpacing = 10;
    constexpr int kInset = 3;
    const PlaneLayout& layout = view.layout();
    const Coord start = view.own().start;
    const Rect room =
        layout.bounds().grown(-std::min({kInset, layout.last().x / 2, layout.last().y / 2}));
    const Rect lattice =
        Rect{(room.low - start) / kSpacing, (room.high - start) / kSpacing}.grown(1);
    std::optional<Coord> best;
    std::pair<int, std::int64_t> lowest;
    lattice.for_each([&](Coord point) {
        const Coord destination = room.nearest_to(start + point * kSpacing);
        const bool is_new = has_tried_all_
                                ? !view.sight().sees(destination)
                                : view.sight().known(destination).terrain == TerrainKind::Unseen;
        const std::pair cost(
            octile_cost({from, from}, destination) + 2 * octile_cost({guess, guess}, destination),
            view.own().tie_breaker.rank(destination - from));
        if (is_new && (!best || cost < lowest) &&
            !std::ranges::binary_search(tried_, layout.tile_of(destination))) {
            best = destination;
            lowest = cost;
        }
    });
    return best;
}

std::optional<Coord> Explorer::next_destination(const SeatView& view, Coord from, Coord guess) {
    std::optional<Coord> destination = best_destination(view, from, guess);
    if (!destination) {
        tried_.clear();
        has_tried_all_ = true;
        destination = best_destination(view, from, guess);
    }
    if (destination) {
        const int tile = view.layout().tile_of(*destination);
        tried_.insert(std::ranges::lower_bound(tried_, tile), tile);
    }
    return destination;
}

void Explorer::archive(Archive& archive, const PlaneLayout& layout) {
    archive.number_list("tried", tried_, layout.area());
    archive.flag("has_been_round", has_tried_all_);
}

}  // namespace tw::rts
