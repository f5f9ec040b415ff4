#include "games/world/rules/rules.hpp"

#include "games/world/rules/daylight.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kUsualTicks = 5 * 60 * kFramesPerSecond;
constexpr int kMostTicks = 24 * 60 * 60 * kFramesPerSecond;
constexpr int kLongestTurn = 600;
constexpr double kSlowestPlayer = 0.5;
constexpr double kFastestFigure = 3;
constexpr double kFarthestSight = 1000;

constexpr NameTable<Collision, 2> kCollisions = {
    {{"walls", Collision::Walls}, {"solid", Collision::Solid}}};

bool is_automatic(JsonView json) {
    return json.json() == Json("auto");
}

NpcRules read_npc_rules(JsonView json) {
    const auto length = [&](const char* key, double most) {
        return from_cells(json[key].number(0, most));
    };
    return {length("patrol_speed", kFastestFigure),
            length("patrol_reach", kFarthestSight),
            json["patrol_rest_ticks"].integer(0, kMostTicks),
            length("chase_speed", kFastestFigure),
            length("sight", kFarthestSight),
            length("give_up", kFarthestSight),
            length("reach", kFarthestSight),
            json["attack_ticks"].integer(1, kMostTicks)};
}

Bounty read_bounty(JsonView gold, JsonView drops) {
    const std::vector<JsonView> range = gold.items(2);
    Bounty bounty{range[0].integer(0, kMostItemPoints)};
    bounty.most_gold = range[1].integer(bounty.least_gold, kMostItemPoints);
    for (const JsonView drop : drops.items()) {
        drop.allow_only({"item", "chance"});
        bounty.drops.push_back(
            {drop["item"].text(),
             static_cast<int>(std::lround(drop["chance"].number(0, 1) * Random::kCertain))});
    }
    return bounty;
}

int read_time(JsonView json) {
    const std::string text = json.json().is_number() ? json_text(json.json()) : json.text();
    return json.locate([&] { return parse_time(text); });
}

}  // namespace

Rules read_rules(JsonView json) {
    Rules rules;
    rules.scripted = json["scripted"].boolean();
    rules.ticks = rules.scripted ? kMostTicks : kUsualTicks;
    if (!is_automatic(json["ticks"])) {
        rules.ticks = json["ticks"].integer(1, kMostTicks);
    }
    rules.turn_ticks = json["turn_ticks"].integer(1, kLongestTurn);
    if (!is_automatic(json["start"])) {
        rules.start = json["start"].text();
    }
    rules.time = read_time(json["time"]);
    rules.hp = json["player"]["hp"].integer(1, kMostItemPoints);
    rules.gait = {json["collision"].choice(kCollisions, "kind of collision"),
                  from_cells(json["player"]["speed"].number(kSlowestPlayer, kFastestFigure)),
                  json["needs_stairs"].boolean()};
    rules.npc = read_npc_rules(json["npc"]);
    rules.wares = read_wares(json["wares"]);
    for (const auto& [name, kind] : kNpcKinds) {
        rules.bounties[static_cast<int>(kind)] =
            read_bounty(json["gold"][name], json["loot"][kind == Kind::Guard ? "guard" : "others"]);
    }
    return rules;
}

}  // namespace tw::world
