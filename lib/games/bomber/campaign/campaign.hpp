// A campaign: stage after stage, with lives that one to four bombers share.
#pragma once

#include <memory>

#include "games/bomber/campaign/stage.hpp"

namespace tw::bomber {

// Seats count from 0, and every member that takes one fails if there is no such seat.
class Campaign {
public:
    struct Player {
        Kit kit;
        Earnings earnings;
        Record record;
        int deaths = 0;
        bool withdrawn = false;
    };

    // `map` serves each stage that has none of its own. Fails if a map does not suit its stage, or
    // if there are not 1 to 4 bombers. What `watchers` points to must outlive the campaign.
    Campaign(Arena map, CampaignRules rules, int bomber_count, Seed seed, Watchers watchers = {});

    // Makes a copy of a campaign report to nobody.
    void drop_watchers();

    // step() plays one tick of an unfinished campaign, and withdraw() takes a seat out for good.
    // Both return true if that began another attempt or stage.
    // Since monsters always move, it never takes up the offer of more ticks, as a Contest would.
    bool step(const Intents& intents, Tick most_ticks = 1);
    bool withdraw(int seat);

    bool finished() const { return stage_.end() != StageEnd::NotYet; }
    bool is_won() const { return stage_.end() == StageEnd::Cleared; }
    std::int64_t ticks() const { return earlier_ticks_ + round().now(); }

    int stage_number() const { return stage_number_; }  // From 0.
    int stages_cleared() const {
        return stage_number_ - rules_->first_stage + (is_won() || in_bonus_ ? 1 : 0);
    }
    int attempt() const { return attempt_; }  // Counts every stage begun, from 0.
    int lives() const { return lives_; }

    // Returns the seat's kit and totals, including the attempt under way.
    Player player(int seat) const;

    const Stage& stage() const { return stage_; }
    const Round& round() const { return stage_.round(); }

    // Saves or hashes the campaign, or loads it into one that was constructed alike.
    void archive(Archive& archive);

private:
    Stage new_stage() const;
    bool finish_stage();
    bool update_lives();

    Arena map_;
    std::shared_ptr<const CampaignRules> rules_;  // The stages of copies point into them too.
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
