// A quick bot of rules of thumb. It makes no move that the bombs on the board would punish, and
// ignores those that others may still drop.

#include "games/hypersonic/bots/controller.hpp"
#include "json/fields.hpp"

namespace tw::hypersonic {
namespace {

// This is far enough to cross the board by a winding way.
constexpr int kLongestWalk = kWidth + kHeight;

// The tiles from which a bomb of the starting range hits at least one box, and at least two.
struct BombingSpots {
    BombingSpots(SpotSet boxes, SpotSet clear) {
        add_side<Direction::Up>(boxes, clear);
        add_side<Direction::Right>(boxes, clear);
        add_side<Direction::Down>(boxes, clear);
        add_side<Direction::Left>(boxes, clear);
    }

    template <Direction Way>
    void add_side(SpotSet boxes, SpotSet clear) {
        const SpotSet beside = boxes.moved<Way>() & clear;
        const SpotSet in_range = beside | (beside.moved<Way>() & clear);
        good |= useful & in_range;
        useful |= in_range;
    }

    SpotSet useful;
    SpotSet good;
};

// Returns those of `steps` that come nearest to a goal, or none if all are further than `longest`.
// This breadth-first search takes a whole ring at a time on bitboards, for speed.
SpotSet steps_nearest(SpotSet goals, SpotSet steps, SpotSet open,
                      int longest) {
    SpotSet ring = goals;
    SpotSet unseen = open;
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
          aggression_(read_fixed_point(settings["aggression"], 0, 1, Random::kCertain)),
          greed_(settings["greed"].integer(0, kLongestWalk)) {}

    Order decide(BotView& view) override {
        const State& state = view.state();
        const Forecast& forecast = view.survival().forecast();
        const Spot here = state.players[seat()].spot;
        const SpotSet steps = state.steps_of(seat());
        Random random = random_for(state);
        if (state.can_drop(seat()) && wants_bomb(state, forecast, random)) {
            Field field = forecast.field_at(1);
            field.drop_bomb(here, seat(), state.players[seat()].range);
            with_bomb_.advance(view.survival(), field);
            if (const SpotSet safe = steps & with_bomb_.survivable(0); !safe.empty()) {
                return {random_step(here, best_steps(state, with_bomb_.forecast(), safe), random),
                        true};
            }
        }
        const SpotSet safe = steps & view.survival().survivable(1);
        return {
            random_step(here, safe.empty() ? steps : best_steps(state, forecast, safe), random)};
    }

private:
    SpotSet rivals(const State& state) const {
        SpotSet spots;
        state.for_each_rival(seat(), [&](int rival) { spots.add(state.players[rival].spot); });
        return spots;
    }

    bool wants_bomb(const State& state, const Forecast& forecast, Random& random) const {
        const PlayerState& player = state.players[seat()];
        const Contents& settled = forecast.at(kFuse).contents;
        const SpotSet flames = blast_of(player.spot, player.range, settled.obstacles());
        // A rival on the same tile would run the same way, or drop a bomb too.
        const SpotSet targets = rivals(state) - SpotSet::of(player.spot);
        return flames.meets(settled.boxes) || (flames.meets(targets) && random.chance(aggression_));
    }

    // Returns the safe steps towards an item, or else a place to bomb boxes from, or else a rival.
    SpotSet best_steps(const State& state, const Forecast& forecast, SpotSet safe) const {
        constexpr int kDetourForTwoBoxes = 3;
        const Contents& settled = forecast.at(kFuse).contents;
        const SpotSet open = state.field.contents.open();
        SpotSet best = steps_nearest(settled.items & open, safe, open, greed_);
        if (!best.empty()) {
            return best;
        }
        // If it still holds a bomb, its own tile was no good for one.
        const PlayerState& player = state.players[seat()];
        const SpotSet elsewhere = player.bombs > 0 ? open - SpotSet::of(player.spot) : open;
        const BombingSpots bombing(settled.boxes, settled.open() - settled.items);
        best = steps_nearest(bombing.good & elsewhere, safe, open, kDetourForTwoBoxes);
        if (best.empty()) {
            const SpotSet goals =
                settled.boxes.empty() ? rivals(state) : bombing.useful & elsewhere;
            best = steps_nearest(goals, safe, open, kLongestWalk);
        }
        return best.empty() ? safe : best;
    }

    int aggression_;  // In thousandths.
    int greed_;
    SurvivalMap with_bomb_;
};

}  // namespace

std::unique_ptr<Controller> make_normal_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<NormalBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
