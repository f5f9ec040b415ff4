// The bomber bot. It flees when threatened, bombs only when a refuge stays in reach, and otherwise
// collects, hunts or digs. It thinks at tile centres; between them it only holds a direction.
#pragma once

#include "games/bomber/errand.hpp"
#include "games/bomber/escape.hpp"

namespace tw::bomber {

// Chances are in thousandths.
struct Profile {
    Tick reaction = 0;   // How long it takes to notice another's bomb.
    int aggression = 0;  // The chance that it bombs an opponent within reach.
    int trapping = 0;    // The chance that it thinks of traps, both to set and to avoid.
    int hunting = 0;     // The chance that it goes for an opponent rather than for soft blocks.
    int greed = 0;       // The tiles that it will walk for an item.
    int mistakes = 0;    // The chance, at each tile, of freezing or wandering off.
};

Profile read_profile(JsonView settings);

class PlanningBot final : public Controller {
public:
    PlanningBot(const BombField& field, int seat, const Profile& profile, Random random);

    Decision decide(const View& view) override;

private:
    Decision think(const View& view);
    Decision blunder(const View& view);
    bool try_bomb(const View& view);
    bool may_trap(const View& view) const;
    bool traps_opponent(const View& view);
    void flee(const View& view);
    void start_fleeing(const View& view);
    void run_errand(const View& view);
    Decision take_step(const View& view);
    Decision set_off(const View& view, Direction way, Tick pause);
    Awareness awareness(const View& view) const;

    int seat_;
    Profile profile_;
    Random random_;

    Spot destination_ = kNowhere;  // Of the step under way.
    Route route_;
    Errand errand_ = Errand::None;
    bool fleeing_ = false;
    Tick fled_knowing_ = 0;  // Bombs placed after this are not in the escape route.

    // As of the latest thought.
    int opponent_distance_ = 0;
    Bitboard threatened_;

    // Places to dig from which there was no escape, and when to try them again.
    Bitboard hopeless_;
    Tick hopeless_until_ = 0;

    DangerMap supposed_;
    EscapeSearch escape_;
    ErrandSearch errands_;
    Route trial_route_;
};

}  // namespace tw::bomber
