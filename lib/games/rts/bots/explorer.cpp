#include "games/rts/bots/explorer.hpp"

namespace tw::rts {

Square opposite_of(const View& view, Square square) {
    return view.extent().last() - square;
}

std::optional<Square> Explorer::best_place(const View& view, Square from, Square hunch) const {
    constexpr int kSpacing = 10;
    constexpr int kInset = 3;
    const Extent& extent = view.extent();
    const Square start = view.own().start;
    const Block room =
        extent.whole().grown(-std::min({kInset, extent.last().x / 2, extent.last().y / 2}));
    const Block lattice =
        Block{(room.low - start) / kSpacing, (room.high - start) / kSpacing}.grown(1);
    std::optional<Square> best;
    std::pair<int, std::int64_t> lowest;
    lattice.for_each([&](Square point) {
        const Square place = room.nearest_to(start + point * kSpacing);
        const bool is_new = has_been_round_ ? !view.sight().sees(place)
                                            : view.sight().known(place).ground == Ground::Unseen;
        const std::pair cost(cost_to({from, from}, place) + 2 * cost_to({hunch, hunch}, place),
                             view.own().bearing.rank(place - from));
        if (is_new && (!best || cost < lowest) &&
            !std::ranges::binary_search(tried_, extent.tile(place))) {
            best = place;
            lowest = cost;
        }
    });
    return best;
}

std::optional<Square> Explorer::next_place(const View& view, Square from, Square hunch) {
    std::optional<Square> place = best_place(view, from, hunch);
    if (!place) {
        tried_.clear();
        has_been_round_ = true;
        place = best_place(view, from, hunch);
    }
    if (place) {
        const int tile = view.extent().tile(*place);
        tried_.insert(std::ranges::lower_bound(tried_, tile), tile);
    }
    return place;
}

void Explorer::archive(Archive& archive, const Extent& extent) {
    archive.number_list("tried", tried_, extent.area());
    archive.flag("has_been_round", has_been_round_);
}

}  // namespace tw::rts
