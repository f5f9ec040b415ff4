#include "games/hypersonic/bots/search_bot.hpp"

#include "games/hypersonic/bots/planner.hpp"
#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kMostNodes = 10'000'000;

constexpr int kOwnTurns = 26;
constexpr int kRivalTurns = 17;

// The most of the nodes, in percent, that tactics get while there are boxes to win, and after.
constexpr int kAll = 100;
constexpr int kTacticsInHarvest = 30;
constexpr int kTacticsAfterHarvest = 75;

// Of what tactics leave, for guessing the plans of all rivals.
constexpr int kRivalShare = 25;

// These only decide between orders whose plans are equal.
constexpr Worth kStepFromMiddle = 4;
constexpr Worth kIdleBomb = 50;

// For each step between a player and a rival, once the count of boxes is decided.
constexpr Worth kLeadersStep = kBox / 10;
constexpr Worth kLeadersStepInHarvest = kBox / 200;
constexpr Worth kChasersStep = kBox / 20;
constexpr int kSafeDistance = 7;
constexpr int kStrikingDistance = 4;

// How the count of boxes will stand once all bombs have exploded.
struct Tally {
    explicit Tally(const State& state) {
        BySeat<Tiles> won;
        Forecast forecast;
        forecast.foresee(state.field, [&](int owner, const Tiles& hit) { won[owner] |= hit; });
        for (int seat = 0; seat < kMostPlayers; ++seat) {
            boxes[seat] = state.players[seat].boxes + won[seat].count();
        }
        left = forecast.at(kFuse).ground.boxes.count();
    }

    BySeat<int> boxes{};
    int left = 0;
};

class SearchBot final : public Controller {
public:
    SearchBot(JsonView settings, int seat, Seed seed)
        : Controller(seat, seed), nodes_(settings["nodes"].integer(1, kMostNodes)) {}

    Order decide(Outlook& outlook) override {
        const State& state = outlook.state();
        const Tally tally(state);
        Openings openings(state, seat());
        lean(state, tally, openings);
        const int for_tactics =
            nodes_ * (tally.left > 0 ? kTacticsInHarvest : kTacticsAfterHarvest) / kAll;
        const int for_plans = nodes_ - tactics_.rate(state, seat(), openings, for_tactics);
        const int for_rivals = for_plans * kRivalShare / kAll;
        Claims claims;
        state.for_each_rival(seat(), [&](int rival) {
            const Effort effort = {kRivalTurns, for_rivals / (state.survivors() - 1)};
            planner_.plan(state, rival, Openings(state, rival), Claims(), effort)
                .claim(state, rival, claims);
        });
        return planner_.plan(state, seat(), openings, claims, {kOwnTurns, for_plans - for_rivals})
            .first;
    }

private:
    void lean(const State& state, const Tally& tally, Openings& openings) const {
        Random random = random_for(state);
        for (Opening& opening : openings) {
            const Order order = opening.order;
            opening.worth += random.below(kStepFromMiddle) -
                             kStepFromMiddle * kGrid.distance(order.to, kMiddle) -
                             (order.bomb ? kIdleBomb : 0);
            state.for_each_rival(
                seat(), [&](int rival) { opening.worth += stance(state, tally, order, rival); });
        }
    }

    // One who cannot be caught up keeps away. One who can only win by a kill closes in, and spends
    // its spare bombs on narrowing the rival's room.
    Worth stance(const State& state, const Tally& tally, Order order, int rival) const {
        const int lead = tally.boxes[seat()] - tally.boxes[rival];
        const int distance = kGrid.distance(order.to, state.players[rival].spot);
        if (lead > tally.left) {
            return std::min(distance, kSafeDistance) *
                   (tally.left > 0 ? kLeadersStepInHarvest : kLeadersStep);
        }
        if (lead + tally.left > 0) {
            return 0;
        }
        const bool strikes =
            order.bomb && distance <= kStrikingDistance && state.players[seat()].bombs > 1;
        return (int{strikes} - distance) * kChasersStep;
    }

    int nodes_;
    Tactics tactics_;
    Planner planner_;
};

}  // namespace

std::unique_ptr<Controller> make_search_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<SearchBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
