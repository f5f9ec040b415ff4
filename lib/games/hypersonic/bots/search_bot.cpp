#include "games/hypersonic/bots/search_bot.hpp"

#include "games/hypersonic/bots/planner.hpp"
#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kMostNodes = 10'000'000;

class SearchBot final : public Controller {
public:
    SearchBot(JsonView settings, int seat, Seed seed)
        : Controller(seat, seed), nodes_(settings["nodes"].integer(1, kMostNodes)) {
#define R(x) tune_.x = settings[#x].integer(-1000, 100000);
R(depth) R(discount) R(rent) R(bomb) R(bombdecay) R(range) R(rangedecay) R(plenty) R(prize) R(denial) R(loss) R(trust) R(itemloss) R(itemdenial) R(spite) R(rivaldepth) R(rivalshare) R(tactics) R(caution) R(pressure) R(rounds) R(centre)
    }

    Order decide(Outlook& outlook) override {
        T = tune_;
        const State& state = outlook.state();
        const Forecast& forecast = outlook.future().forecast;
        const bool has_harvest = !forecast.at(kFuse).ground.boxes.empty();
        Openings openings(state, seat());
        int nodes = nodes_ - tactics_.rate(state, seat(), openings, has_harvest ? nodes_ * T.tactics / 100 : nodes_ * 3 / 4);
        nodes = std::max(nodes, nodes_ / 4);
        lean(state, forecast, openings);

        Claims own;
        const int share = nodes * T.rivalshare / 100;
        if (T.rounds > 0) {
            planner_.plan(state, seat(), openings, Claims(), {T.rivaldepth, share / 2}).claim(state, seat(), own);
            nodes -= share / 2;
        }
        Claims claims;
        for (int rival = 0; rival < state.seats; ++rival) {
            if (rival != seat() && state.players[rival].alive()) {
                planner_.plan(state, rival, Openings(state, rival), own, {T.rivaldepth, share / (state.survivors() - 1)}).claim(state, rival, claims);
            }
        }
        return openings[planner_.plan(state, seat(), openings, claims, {T.depth, nodes - share}).opening].order;
    }

private:
    // Small preferences, for when the plans leave a choice.
    void lean(const State& state, const Forecast& forecast, Openings& openings) const {
        const auto final_boxes = [&](int who) { return state.players[who].boxes + forecast.razed_by(who).count(); };
        const int left = forecast.at(kFuse).ground.boxes.count();
        Random random = random_for(state);
        for (Opening& opening : openings) {
            const Spot to = opening.order.to;
            opening.worth += random.below(4) - 4 * kGrid.distance(to, kGrid.spot(kWidth / 2, kHeight / 2)) - (opening.order.bomb ? 50 : 0);
            for (int rival = 0; rival < state.seats; ++rival) {
                if (rival == seat() || !state.players[rival].alive()) continue;
                const int lead = final_boxes(seat()) - final_boxes(rival);
                const int distance = kGrid.distance(to, state.players[rival].spot);
                if (lead > left) {
                    opening.worth += std::min(distance, 7) * kBox / 10;
                } else if (lead + left < 0 || (left == 0 && lead == 0)) {
                    opening.worth -= distance * kBox / 20;
                    opening.worth += opening.order.bomb && distance <= 4 && state.players[seat()].bombs > 1 ? kBox / 20 : 0;
                }
            }
        }
    }

    int nodes_;
    Tune tune_;
    Tactics tactics_;
    Planner planner_;
};

}  // namespace

std::unique_ptr<Controller> make_search_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<SearchBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
