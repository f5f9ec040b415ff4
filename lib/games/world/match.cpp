#include "games/world/match.hpp"

#include <algorithm>

#include "core/rank.hpp"
#include "games/world/picture.hpp"
#include "games/world/rules/archiving.hpp"
#include "games/world/rules/tick.hpp"
#include "games/world/script/setup_commands.hpp"

namespace tw::world {
namespace {

constexpr std::uint64_t kFirstBotStream = 1;
constexpr std::int64_t kFloorScore = 100;
constexpr std::int64_t kKillScore = 10;

std::int64_t floors_seen(const PlayerState& player) {
    return std::ranges::count(player.visited, 1);
}

std::int64_t score_of(const PlayerState& player) {
    return kFloorScore * floors_seen(player) + kKillScore * player.stats.kills + player.gold;
}

Json stats_of(const WorldState& state, const PlayerState& player) {
    int areas = 0;
    for (int area = 0; area < std::ssize(state.areas); ++area) {
        areas += state.has_visited(player, area) ? 1 : 0;
    }
    return Json::object({{"score", score_of(player)},
                         {"areas", areas},
                         {"floors", floors_seen(player)},
                         {"unseen_floors", state.spec->floors - floors_seen(player)},
                         {"hp", player.hp},
                         {"gold", player.gold},
                         {"kills", player.stats.kills},
                         {"items", player.stats.pickups},
                         {"talks", player.stats.talks},
                         {"uses", player.stats.uses}});
}

std::string_view ending_of(const WorldState& state) {
    if (!state.fault.empty()) {
        return "fault";
    }
    if (std::ranges::all_of(state.players, &PlayerState::dead)) {
        return "dead";
    }
    return state.is_over() && state.tick < state.rules().ticks ? "done" : "time";
}

}  // namespace

WorldMatch::WorldMatch(const MatchSetup& setup)
    : Match(setup),
      spec_(read_world(setup.map), read_rules(setup.rules)),
      state_(spec_, static_cast<int>(setup.seats.size()), setup.seed),
      observers_(setup.seats.size()) {
    for (const Bot* bot : setup.seats) {
        controllers_.push_back(controller_for(*bot, static_cast<int>(controllers_.size())));
    }
    state_.logs_events = watchers().events != nullptr || script_ != nullptr;
    for (int area = 0; area < std::ssize(spec_.areas); ++area) {
        if (spec_.world.areas[area].floor_names.front() == setup.map.areas.front().name) {
            first_area_ = area;
        }
    }
}

std::unique_ptr<SeatController> WorldMatch::controller_for(const Bot& bot, int seat) {
    if (bot.kind == BotKind::Script) {
        if (!is_script_seat(seat)) {
            fail("a script needs the first seat, and the rule scripted");
        }
        auto script = std::make_unique<ScriptRunner>(
            bot.script, spec_, [this](const Json& action) { act(0, JsonView(action)); });
        script_ = script.get();
        return script;
    }
    if (bot.kind == BotKind::Outside || bot.name == "idle") {
        return nullptr;
    }
    if (bot.name == "random") {
        return make_random_bot(Random(state_.seed, kFirstBotStream + seat));
    }
    const JsonView settings = bot.settings.view();
    return make_explorer_bot(spec_, {settings["collect"].boolean(), settings["fight"].boolean()});
}

void WorldMatch::advance(std::int64_t tick_count) {
    for (; tick_count > 0 && !finished(); --tick_count) {
        ask_bots([&](int seat) { return changed_input(seat); }, input_json,
                 [&](int seat, const PlayerInput& input) {
                     set_input(state_, state_.players[seat], input);
                 });
        if (!finished()) {
            run_tick(state_);
            count_heat();
        }
        flush_events();
    }
}

// Asks the seat's controller. An input stays in force, so an unchanged one is left out.
std::optional<PlayerInput> WorldMatch::changed_input(int seat) {
    const PlayerState& player = state_.players[seat];
    if (!controllers_[seat] || !takes_input(player)) {
        return std::nullopt;
    }
    const PlayerInput input = controllers_[seat]->decide(state_, player);
    return input != player.input ? std::optional(input) : std::nullopt;
}

void WorldMatch::perform(int seat, JsonView action) {
    PlayerState& player = state_.players[seat];
    if (action.json().find(kSetupKey) == nullptr) {
        set_input(state_, player, read_input(action));
    } else if (is_script_seat(seat)) {
        const SetupAction apply_setup = read_setup_action(action, spec_);
        state_.log("staged", seat, "command", action[kSetupKey].items().front().text());
        flush_events();
        player.actions = 0;
        apply_setup(state_, player);
    } else {
        action[kSetupKey].refuse(
            "only the first seat may set the scene, and only under the rule scripted");
    }
    flush_events();
}

void WorldMatch::flush_events() {
    for (Event& event : state_.pending_events) {
        if (script_ != nullptr && event.seat <= 0) {
            script_->on_event(event);
        }
        watchers().log_event(event.tick, event.type, event.seat, event.weight,
                             [&] { return std::move(event.details); });
    }
    state_.pending_events.clear();
}

void WorldMatch::count_heat() {
    if (watchers().heat == nullptr) {
        return;
    }
    for (const PlayerState& player : state_.players) {
        const bool has_just_died = player.died_at == state_.tick;
        if (player.area == first_area_ && player.at.floor == 0 &&
            (player.is_present() || has_just_died)) {
            const Tile tile = state_.area_of(player).index(player_center(player.at).cell(), 0);
            watchers().heat->add(has_just_died ? Heat::Deaths : Heat::Traffic, tile);
        }
    }
}

// The living come before the dead.
Outcome WorldMatch::outcome() const {
    const auto& players = state_.players;
    const auto merit = [&](int of) { return std::pair(!players[of].dead, score_of(players[of])); };
    Outcome outcome{ending_of(state_)};
    outcome.lone_result = outcome.end == "time" ? LoneResult::Drawn : won_if(outcome.end == "done");
    outcome.standings.reserve(players.size());
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        outcome.standings.push_back(
            {rank_by(merit, seat, std::ssize(players)), stats_of(state_, players[seat])});
    }
    if (script_ != nullptr) {
        outcome.verdicts = script_->verdicts(state_);
    } else if (!state_.fault.empty()) {
        outcome.verdicts.push_back(
            {"", fmt::format("tick {}", state_.tick), "the world", state_.fault});
    }
    if (std::ranges::any_of(outcome.verdicts, &Verdict::failed)) {
        outcome.lone_result = LoneResult::Lost;
    }
    return outcome;
}

void WorldMatch::show(Frame& frame) {
    show_match(state_, frame);
    frame.progress.resize(state_.players.size());
    std::ranges::transform(state_.players, frame.progress.begin(), score_of);
}

Json WorldMatch::make_briefing(int seat) {
    observers_[seat] = {};
    return briefing_json(spec_);
}

void WorldMatch::archive_state(Archive& archive) {
    archive_world(archive, state_);
}

void WorldMatch::archive_bots(Archive& archive) {
    archive.each("seats", controllers_, [&](const std::unique_ptr<SeatController>& controller) {
        if (controller) {
            controller->archive(archive);
        }
    });
}

}  // namespace tw::world
