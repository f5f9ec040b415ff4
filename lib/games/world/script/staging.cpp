#include "games/world/script/staging.hpp"

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/daylight.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

using Words = std::span<const std::string>;

Staging stage_give(Words words, const Realm& realm) {
    const int item = realm.world.item_called(words[0]);
    const int uses = words.size() > 1
                         ? static_cast<int>(checked_integer(words[1], 1, kMostItemPoints))
                         : realm.world.items[item].properties.uses_left;
    return [=](Play& play, Hero& hero) { receive(play, hero, item, uses); };
}

Staging stage_set(Words words, const Realm& realm) {
    if (words[0] == "hp") {
        const auto hp = static_cast<int>(checked_integer(words[1], 1, realm.rules.hp));
        return [=](Play& play, Hero& hero) {
            hero.dead = false;
            change_hp(play, hero, hp - hero.hp);
        };
    }
    if (words[0] == "gold") {
        const auto gold = static_cast<int>(checked_integer(words[1], 0, kMostGold));
        return [=](Play& /*play*/, Hero& hero) { hero.gold = gold; };
    }
    if (words[0] != "time") {
        fail("cannot set {}; set takes hp, gold or time, and let takes a variable",
             quote(words[0]));
    }
    return [time = parse_time(words[1])](Play& play, Hero& /*hero*/) { play.time = time; };
}

Staging stage_let(Words words, const Realm& /*realm*/) {
    return [name = words[0], value = variable_value(words[1])](Play& play, Hero& /*hero*/) {
        play.variables.set(name, value);
    };
}

Staging stage_teleport(Words words, const Realm& realm) {
    Place at = parse_place(words[0]);
    if (words.size() == 1) {
        return [=](Play& play, Hero& hero) {
            hero.at = play.site_of(hero).ground.kept_inside({at.x, at.y, hero.at.floor});
        };
    }
    const int zone = realm.world.zone_called(words[1]);
    at.floor =
        words.size() > 2
            ? static_cast<int>(checked_integer(words[2], 0, realm.world.zones[zone].floors - 1))
            : 0;
    return [=](Play& play, Hero& hero) {
        hero.fade = 0;
        hero.portal = 0;
        move_to(play, hero, zone, at);
    };
}

// Ticks go on, and cells are put back one by one, so that a film and a bot see that they were.
void start_again(Play& play, Hero& /*hero*/) {
    Play fresh(*play.realm, static_cast<int>(play.heroes.size()), play.seed);
    fresh.tick = play.tick;
    fresh.reporting = play.reporting;
    for (std::size_t zone = 0; zone < play.sites.size(); ++zone) {
        Ground& ground = fresh.sites[zone].ground;
        for (const auto& [cell, material] : play.sites[zone].ground.changes()) {
            ground.set(cell, ground.zone().cells[cell]);
        }
    }
    for (const Hero& hero : play.heroes) {
        fresh.heroes[hero.seat].left = hero.left;
    }
    // The players keep their addresses, which callers hold.
    std::ranges::move(fresh.heroes, play.heroes.begin());
    fresh.heroes = std::move(play.heroes);
    play = std::move(fresh);
}

constexpr std::array<StagingCommand, 5> kStagings = {{
    {"give", {"ITEM [USES]", 1, 2, "Put an item into the inventory"}, stage_give},
    {"set",
     {"hp|gold|time VALUE", 2, 2, "Change the player's HP or gold, or the time of day"},
     stage_set},
    {"let", {"NAME VALUE", 2, 2, "Set a variable"}, stage_let},
    {"teleport", {"X,Y [AREA [FLOOR]]", 1, 3, "Put the player's corner there"}, stage_teleport},
    {"restart",
     {"", 0, 0, "Put the whole world back as it began"},
     [](Words /*words*/, const Realm& /*realm*/) { return Staging(start_again); }},
}};

}  // namespace

std::span<const StagingCommand> staging_commands() {
    return kStagings;
}

Json staging_json(const Statement& statement) {
    Json::Array words(statement.words.begin(), statement.words.end());
    words.insert(words.begin(), statement.verb);
    return Json::object({{std::string(kStageKey), std::move(words)}});
}

Staging read_staging(JsonView action, const Realm& realm) {
    action.allow_only({kStageKey});
    Statement statement;
    for (const JsonView word : action[kStageKey].items()) {
        (statement.verb.empty() ? statement.verb : statement.words.emplace_back()) = word.text();
    }
    return action[kStageKey].locate([&] {
        const StagingCommand& command = require_named(kStagings, statement.verb, "command");
        command.syntax.check(statement);
        return command.prepare(statement.words, realm);
    });
}

}  // namespace tw::world
