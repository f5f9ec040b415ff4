// The rules of a campaign: its monsters, its stages, and the numbers of one difficulty.
#pragma once

#include <optional>

#include "games/bomber/campaign/monster.hpp"
#include "games/bomber/maps/arena.hpp"

namespace tw::bomber {

// What one stage holds. Monsters are indices into CampaignRules::kinds.
struct StagePlan {
    std::vector<int> monsters;
    Pickup item = Pickup::None;
    int soft_blocks = 0;
    int released = 0;          // The monster that a bombed door or power-up lets out.
    std::optional<int> bonus;  // The monster of a bonus stage that follows.
    std::optional<Arena> map;  // If there is none, the campaign's map is used.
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
    Tick spawn_delay = 0;  // How long a monster that comes late stands still.
    int flood_kind = 0;    // The monster that floods the stage when the clock runs out.
    int crowd = 0;         // How many monsters a flood, a release or a bonus stage fills up to.

    int item_score = 0;
    Tick chain_window = 0;
    TerrainNames terrains;
};

// Reads the rules that tilewright-campaign(6) describes, and applies the chosen difficulty.
CampaignRules read_campaign_rules(JsonView rules);

// Returns the points for a monster that dies after so many others within the chain window.
int chain_score(int own_score, int earlier_kills);

}  // namespace tw::bomber
