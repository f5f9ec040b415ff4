#include "games/hypersonic/bots/prices.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kWhole = 100;

constexpr int percent_of(int amount, int percent) {
    return amount * percent / kWhole;
}

// `first`, and then ever less by the same share.
template <typename Series>
constexpr Series dwindling(int first, int percent) {
    Series series{};
    for (int& entry : series) {
        entry = std::exchange(first, percent_of(first, percent));
    }
    return series;
}

}  // namespace

void Prices::set(const State& state, const Claims& rivals) {
    const auto discounts = dwindling<ByTurn>(kBox, T.discount);
    const auto trust = dwindling<ByTurn>(kBox, T.trust);
    const int rival_count = std::max(1, state.survivors() - 1);
    const auto price = [&](ByTurn& prices, int claim, int usual, int denial, int loss) {
        const int belief = claim == Claims::kNone ? 0 : trust[claim];
        const int before = usual + denial * belief / kBox / rival_count;
        const int after = usual - loss * belief / kBox;
        for (int turn = 0; turn < std::ssize(prices); ++turn) {
            prices[turn] = percent_of(discounts[turn], turn < claim ? before : turn == claim ? usual : after);
        }
    };
    const Field& field = state.field;
    const int boxes_left = field.ground.boxes.count();
    const int use_of_kit = std::min(kWhole, 5 + kWhole * boxes_left / T.plenty);
    (field.ground.boxes | field.ground.items).for_each([&](Spot spot) {
        const int prize = field.prizes.contains(spot) ? percent_of(T.prize, use_of_kit) : 0;
        const int central = T.centre * (6 - kGrid.distance(spot, kGrid.spot(6, 5))) / 6;
        price(boxes_[spot], rivals.boxes[spot], kWhole + prize + central, T.denial, T.loss);
        price(items_[spot], rivals.items[spot], kWhole, T.itemdenial, T.itemloss);
    });
    for (int turn = 0; turn < std::ssize(discounts); ++turn) {
        rival_boxes_[turn] = percent_of(discounts[turn], T.spite) / rival_count;
        rents_[turn] = percent_of(discounts[turn], T.rent);
    }
    another_bomb_ = dwindling<ByAmount>(percent_of(T.bomb, use_of_kit), T.bombdecay);
    more_range_ = dwindling<ByAmount>(percent_of(T.range, use_of_kit), T.rangedecay);
    range_prizes_ = state.range_prizes;
}

Worth Prices::item(Spot spot, int turn, Kit kit) const {
    constexpr Kit kUsualKit = {1, 3};
    const int percent = range_prizes_.contains(spot)
                            ? more_range_[std::clamp(kit.range - kUsualKit.range, 0, kAmpleKit)]
                            : another_bomb_[std::clamp(kit.capacity - kUsualKit.capacity, 0, kAmpleKit)];
    return percent_of(items_[spot][turn], percent + 1);
}

}  // namespace tw::hypersonic
