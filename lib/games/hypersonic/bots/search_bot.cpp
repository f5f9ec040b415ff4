// The strong bot. It scores each possible order for the traps that it risks or sets, predicts which
// boxes and items its rivals will take, and then plans which to take itself.
#include "games/hypersonic/bots/controller.hpp"
#include "games/hypersonic/bots/planner.hpp"
#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kMaxNodes = 10'000'000;

constexpr int kOwnTurns = 26;
constexpr int kRivalTurns = 17;

// The percentage of the nodes that tactics may use while there are boxes to win, and afterwards.
constexpr int kPercent = 100;
constexpr int kTacticsWithBoxes = 30;
constexpr int kTacticsAfterBoxes = 75;

// The percentage of the remaining nodes that goes to predicting the rivals' plans.
constexpr int kRivalShare = 25;

// These only decide between orders whose plans are equal.
constexpr Score kStepFromMiddle = 4;
constexpr Score kIdleBomb = 50;

// For each step between a player and a rival, once the count of boxes is decided.
constexpr Score kLeadersStep = kBoxScore / 10;
constexpr Score kLeadersStepWithBoxes = kBoxScore / 200;
constexpr Score kChasersStep = kBoxScore / 20;
constexpr int kSafeDistance = 7;
constexpr int kStrikingDistance = 4;

// How the count of boxes will stand once all bombs have exploded.
struct BoxCounts {
    explicit BoxCounts(const State& state) {
        BySeat<SpotSet> won;
        Forecast forecast;
        forecast.compute(state.field, [&](int owner, SpotSet hit) { won[owner] |= hit; });
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            boxes[seat] = state.players[seat].boxes + won[seat].count();
        }
        left = forecast.at(kFuse).contents.boxes.count();
    }

    BySeat<int> boxes{};
    int left = 0;
};

class SearchBot final : public Controller {
public:
    SearchBot(JsonView settings, int seat, Seed seed)
        : Controller(seat, seed), nodes_(settings["nodes"].integer(1, kMaxNodes)) {}

    Order decide(BotView& view) override {
        const State& state = view.state();
        const BoxCounts counts(state);
        RootMoves moves(state, seat());
        add_position_scores(state, counts, moves);
        const int for_tactics =
            nodes_ * (counts.left > 0 ? kTacticsWithBoxes : kTacticsAfterBoxes) / kPercent;
        const int for_plans = nodes_ - rate_tactics(state, seat(), moves, for_tactics, traps_);
        const int for_rivals = for_plans * kRivalShare / kPercent;
        Claims claims;
        state.for_each_rival(seat(), [&](int rival) {
            const BeamLimits limits = {kRivalTurns, for_rivals / (state.survivors() - 1)};
            planner_.plan(state, rival, RootMoves(state, rival), Claims(), limits)
                .claim(state, rival, claims);
        });
        return planner_.plan(state, seat(), moves, claims, {kOwnTurns, for_plans - for_rivals})
            .first;
    }

private:
    void add_position_scores(const State& state, const BoxCounts& counts, RootMoves& moves) const {
        Random random = random_for(state);
        for (RootMove& move : moves) {
            const Order order = move.order;
            move.score += random.below(kStepFromMiddle) -
                          kStepFromMiddle * kGrid.distance(order.to, kMiddle) -
                          (order.bomb ? kIdleBomb : 0);
            state.for_each_rival(seat(), [&](int rival) {
                move.score += distance_score(state, counts, order, rival);
            });
        }
    }

    // A player who cannot be caught up keeps away. One who can only win by a kill closes in, and
    // spends its spare bombs on narrowing the rival's room.
    Score distance_score(const State& state, const BoxCounts& counts, Order order,
                         int rival) const {
        const int lead = counts.boxes[seat()] - counts.boxes[rival];
        const int distance = kGrid.distance(order.to, state.players[rival].spot);
        if (lead > counts.left) {
            return std::min(distance, kSafeDistance) *
                   (counts.left > 0 ? kLeadersStepWithBoxes : kLeadersStep);
        }
        if (lead + counts.left > 0) {
            return 0;
        }
        const bool strikes =
            order.bomb && distance <= kStrikingDistance && state.players[seat()].bombs > 1;
        return (int{strikes} - distance) * kChasersStep;
    }

    int nodes_;
    TrapSearch traps_;
    Planner planner_;
};

}  // namespace

std::unique_ptr<Controller> make_search_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<SearchBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
