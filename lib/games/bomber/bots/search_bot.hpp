// The strongest bot for battles. A BattleBot's decision is its baseline. Near an opponent it tries
// every other move in rollouts, and takes one that ends better.
#pragma once

#include "games/bomber/bots/rollout.hpp"

namespace tw::bomber {

class SearchBot final : public BattleBot {
public:
    // `round` must outlive the bot, which reads it whenever it thinks.
    SearchBot(const Round& round, int its_seat, const Profile& its_profile, Random its_random);

    std::unique_ptr<Controller> clone(const Round& round) const override;

private:
    struct Candidate {
        Intent intent;
        int points = 0;
    };

    Decision think(const View& view) override;
    void list_candidates(const View& view, Intent baseline);
    void score_candidates(const View& view, Decision baseline);
    Decision decision_for(const View& view, Intent intent) const;

    Rollout rollout_;
    std::vector<Candidate> candidates_;  // The baseline comes first, and so wins a tie.
};

}  // namespace tw::bomber
