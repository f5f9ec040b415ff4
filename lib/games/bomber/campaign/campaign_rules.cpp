#include "games/bomber/campaign/campaign_rules.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

constexpr std::array<int, 16> kChainScores = {100,     200,     400,     800,    1'000,  2'000,
                                              4'000,   8'000,   10'000,  20'000, 40'000, 80'000,
                                              100'000, 200'000, 400'000, 800'000};
constexpr double kMaxFactor = 8;
constexpr int kFactorScale = 1000;
constexpr int kMaxStages = 1000;

int read_factor(JsonView json) {
    return read_fixed_point(json, 0, kMaxFactor, kFactorScale);
}

// Returns the index of the kind called `name`. An unknown name is reported at `source`.
int find_kind(const std::vector<MonsterKind>& kinds, std::string_view name, JsonView source) {
    return source.locate(
        [&] { return static_cast<int>(&require_named(kinds, name, "monster") - kinds.data()); });
}

std::vector<MonsterKind> read_kinds(JsonView json, JsonView difficulty) {
    const int speed = read_factor(difficulty["speed"]);
    const int chasing = read_factor(difficulty["chasing"]);
    std::vector<MonsterKind> kinds;
    for (const auto& [name, data] : json.members()) {
        MonsterKind& kind = kinds.emplace_back(read_monster_kind(name, data));
        kind.speed = std::clamp(kind.speed * speed / kFactorScale, 1, kMaxSpeed);
        kind.chase_share = kind.chase_share * chasing / kFactorScale;
    }
    return kinds;
}

// The total is scaled and rounded up, and each kind gets its part of that.
std::vector<int> read_population(JsonView json, const std::vector<MonsterKind>& kinds, int factor) {
    std::vector<int> monsters;
    int listed = 0;
    for (const JsonView::Member& entry : json.members()) {
        const int kind = find_kind(kinds, entry.key, entry.value);
        listed += entry.value.integer(0, kMaxMonsters);
        const int total = (listed * factor + kFactorScale - 1) / kFactorScale;
        if (total > kMaxMonsters) {
            json.refuse(fmt::format("over the limit of {} alive at once",
                                    count_of(kMaxMonsters, "monster")));
        }
        monsters.resize(total, kind);
    }
    return monsters;
}

Arena read_stage_map(JsonView rows) {
    const std::string text = join(map_to_vector(rows.items(), &JsonView::text), "\n") + '\n';
    if (trim(text).empty()) {
        rows.refuse("the map has no rows");
    }
    return rows.locate([&] { return read_arena(read_typed_map(text)); });
}

StagePlan read_stage(JsonView json, const std::vector<MonsterKind>& kinds, int population) {
    json.allow_only({"monsters", "item", "soft", "released", "bonus", "map"});
    StagePlan plan{read_population(json["monsters"], kinds, population)};
    const auto read_kind = [&](JsonView name) { return find_kind(kinds, name.text(), name); };
    read_optional(json, "item", plan.item, kPowerUps, "item");
    read_optional(json, "soft", plan.soft_blocks, 0, kMaxArenaTiles);
    read_optional(json, "released", plan.released, read_kind);
    read_optional(json, "bonus", plan.bonus, read_kind);
    read_optional(json, "map", plan.map, read_stage_map);
    return plan;
}

JsonView chosen_difficulty(JsonView rules) {
    const std::string name = to_lower(rules["difficulty"].text());
    const std::optional<JsonView> found = rules["difficulties"].find(name);
    if (!found) {
        rules["difficulty"].refuse(unknown_name("difficulty", name, rules["difficulties"].keys()));
    }
    return *found;
}

void read_stages(JsonView rules, int population, CampaignRules& campaign) {
    const std::vector<JsonView> stages = rules["stages"].items();
    if (stages.empty() || stages.size() > kMaxStages) {
        rules["stages"].refuse(fmt::format("a campaign has 1 to {} stages", kMaxStages));
    }
    campaign.stages = map_to_vector(
        stages, [&](JsonView stage) { return read_stage(stage, campaign.kinds, population); });
    const int count = static_cast<int>(stages.size());
    campaign.first_stage = rules["stage"].integer(1, count) - 1;
    const int played = rules["stage_count"].integer(1, kMaxStages);
    campaign.last_stage = std::min(campaign.first_stage + played, count) - 1;
}

}  // namespace

CampaignRules read_campaign_rules(JsonView rules) {
    const JsonView difficulty = chosen_difficulty(rules);
    CampaignRules campaign{.round = read_round_rules(rules),
                           .kinds = read_kinds(rules["monsters"], difficulty),
                           .earned_kit = rules["earned_kit"].boolean(),
                           .lives = rules["lives"].integer(1, kMaxLives),
                           .clock = difficulty["clock_ticks"].integer(1, kOneDay),
                           .overtime = rules["overtime_ticks"].integer(1, kOneDay),
                           .bonus_length = rules["bonus_ticks"].integer(1, kOneDay),
                           .spawn_delay = rules["arrival_ticks"].integer(0, kOneMinute),
                           .crowd = difficulty["crowd"].integer(0, kMaxMonsters),
                           .item_score = rules["item_score"].integer(0, kChainScores.back()),
                           .chain_window = rules["chain_window_ticks"].integer(0, kOneMinute),
                           .terrains = read_terrain_names(rules["terrains"])};
    const JsonView flood = rules["flood_monster"];
    campaign.flood_kind = find_kind(campaign.kinds, flood.text(), flood);
    read_stages(rules, read_factor(difficulty["population"]), campaign);
    return campaign;
}

int chain_score(int own_score, int earlier_kills) {
    const std::ptrdiff_t own_level =
        std::ranges::upper_bound(kChainScores, own_score) - kChainScores.begin() - 1;
    const std::ptrdiff_t level = std::min(own_level + earlier_kills, std::ssize(kChainScores) - 1);
    return earlier_kills == 0 ? own_score : std::max(own_score, kChainScores[level]);
}

}  // namespace tw::bomber
