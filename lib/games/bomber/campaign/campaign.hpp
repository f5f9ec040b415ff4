// A campaign: stage after stage, with lives that one to four bombers share.
#pragma once

#include "games/bomber/campaign/stage.hpp"

namespace tw::bomber {

class Campaign {
public:
    struct Player {
        Kit kit;
        Earnings earnings;
        Record record;
        int deaths = 0;
        bool withdrawn = false;
    };

    // Fails if the map does not suit some stage.
    Campaign(Arena map, CampaignRules rules, int bomber_count, Seed seed, Watchers watchers = {});

    // The stage points into the rules.
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;

    // Both are true if another attempt or stage has begun.
    bool step(const Intents& intents);
    bool withdraw(int seat);

    bool finished() const { return stage_.end() != StageEnd::NotYet; }
    bool is_won() const { return stage_.end() == StageEnd::Cleared; }
    std::int64_t ticks() const { return earlier_ticks_ + round().now(); }

    int stage_number() const { return stage_number_; }  // From 0.
    int stages_cleared() const {
        return stage_number_ - rules_.first_stage + (is_won() || in_bonus_ ? 1 : 0);
    }
    int attempt() const { return attempt_; }  // Counts every stage begun, from 0.
    int lives() const { return lives_; }

    // With what has happened in this attempt so far.
    Player player(int seat) const;

    const Stage& stage() const { return stage_; }
    const Round& round() const { return stage_.round(); }

    void archive(Archive& archive);

private:
    Stage new_stage() const;
    bool close_stage();
    bool count_stage();

    Arena map_;
    CampaignRules rules_;
    Seed seed_;
    Watchers watchers_;
    std::vector<Player> players_;  // As this attempt began.
    int stage_number_;
    bool in_bonus_ = false;
    int attempt_ = 0;
    int lives_;
    std::int64_t earlier_ticks_ = 0;
    Stage stage_;
};

}  // namespace tw::bomber
