// The base of the bots that plan. They have a profile, and think only at the centres of tiles.
// Between centres they hold a direction.
#pragma once

#include "games/bomber/bots/objective.hpp"

namespace tw::bomber {

// A bot's settings, which tilewright-bomber(6) describes. Chances are in thousandths.
struct Profile {
    Tick reaction = 0;    // How long it takes to notice another's bomb.
    int aggression = 0;   // The chance that it bombs an opponent within reach.
    int trapping = 0;     // The chance that it thinks of traps, both to set and to avoid.
    int hunting = 0;      // The chance that it goes for an opponent rather than for soft blocks.
    int greed = 0;        // The tiles that it will walk for an item.
    int mistakes = 0;     // The chance, at each tile, of hesitating or wandering off.
    Tick patience = 0;    // How long into a battle round it keeps clear of traps.
    bool tricks = false;  // Whether it kicks, punches and times its remote on purpose.
    int rehearsals = 0;   // The most rollouts for each move that it weighs.
};

Profile read_profile(JsonView settings);

class PlanningBot : public Controller {
public:
    Decision decide(const View& view) final;
    bool reacts_to_controls() const final { return true; }
    void archive(Archive& archive, const BitGrid& grid) override;

    // Forgets all its plans, and takes its random numbers from `its_random` from now on.
    virtual void start_afresh(Random its_random);

protected:
    // How long it stands still at least.
    static constexpr Tick kShortestPause = 4;

    PlanningBot(const BombField& field, int seat, const Profile& profile, Random random);

    // This is called at a centre, with `threatened` up to date. It must fill `enemies`.
    virtual Decision think(const View& view) = 0;

    // Starts a step, or with no direction a pause. With `wary` it looks again halfway.
    Decision start_step(const View& view, Direction way, Tick pause, bool wary);

    static Tick ticks_of_step(const Bomber& self, Direction way, bool wary);

    // Reverses the direction if a disease has reversed the bomber's controls.
    Decision unreversed(const View& view, Decision decision) const;

    // Whether its oldest remote bomb should go off now.
    bool wants_to_fire(const View& view) const;

    // Places to dig from which there was no escape are left alone for a fuse's time.
    void mark_no_escape(Spot spot, const BombField& field);
    const Bitboard& no_escape_spots(Tick now);

    Awareness awareness(const View& view) const {
        return {seat, view.field.now() - profile.reaction};
    }

    const int seat;
    const Profile profile;
    Random random;
    Route route;
    Objective objective = Objective::None;

    // These two are as the latest think() saw them.
    std::vector<Spot> enemies;
    Bitboard threatened;

    DangerMap trial_danger;
    ObjectiveSearch objective_search;

private:
    Decision plan(const View& view);

    Spot destination_;  // Of the step under way.
    Bitboard no_escape_;
    Tick no_escape_until_ = 0;
};

}  // namespace tw::bomber
