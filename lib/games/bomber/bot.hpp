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
    int trapping = 0;    // The chance that it looks for a bomb that leaves one no way out.
    int hunting = 0;     // The chance that it goes for an opponent rather than for soft blocks.
    int greed = 0;       // The tiles that it will walk for an item.
    int mistakes = 0;    // The chance, at each tile, of a step without thought.
};

Profile read_profile(JsonView settings);

class PlanningBot final : public Controller {
public:
    PlanningBot(const BombField& field, int seat, const Profile& profile, Random random);

    Intent act(const View& view) override;

private:
    Intent think(const View& view);
    bool try_bomb(const View& view);
    bool traps_opponent(const View& view, Spot spot);
    void flee(const View& view);
    void run_errand(const View& view);
    Direction take_step(const View& view);
    Direction set_off(const View& view, Direction way, Tick pause);
    Awareness awareness(const View& view) const;

    int seat_;
    Profile profile_;
    Random random_;

    // The step or wait under way.
    Direction heading_ = Direction::None;
    Spot destination_ = kNowhere;
    Tick wait_until_ = 0;

    Route route_;
    Errand errand_ = Errand::None;
    bool fleeing_ = false;
    Tick fled_knowing_ = 0;  // Bombs placed after this are not in the escape route.

    Bitboard threatened_;
    Bitboard hopeless_;
    Tick hopeless_until_ = 0;
    DangerMap supposed_;
    EscapeSearch escape_;
    ErrandSearch errands_;
    Route trial_route_;
};

}  // namespace tw::bomber
