// The rules of a campaign: its monsters, its stages, and the numbers of one difficulty.
#pragma once

#include <optional>

#include "games/bomber/campaign/monster.hpp"
#include "games/bomber/maps/arena.hpp"

namespace tw::bomber {

// Monsters are given by their places in CampaignRules::kinds.
struct StagePlan {
    std::vector<int> monsters;
    Pickup item = Pickup::None;
    int soft_blocks = 0;
    int released = 0;          // From a door or power-up that is bombed.
    std::optional<int> bonus;  // The monster of a bonus stage that follows.
    std::optional<Arena> map;  // Else the campaign's.
};

struct CampaignRules {
    RoundRules round;
    std::vector<MonsterKind> kinds;
    std::vector<StagePlan> stages;
    int first_stage = 0;  // Both from 0.
    int last_stage = 0;
    bool earned_kit = true;  // A late start has the lasting power-ups of the stages before it.
    int lives = 0;

    Tick clock = 0;
    Tick overtime = 0;  // After the clock, until the attempt is lost.
    Tick bonus_length = 0;
    Tick arrival = 0;  // How long a monster that comes late stands still.
    int flood_kind = 0;
    int crowd = 0;  // The monsters of a flood, a release or a bonus stage.

    int item_score = 0;
    Tick chain_window = 0;
    TerrainNames terrains;
};

// With the difficulty already applied.
CampaignRules read_campaign_rules(JsonView rules);

// The points for a monster after so many others within the chain window.
int chain_score(int own_score, int earlier_kills);

}  // namespace tw::bomber
