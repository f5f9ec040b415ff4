// A quick bot of rules of thumb. It makes no move that the bombs on the board would punish, and
// ignores those that others may still drop.

#include <optional>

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

// Returns those of the `steps` from `here` that come nearest to a goal, or none if all goals are
// further than `longest`. This breadth-first search takes a whole ring at a time, from the goals.
SpotSet steps_nearest(SpotSet goals, Spot here, SpotSet steps, SpotSet open, int longest) {
    SpotSet ring = goals & within(here, longest);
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
        const PlayerState& player = state.players[seat()];
        const SurvivalMap& survival = view.survival();
        const Contents& settled = survival.forecast().at(kFuse).contents;
        const SpotSet steps = state.steps_of(seat());
        random_.reset();
        if (state.can_drop(seat()) && wants_bomb(state, settled)) {
            const DropForecast after = survival.after_drop(player.spot, seat(), player.range);
            if (const SpotSet safe = steps & after.survivable; !safe.empty()) {
                return {one_of(best_steps(state, after.settled, safe), state), true};
            }
        }
        const SpotSet safe = steps & survival.survivable(1);
        return {one_of(safe.empty() ? steps : best_steps(state, settled, safe), state)};
    }

private:
    // Most turns leave nothing to chance, so the turn's generator is seeded when it is first used.
    Random& random(const State& state) {
        return random_ ? *random_ : random_.emplace(random_for(state));
    }

    Spot one_of(SpotSet steps, const State& state) {
        return steps.has_several() ? random_step(state.players[seat()].spot, steps, random(state))
                                   : steps.first();
    }

    SpotSet rivals(const State& state) const {
        SpotSet spots;
        state.for_each_rival(seat(), [&](int rival) { spots.add(state.players[rival].spot); });
        return spots;
    }

    // A rival on the same tile is no target: it would run the same way, or drop a bomb too.
    bool wants_bomb(const State& state, const Contents& settled) {
        const PlayerState& player = state.players[seat()];
        const SpotSet targets =
            (settled.boxes | rivals(state)) & arms_of(player.spot, player.range);
        if (targets.empty()) {
            return false;
        }
        const SpotSet hit = targets & blast_of(player.spot, player.range, settled.obstacles());
        return hit.meets(settled.boxes) || (!hit.empty() && random(state).chance(aggression_));
    }

    // Returns the safe steps towards an item, or else a place to bomb boxes from, or else a rival.
    SpotSet best_steps(const State& state, const Contents& settled, SpotSet safe) const {
        constexpr int kDetourForTwoBoxes = 3;
        const SpotSet open = state.field.contents.open();
        const PlayerState& player = state.players[seat()];
        SpotSet best = steps_nearest(settled.items & open, player.spot, safe, open, greed_);
        if (!best.empty()) {
            return best;
        }
        // If it still holds a bomb, its own tile was no good for one.
        const SpotSet elsewhere = player.bombs > 0 ? open - SpotSet::of(player.spot) : open;
        const BombingSpots bombing(settled.boxes, settled.open() - settled.items);
        best = steps_nearest(bombing.good & elsewhere, player.spot, safe, open, kDetourForTwoBoxes);
        if (best.empty()) {
            const SpotSet goals =
                settled.boxes.empty() ? rivals(state) : bombing.useful & elsewhere;
            best = steps_nearest(goals, player.spot, safe, open, kLongestWalk);
        }
        return best.empty() ? safe : best;
    }

    int aggression_;  // In thousandths.
    int greed_;
    std::optional<Random> random_;  // Of this turn alone.
};

}  // namespace

std::unique_ptr<Controller> make_normal_bot(JsonView settings, int seat, Seed seed) {
    return std::make_unique<NormalBot>(settings, seat, seed);
}

}  // namespace tw::hypersonic
