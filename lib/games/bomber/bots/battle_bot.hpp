// The bot for battles. It flees when threatened, bombs only when a refuge stays in reach, and
// otherwise collects, hunts, digs or races to a goal.
#pragma once

#include "games/bomber/bots/escape.hpp"
#include "games/bomber/bots/planning_bot.hpp"

namespace tw::bomber {

class BattleBot : public PlanningBot {
public:
    // Makes a bot for one seat, on fields of this size. Call decide() with an up-to-date View
    // whenever its last Decision has run out; that fails if the view has no such seat.
    BattleBot(const BombField& field, int its_seat, const Profile& its_profile, Random its_random);

    std::unique_ptr<Controller> clone(const Round& /*round*/) const override {
        return std::make_unique<BattleBot>(*this);
    }

    void start_afresh(Random its_random) override;
    void archive(Archive& archive, const BitGrid& grid) override;

protected:
    Decision think(const View& view) override;

private:
    // Two wary bots never catch each other, so one that runs out of patience takes risks.
    bool is_bold(const View& view) const { return view.field.now() >= profile.patience; }

    Decision make_mistake(const View& view);
    bool try_bomb(const View& view);
    bool may_trap(const View& view) const;
    bool traps_opponent(const View& view, Spot new_bomb);
    bool traps_teammate(const View& view, Spot new_bomb);
    bool has_few_refuges(const View& view, int other, Spot new_bomb, int few);
    std::optional<Intent> try_trick(const View& view, bool cornered);
    bool is_trick_useful(const View& view, Intent trick, bool cornered);
    bool flee(const View& view);
    void start_fleeing(const View& view);
    void pursue_objective(const View& view);
    Decision take_step(const View& view);
    Tick time_on_route(const View& view) const;

    bool fleeing_ = false;
    Tick route_known_up_to_ = 0;  // The escape route ignores bombs placed after this.
    int route_disturbances_ = 0;  // Disturbances::others when that route was planned.
    Tick arrives_at_ = 0;         // When the route reaches its refuge.

    int enemy_distance_ = 0;  // To the nearest enemy, at the latest think().
    EscapeSearch escape_;
    Route trial_route_;
    BombField trial_field_;
    std::vector<Spot> obstacles_;
};

}  // namespace tw::bomber
