#include "games/hypersonic/bots/evaluator.hpp"

namespace tw::hypersonic {
namespace {

// All are in thousandths, and were tuned by self-play.
constexpr int kPerMille = 1000;

// What a turn's delay leaves of a gain, and of the belief that a rival will keep to its plan.
constexpr int kDiscount = 965;
constexpr int kBeliefDecay = 960;

// What a score gains if the player gets there before a rival, and loses if it comes too late.
struct RivalWeights {
    int denial;
    int loss;
};

constexpr RivalWeights kBoxWeights = {380, 750};
constexpr RivalWeights kItemWeights = {470, 750};

constexpr int kRivalBox = 870;
constexpr int kBombCost = 110;
constexpr int kBoxWithItem = 150;

// The middle is fought over, while the boxes near one's own corner can wait.
constexpr int kMiddleBox = 320;
constexpr int kMiddleRadius = 6;

// The score of the first item of a kind, and the share of it that each further one keeps.
constexpr int kFirstBomb = 2200;
constexpr int kNextBomb = 430;
constexpr int kFirstRange = 650;
constexpr int kNextRange = 600;

// With fewer boxes than this left, items lose their worth, down to a little for fighting.
constexpr int kPlentyOfBoxes = 42;
constexpr int kKitValueInFight = 50;

// Any item is better taken than left to a rival.
constexpr int kLeastItem = 10;

constexpr int share_of(int amount, int thousandths) {
    return amount * thousandths / kPerMille;
}

template <typename Series>
constexpr Series geometric_series(int first, int thousandths) {
    Series series{};
    for (int& entry : series) {
        entry = std::exchange(first, share_of(first, thousandths));
    }
    return series;
}

}  // namespace

void Evaluator::set(const State& state, const Claims& rivals) {
    static constexpr auto kDiscounts = geometric_series<ByTurn>(kBoxScore, kDiscount);
    static constexpr auto kBeliefs = geometric_series<ByTurn>(kPerMille, kBeliefDecay);
    const int rival_count = std::max(1, state.survivors() - 1);
    const auto fill_scores = [&](ByTurn& scores, int claim, int usual, RivalWeights weights) {
        const int belief = claim == Claims::kNone ? 0 : kBeliefs[claim];
        const int before = usual + share_of(weights.denial, belief) / rival_count;
        const int after = usual - share_of(weights.loss, belief);
        for (int turn = 0; turn < std::ssize(scores); ++turn) {
            const int share = turn < claim ? before : turn == claim ? usual : after;
            scores[turn] = share_of(kDiscounts[turn], share);
        }
    };
    const Contents& contents = state.field.contents;
    const int kit_value =
        std::min(kPerMille, kKitValueInFight + kPerMille * contents.boxes.count() / kPlentyOfBoxes);
    (contents.boxes | contents.items).for_each([&](Spot spot) {
        const int item_bonus =
            state.field.item_boxes.contains(spot) ? share_of(kBoxWithItem, kit_value) : 0;
        const int middle =
            kMiddleBox * (kMiddleRadius - kGrid.distance(spot, kMiddle)) / kMiddleRadius;
        fill_scores(boxes_[spot], rivals.boxes[spot], kPerMille + item_bonus + middle, kBoxWeights);
        fill_scores(items_[spot], rivals.items[spot], kPerMille, kItemWeights);
    });
    for (int turn = 0; turn < std::ssize(kDiscounts); ++turn) {
        rival_boxes_[turn] = share_of(kDiscounts[turn], kRivalBox) / rival_count;
        bomb_costs_[turn] = share_of(kDiscounts[turn], kBombCost);
    }
    another_bomb_ = geometric_series<ByAmount>(share_of(kFirstBomb, kit_value), kNextBomb);
    more_range_ = geometric_series<ByAmount>(share_of(kFirstRange, kit_value), kNextRange);
    range_items_ = state.range_items;
}

Score Evaluator::item(Spot spot, int turn, Kit kit) const {
    constexpr Kit kUsualKit = {1, 3};
    const int share =
        range_items_.contains(spot)
            ? more_range_[std::clamp(kit.range - kUsualKit.range, 0, kAmpleKit)]
            : another_bomb_[std::clamp(kit.capacity - kUsualKit.capacity, 0, kAmpleKit)];
    return share_of(items_[spot][turn], share + kLeastItem);
}

}  // namespace tw::hypersonic
