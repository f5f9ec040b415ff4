// One attempt at a stage: kill every monster, find the door, and stand on it before all are dead.
// In a bonus stage nobody can die, monsters keep coming, and only the score counts.
#pragma once

#include "games/bomber/campaign/stage_layout.hpp"
#include "games/bomber/rules/round.hpp"

namespace tw::bomber {

enum class StageEnd : std::uint8_t { NotYet, Cleared, Lost };

struct Earnings {
    std::int64_t score = 0;
    int monsters = 0;

    void archive(Archive& archive);
};

struct StageSetup {
    const CampaignRules& rules;  // Must outlive the stage, as must the plan.
    const StagePlan& plan;
    bool is_bonus = false;  // The one that follows the plan's stage.
    StageLayout layout;
    std::span<const Kit> kits;  // By seat. Seats beyond the map's starts share them.
    Random random;
    Recorder recorder;
};

class Stage {
public:
    explicit Stage(const StageSetup& setup);

    void step(const Intents& intents);
    void withdraw(int seat);
    void drop_watchers() { round_.drop_watchers(); }

    StageEnd end() const { return end_; }
    bool is_bonus() const { return is_bonus_; }
    Tick clock() const;  // The ticks that are left.

    // These tell what a player can know: the door once it shows, and whether a power-up is hidden.
    std::optional<Spot> door() const;
    bool hides_item() const;

    const Round& round() const { return round_; }
    std::span<const Monster> monsters() const { return monsters_; }
    const MonsterKind& kind_of(const Monster& monster) const { return rules_->kinds[monster.kind]; }
    const Earnings& earnings(int seat) const { return earnings_[seat]; }

    void archive(Archive& archive);

private:
    const BombField& field() const { return round_.field(); }
    Spot spot_of(const Monster& monster) const { return monster.spot(field().grid()); }
    bool is_awake(const Monster& monster) const { return round_.now() >= monster.wakes_at; }
    void add_monster(int kind, Spot spot, Tick wakes_at);
    void scatter_monsters(int kind);
    void move_monsters();
    void burn_monsters();
    void award_kill(const Monster& monster);
    void kill_touched_bombers();
    void release_monsters();
    void update_end();

    const CampaignRules* rules_;
    const StagePlan* plan_;
    bool is_bonus_;
    Round round_;
    Random random_;
    std::vector<Monster> monsters_;
    int monsters_made_ = 0;
    Spot door_ = kNowhere;
    std::vector<Spot> power_up_spots_;
    std::vector<Earnings> earnings_;  // Without the points for items.
    Tick chain_until_ = 0;
    int chain_length_ = 0;
    StageEnd end_ = StageEnd::NotYet;

    Flood flood_;
    Bitboard passable_;
    std::vector<Spot> monster_spots_;
};

}  // namespace tw::bomber
