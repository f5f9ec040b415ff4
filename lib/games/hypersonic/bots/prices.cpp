#include "games/hypersonic/bots/prices.hpp"

namespace tw::hypersonic {
namespace {

// All are in thousandths, and were tuned by self-play.
constexpr int kWhole = 1000;

// What a turn's delay leaves of a gain, and of the belief that a rival will keep to its plan.
constexpr int kPatience = 965;
constexpr int kTrust = 960;

// Of a box's worth: more for taking it from under a rival's nose, and less for coming too late.
struct Rivalry {
    int denial;
    int loss;
};

constexpr Rivalry kBoxRivalry = {380, 750};
constexpr Rivalry kItemRivalry = {470, 750};

constexpr int kRivalBox = 870;
constexpr int kRent = 110;
constexpr int kBoxWithPrize = 150;

// The middle is fought over, while the boxes near one's own corner can wait.
constexpr int kMiddleBox = 320;
constexpr int kMiddleRadius = 6;

// The first item of its kind, and what each further one is worth of the one before.
constexpr int kFirstBomb = 2200;
constexpr int kNextBomb = 430;
constexpr int kFirstRange = 650;
constexpr int kNextRange = 600;

// With fewer boxes than this left, items lose their worth, down to a little for fighting.
constexpr int kPlentyOfBoxes = 42;
constexpr int kUseInAFight = 50;

// Any item is better taken than left to a rival.
constexpr int kLeastItem = 10;

constexpr int share_of(int amount, int thousandths) {
    return amount * thousandths / kWhole;
}

// `first`, and then ever less by the same share.
template <typename Series>
constexpr Series dwindling(int first, int thousandths) {
    Series series{};
    for (int& entry : series) {
        entry = std::exchange(first, share_of(first, thousandths));
    }
    return series;
}

}  // namespace

void Prices::set(const State& state, const Claims& rivals) {
    static constexpr auto kDiscounts = dwindling<ByTurn>(kBox, kPatience);
    static constexpr auto kBeliefs = dwindling<ByTurn>(kWhole, kTrust);
    const int rival_count = std::max(1, state.survivors() - 1);
    const auto price = [&](ByTurn& prices, int claim, int usual, Rivalry rivalry) {
        const int belief = claim == Claims::kNone ? 0 : kBeliefs[claim];
        const int before = usual + share_of(rivalry.denial, belief) / rival_count;
        const int after = usual - share_of(rivalry.loss, belief);
        for (int turn = 0; turn < std::ssize(prices); ++turn) {
            const int share = turn < claim ? before : turn == claim ? usual : after;
            prices[turn] = share_of(kDiscounts[turn], share);
        }
    };
    const Ground& ground = state.field.ground;
    const int use_of_kit =
        std::min(kWhole, kUseInAFight + kWhole * ground.boxes.count() / kPlentyOfBoxes);
    (ground.boxes | ground.items).for_each([&](Spot spot) {
        const int prize =
            state.field.prizes.contains(spot) ? share_of(kBoxWithPrize, use_of_kit) : 0;
        const int middle =
            kMiddleBox * (kMiddleRadius - kGrid.distance(spot, kMiddle)) / kMiddleRadius;
        price(boxes_[spot], rivals.boxes[spot], kWhole + prize + middle, kBoxRivalry);
        price(items_[spot], rivals.items[spot], kWhole, kItemRivalry);
    });
    for (int turn = 0; turn < std::ssize(kDiscounts); ++turn) {
        rival_boxes_[turn] = share_of(kDiscounts[turn], kRivalBox) / rival_count;
        rents_[turn] = share_of(kDiscounts[turn], kRent);
    }
    another_bomb_ = dwindling<ByAmount>(share_of(kFirstBomb, use_of_kit), kNextBomb);
    more_range_ = dwindling<ByAmount>(share_of(kFirstRange, use_of_kit), kNextRange);
    range_prizes_ = state.range_prizes;
}

Worth Prices::item(Spot spot, int turn, Kit kit) const {
    constexpr Kit kUsualKit = {1, 3};
    const int share =
        range_prizes_.contains(spot)
            ? more_range_[std::clamp(kit.range - kUsualKit.range, 0, kAmpleKit)]
            : another_bomb_[std::clamp(kit.capacity - kUsualKit.capacity, 0, kAmpleKit)];
    return share_of(items_[spot][turn], share + kLeastItem);
}

}  // namespace tw::hypersonic
