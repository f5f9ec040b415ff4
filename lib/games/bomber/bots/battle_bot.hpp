// The bot for battles. It flees when threatened, bombs only when a refuge stays in reach, and
// otherwise collects, hunts, digs or races to a goal.
#pragma once

#include "games/bomber/bots/escape.hpp"
#include "games/bomber/bots/planning_bot.hpp"

namespace tw::bomber {

class BattleBot : public PlanningBot {
public:
    BattleBot(const BombField& field, int its_seat, const Profile& its_profile, Random its_random);

    void start_afresh(Random its_random) override;
    void archive(Archive& archive, const BitGrid& grid) override;

protected:
    Decision think(const View& view) override;

private:
    // Two wary bots never catch each other, and a draw is worth little.
    bool is_bold(const View& view) const { return view.field.now() >= profile.patience; }

    Decision blunder(const View& view);
    bool try_bomb(const View& view);
    bool may_trap(const View& view) const;
    bool traps_opponent(const View& view, Spot new_bomb);
    bool traps_teammate(const View& view, Spot new_bomb);
    std::optional<Intent> try_trick(const View& view, bool cornered);
    bool trick_pays(const View& view, Intent trick, bool cornered);
    bool flee(const View& view);
    void start_fleeing(const View& view);
    void run_errand(const View& view);
    Decision take_step(const View& view);
    Tick time_on_route(const View& view) const;

    bool fleeing_ = false;
    Tick fled_knowing_ = 0;  // Bombs placed after this are not in the escape route.
    int fled_after_ = 0;     // Nor is any kick, punch or trigger after so many.
    Tick arrives_at_ = 0;    // At the refuge.

    int foe_distance_ = 0;  // As of the latest thought.
    EscapeSearch escape_;
    Route trial_route_;
    BombField trial_field_;
    std::vector<Spot> obstacles_;
};

}  // namespace tw::bomber
