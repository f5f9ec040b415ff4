#include "games/world/match.hpp"

#include <algorithm>

#include "core/rank.hpp"
#include "games/world/picture.hpp"
#include "games/world/rules/archiving.hpp"
#include "games/world/rules/tick.hpp"
#include "games/world/script/staging.hpp"

namespace tw::world {
namespace {

constexpr std::uint64_t kFirstBotStream = 1;
constexpr std::int64_t kFloorScore = 100;
constexpr std::int64_t kKillScore = 10;

std::int64_t floors_seen(const Hero& hero) {
    return std::ranges::count(hero.visited, 1);
}

std::int64_t score_of(const Hero& hero) {
    return kFloorScore * floors_seen(hero) + kKillScore * hero.tally.kills + hero.gold;
}

Json stats_of(const Play& play, const Hero& hero) {
    int areas = 0;
    for (int zone = 0; zone < std::ssize(play.sites); ++zone) {
        areas += play.has_visited(hero, zone) ? 1 : 0;
    }
    return Json::object({{"score", score_of(hero)},
                         {"areas", areas},
                         {"floors", floors_seen(hero)},
                         {"unseen_floors", play.realm->floors - floors_seen(hero)},
                         {"hp", hero.hp},
                         {"gold", hero.gold},
                         {"kills", hero.tally.kills},
                         {"items", hero.tally.pickups},
                         {"talks", hero.tally.talks},
                         {"uses", hero.tally.uses}});
}

std::string_view ending_of(const Play& play) {
    if (!play.fault.empty()) {
        return "fault";
    }
    if (std::ranges::all_of(play.heroes, &Hero::dead)) {
        return "dead";
    }
    return play.is_over() && play.tick < play.rules().ticks ? "done" : "time";
}

}  // namespace

WorldMatch::WorldMatch(const MatchSetup& setup)
    : Match(setup),
      realm_(read_world(setup.map), read_rules(setup.rules)),
      play_(realm_, static_cast<int>(setup.seats.size()), setup.seed),
      observers_(setup.seats.size()) {
    for (const Bot* bot : setup.seats) {
        controllers_.push_back(controller_for(*bot, static_cast<int>(controllers_.size())));
    }
    play_.reporting = watchers().events != nullptr || script_ != nullptr;
    for (int zone = 0; zone < std::ssize(realm_.zones); ++zone) {
        if (realm_.world.zones[zone].sheets.front() == setup.map.areas.front().name) {
            first_zone_ = zone;
        }
    }
}

std::unique_ptr<Controller> WorldMatch::controller_for(const Bot& bot, int seat) {
    if (bot.kind == BotKind::Script) {
        if (!directs(seat)) {
            fail("a script needs the first seat, and the rule scripted");
        }
        auto script = std::make_unique<ScriptPlayer>(
            bot.script, realm_, [this](const Json& action) { act(0, JsonView(action)); });
        script_ = script.get();
        return script;
    }
    if (bot.kind == BotKind::Outside || bot.name == "idle") {
        return nullptr;
    }
    if (bot.name == "random") {
        return random_player(Random(play_.seed, kFirstBotStream + seat));
    }
    const JsonView settings = bot.settings.view();
    return explorer(realm_, {settings["collect"].boolean(), settings["fight"].boolean()});
}

void WorldMatch::advance(std::int64_t tick_count) {
    for (; tick_count > 0 && !finished(); --tick_count) {
        ask_controllers();
        if (!finished()) {
            run_tick(play_);
            count_heat();
        }
        spread_news();
    }
}

void WorldMatch::ask_controllers() {
    for (int seat = 0; seat < std::ssize(controllers_); ++seat) {
        Hero& hero = play_.heroes[seat];
        if (!controllers_[seat] || !has_a_say(hero)) {
            continue;
        }
        const Intent intent = controllers_[seat]->think(play_, hero);
        if (intent == hero.intent) {
            continue;
        }
        if (watchers().inputs != nullptr) {
            watchers().inputs->push_back({ticks(), seat, intent_json(intent)});
        }
        intend(play_, hero, intent);
    }
}

void WorldMatch::perform(int seat, JsonView action) {
    Hero& hero = play_.heroes[seat];
    if (action.json().find(kStageKey) == nullptr) {
        intend(play_, hero, read_intent(action));
    } else if (directs(seat)) {
        const Staging staging = read_staging(action, realm_);
        play_.tell("staged", seat, "command", action[kStageKey].items().front().text());
        spread_news();
        hero.actions = 0;
        staging(play_, hero);
    } else {
        action[kStageKey].refuse(
            "only the first seat may set the scene, and only under the rule scripted");
    }
    spread_news();
}

void WorldMatch::spread_news() {
    for (Event& event : play_.news) {
        if (script_ != nullptr && event.seat <= 0) {
            script_->hear(event);
        }
        if (watchers().events != nullptr) {
            watchers().events->push_back(std::move(event));
        }
    }
    play_.news.clear();
}

void WorldMatch::count_heat() {
    if (watchers().heat == nullptr) {
        return;
    }
    for (const Hero& hero : play_.heroes) {
        const bool has_just_died = hero.died_at == play_.tick;
        if (hero.zone == first_zone_ && hero.at.floor == 0 &&
            (hero.is_present() || has_just_died)) {
            const Tile tile = play_.zone_of(hero).index(cell_of(hero.at.x + kHeroHalfWidth),
                                                        cell_of(hero.at.y + kHeroHalfHeight), 0);
            watchers().heat->add(has_just_died ? Heat::Deaths : Heat::Traffic, tile);
        }
    }
}

// The living come before the dead.
Outcome WorldMatch::outcome() const {
    const auto& heroes = play_.heroes;
    const auto merit = [&](int of) { return std::pair(!heroes[of].dead, score_of(heroes[of])); };
    Outcome outcome{ending_of(play_)};
    outcome.lone_result = outcome.end == "time" ? LoneResult::Drawn : won_if(outcome.end == "done");
    outcome.standings.reserve(heroes.size());
    for (int seat = 0; seat < std::ssize(heroes); ++seat) {
        outcome.standings.push_back(
            {rank_by(merit, seat, std::ssize(heroes)), stats_of(play_, heroes[seat])});
    }
    if (script_ != nullptr) {
        outcome.verdicts = script_->verdicts(play_);
    } else if (!play_.fault.empty()) {
        outcome.verdicts.push_back(
            {"", fmt::format("tick {}", play_.tick), "the world", play_.fault});
    }
    if (std::ranges::any_of(outcome.verdicts, &Verdict::failed)) {
        outcome.lone_result = LoneResult::Lost;
    }
    return outcome;
}

void WorldMatch::show(Frame& frame) {
    show_play(play_, frame);
    frame.progress.resize(play_.heroes.size());
    std::ranges::transform(play_.heroes, frame.progress.begin(), score_of);
}

Json WorldMatch::briefing(int seat) {
    observers_[seat] = {};
    return briefing_json(realm_);
}

void WorldMatch::archive_state(Archive& archive) {
    archive_play(archive, play_);
}

void WorldMatch::archive_bots(Archive& archive) {
    archive.each("seats", controllers_, [&](const std::unique_ptr<Controller>& controller) {
        if (controller) {
            controller->archive(archive);
        }
    });
}

}  // namespace tw::world
