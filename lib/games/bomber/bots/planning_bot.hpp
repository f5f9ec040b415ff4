// What the bots that plan have in common: a profile, and the habit of thinking only at the centres
// of tiles. Between centres they just hold a direction.
#pragma once

#include "games/bomber/bots/errand.hpp"

namespace tw::bomber {

// Chances are in thousandths.
struct Profile {
    Tick reaction = 0;    // How long it takes to notice another's bomb.
    int aggression = 0;   // The chance that it bombs an opponent within reach.
    int trapping = 0;     // The chance that it thinks of traps, both to set and to avoid.
    int hunting = 0;      // The chance that it goes for an opponent rather than for soft blocks.
    int greed = 0;        // The tiles that it will walk for an item.
    int mistakes = 0;     // The chance, at each tile, of hesitating or wandering off.
    Tick patience = 0;    // How long into a battle round it keeps clear of traps.
    bool tricks = false;  // Whether it kicks, punches and times its remote on purpose.
    int rehearsals = 0;   // The most times that it plays out each thing that it could do.
};

Profile read_profile(JsonView settings);

class PlanningBot : public Controller {
public:
    Decision decide(const View& view) final;
    bool minds_jolts() const final { return true; }
    void archive(Archive& archive, const BitGrid& grid) override;

    // Forgets all its plans, and draws on other luck.
    virtual void start_afresh(Random its_random);

protected:
    // How long it stands still at least.
    static constexpr Tick kShortestPause = 4;

    PlanningBot(const BombField& field, int seat, const Profile& profile, Random random);

    // At a centre, with `threatened` up to date. It fills `foes`.
    virtual Decision think(const View& view) = 0;

    // Starts a step, or with no direction a pause. With `wary` it looks again halfway.
    Decision set_off(const View& view, Direction way, Tick pause, bool wary);

    static Tick ticks_of_step(const Bomber& self, Direction way, bool wary);

    // What to ask for so that `decision` is carried out, whatever the bomber's disease.
    Decision steered(const View& view, Decision decision) const;

    // Whether its oldest remote bomb should go off now.
    bool wants_to_fire(const View& view) const;

    // Places to dig from which there was no escape are left alone for a fuse's time.
    void give_up_on(Spot spot, const BombField& field);
    const Bitboard& hopeless_places(Tick now);

    Awareness awareness(const View& view) const {
        return {seat, view.field.now() - profile.reaction};
    }

    const int seat;
    const Profile profile;
    Random random;
    Route route;
    Errand errand = Errand::None;

    // As of the latest thought.
    std::vector<Spot> foes;
    Bitboard threatened;

    DangerMap supposed;
    ErrandSearch errands;

private:
    Decision plan(const View& view);

    Spot destination_;  // Of the step under way.
    Bitboard hopeless_;
    Tick hopeless_until_ = 0;
};

}  // namespace tw::bomber
