#include "games/world/rules/rules.hpp"

#include "games/world/rules/daylight.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kDefaultTicks = 5 * 60 * kTicksPerSecond;
constexpr int kMaxTicks = 24 * 60 * 60 * kTicksPerSecond;
constexpr int kMaxTurnTicks = 600;
constexpr double kMinPlayerSpeed = 0.5;
constexpr double kMaxSpeed = 3;
constexpr double kMaxDistance = 1000;

constexpr NameTable<Collision, 2> kCollisions = {
    {{"walls", Collision::Walls}, {"solid", Collision::Solid}}};

bool is_automatic(JsonView json) {
    return json.json() == Json("auto");
}

NpcRules read_npc_rules(JsonView json) {
    const auto length = [&](const char* key, double most) {
        return from_cells(json[key].number(0, most));
    };
    return {length("patrol_speed", kMaxSpeed),
            length("patrol_reach", kMaxDistance),
            json["patrol_rest_ticks"].integer(0, kMaxTicks),
            length("chase_speed", kMaxSpeed),
            length("sight", kMaxDistance),
            length("give_up", kMaxDistance),
            length("reach", kMaxDistance),
            json["attack_ticks"].integer(1, kMaxTicks)};
}

LootTable read_loot_table(JsonView gold, JsonView drops) {
    const std::vector<JsonView> range = gold.items(2);
    LootTable loot{range[0].integer(0, kMaxPoints)};
    loot.most_gold = range[1].integer(loot.least_gold, kMaxPoints);
    for (const JsonView drop : drops.items()) {
        drop.allow_only({"item", "chance"});
        loot.drops.push_back(
            {drop["item"].text(), read_fixed_point(drop["chance"], 0, 1, Random::kCertain)});
    }
    return loot;
}

int read_time(JsonView json) {
    const std::string text = read_word(json);
    return json.locate([&] { return parse_time(text); });
}

}  // namespace

Rules read_rules(JsonView json) {
    Rules rules;
    rules.scripted = json["scripted"].boolean();
    rules.ticks = rules.scripted ? kMaxTicks : kDefaultTicks;
    if (!is_automatic(json["ticks"])) {
        rules.ticks = json["ticks"].integer(1, kMaxTicks);
    }
    rules.turn_ticks = json["turn_ticks"].integer(1, kMaxTurnTicks);
    if (!is_automatic(json["start"])) {
        rules.start = json["start"].text();
    }
    rules.time = read_time(json["time"]);
    rules.hp = json["player"]["hp"].integer(1, kMaxPoints);
    rules.movement = {json["collision"].choice(kCollisions, "kind of collision"),
                      from_cells(json["player"]["speed"].number(kMinPlayerSpeed, kMaxSpeed)),
                      json["needs_stairs"].boolean()};
    rules.npc = read_npc_rules(json["npc"]);
    rules.wares = read_wares(json["wares"]);
    for (const auto& [name, kind] : kNpcKinds) {
        rules.loot_tables[static_cast<int>(kind)] = read_loot_table(
            json["gold"][name], json["loot"][kind == EntityKind::Guard ? "guard" : "others"]);
    }
    return rules;
}

}  // namespace tw::world
