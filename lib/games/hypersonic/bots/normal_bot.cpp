#include "games/hypersonic/bots/normal_bot.hpp"

#include <cmath>

namespace tw::hypersonic {
namespace {

// Far enough to cross the board by a winding way.
constexpr int kLongestWalk = kWidth + kHeight;

// The tiles from which a bomb of the starting range hits at least one box, and at least two.
struct Stands {
    Stands(const Tiles& boxes, const Tiles& clear) {
        add_side<Direction::Up>(boxes, clear);
        add_side<Direction::Right>(boxes, clear);
        add_side<Direction::Down>(boxes, clear);
        add_side<Direction::Left>(boxes, clear);
    }

    template <Direction Way>
    void add_side(const Tiles& boxes, const Tiles& clear) {
        const Tiles beside = boxes.moved<Way>() & clear;
        const Tiles in_range = beside | (beside.moved<Way>() & clear);
        good |= useful & in_range;
        useful |= in_range;
    }

    Tiles useful;
    Tiles good;
};

// Those of `steps` that come nearest to a goal; none if the goals are further than `longest`.
Tiles steps_nearest(const Tiles& goals, const Tiles& steps, const Tiles& open, int longest) {
    Tiles ring = goals;
    Tiles unseen = open;
    for (; longest > 0 && !ring.empty(); --longest) {
        if (ring.meets(steps)) {
            return ring & steps;
        }
        unseen -= ring;
        ring = ring.neighbors() & unseen;
    }
    return {};
}

class NormalBot final : public Controller {
public:
    NormalBot(JsonView settings, int seat, Seed seed)
        : Controller(seat, seed),
          aggression_(static_cast<int>(
              std::lround(settings["aggression"].number(0, 1) * Random::kCertain))),
          greed_(settings["greed"].integer(0, kLongestWalk)) {}

    Order decide(Outlook& outlook) override {
        const State& state = outlook.state();
        const Forecast& forecast = outlook.foresight().forecast();
        const Spot here = state.players[seat()].spot;
        const Tiles steps = state.field.ground.steps_from(Tiles::of(here));
        Random random = random_for(state);
        if (state.can_drop(seat()) && wants_bomb(state, forecast, random)) {
            Field field = forecast.field_at(1);
            field.add_fresh(here, seat(), state.players[seat()].range);
            supposed_.follow(outlook.foresight(), field);
            if (const Tiles safe = steps & supposed_.havens(0); !safe.empty()) {
                return {any_step(here, best_steps(state, supposed_.forecast(), safe), random),
                        true};
            }
        }
        const Tiles safe = steps & outlook.foresight().havens(1);
        return {any_step(here, safe.empty() ? steps : best_steps(state, forecast, safe), random)};
    }

private:
    Tiles rivals(const State& state) const {
        Tiles places;
        state.for_each_rival(seat(), [&](int rival) { places.add(state.players[rival].spot); });
        return places;
    }

    bool wants_bomb(const State& state, const Forecast& forecast, Random& random) const {
        const Player& player = state.players[seat()];
        const Ground& settled = forecast.at(kFuse).ground;
        const Tiles flames = blast_of(player.spot, player.range, settled.obstacles());
        // A rival on the same tile would run the same way, or drop a bomb too.
        const Tiles targets = rivals(state) - Tiles::of(player.spot);
        return flames.meets(settled.boxes) || (flames.meets(targets) && random.chance(aggression_));
    }

    // Towards an item, or else a place to bomb boxes from, or else a rival.
    Tiles best_steps(const State& state, const Forecast& forecast, const Tiles& safe) const {
        constexpr int kDetourForTwoBoxes = 3;
        const Ground& settled = forecast.at(kFuse).ground;
        const Tiles open = state.field.ground.open();
        Tiles best = steps_nearest(settled.items & open, safe, open, greed_);
        if (!best.empty()) {
            return best;
        }
        // With a bomb in hand it has found its own tile no good.
        const Player& player = state.players[seat()];
        const Tiles elsewhere = player.bombs > 0 ? open - Tiles::of(player.spot) : open;
        const Stands stands(settled.boxes, settled.open() - settled.items);
        best = steps_nearest(stands.good & elsewhere, safe, open, kDetourForTwoBoxes);
        if (best.empty()) {
            const Tiles goals = settled.boxes.empty() ? rivals(state) : stands.useful & elsewhere;
            best = steps_nearest(goals, safe, open, kLongestWalk);
        }
        return best.empty() ? safe : best;
    }

    int aggression_;  // In thousandths.
    int greed_;
    Foresight supposed_;
};

}  // namespace

std::unique_ptr<Controller> make_normal_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<NormalBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
