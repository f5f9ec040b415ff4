#include "games/world/game.hpp"

#include <algorithm>

#include "core/rank.hpp"
#include "games/world/maps/generator.hpp"
#include "games/world/model/material.hpp"
#include "games/world/observation.hpp"
#include "games/world/picture.hpp"
#include "games/world/rules/archiving.hpp"
#include "games/world/rules/saving.hpp"
#include "games/world/rules/tick.hpp"
#include "games/world/script/script_runner.hpp"
#include "games/world/script/setup_commands.hpp"
#include "sim/match.hpp"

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
    const auto areas =
        std::ranges::count_if(std::views::iota(0, static_cast<int>(state.areas.size())),
                              [&](int area) { return state.has_visited(player, area); });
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

class WorldMatch final : public Match {
public:
    explicit WorldMatch(const MatchSetup& setup)
        : Match(setup),
          shared_spec_(std::make_shared<WorldSpec>(read_world(setup.map), read_rules(setup.rules))),
          state_(spec_, seat_count(), setup.seed),
          observers_(setup.seats.size()) {
        seat_bots();
        for (int area = 0; area < std::ssize(spec_.areas); ++area) {
            if (spec_.world.areas[area].floor_names.front() == setup.map.areas.front().name) {
                first_area_ = area;
            }
        }
    }

    // The bots are as new; clone() gives them their memories.
    WorldMatch(const WorldMatch& other)
        : Match(other),
          shared_spec_(other.shared_spec_),
          state_(other.state_),
          observers_(other.observers_),
          first_area_(other.first_area_) {
        seat_bots();
    }

    std::unique_ptr<Match> clone() override {
        auto copy = std::make_unique<WorldMatch>(*this);
        copy->copy_bots_from(*this);
        return copy;
    }

    const WorldState& state() const { return state_; }

    void advance(std::int64_t tick_count) override {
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

    bool finished() const override { return state_.is_over(); }
    std::int64_t ticks() const override { return state_.tick; }

    // The living come before the dead.
    Outcome outcome() const override {
        const auto& players = state_.players;
        const auto merit = [&](int of) {
            return std::pair(!players[of].dead, score_of(players[of]));
        };
        Outcome outcome{ending_of(state_)};
        outcome.lone_result =
            outcome.end == "time" ? LoneResult::Drawn : won_if(outcome.end == "done");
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

    void show(Frame& frame) override {
        show_match(state_, frame);
        frame.progress = map_to_vector(state_.players, score_of);
    }

    std::optional<BoardPlace> locate(const Frame& frame, int seat, Point tile) const override {
        return cell_place(state_, state_.players[seat], frame, tile);
    }

    std::int64_t turn_ticks() const override { return spec_.rules.turn_ticks; }
    bool is_awaited(int seat) const override {
        return !finished() && takes_input(state_.players[seat]);
    }

    Json make_briefing(int seat) override {
        observers_[seat] = {};
        return briefing_json(spec_);
    }

    Json make_observation(int seat) override {
        return observers_[seat].observe(state_, state_.players[seat]);
    }

private:
    std::int64_t current_score(int seat) const override { return score_of(state_.players[seat]); }

    void perform(int seat, JsonView action) override {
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

    void withdraw(int seat) override { state_.players[seat].left = true; }

    void archive_state(Archive& archive) override { archive_world(archive, state_); }

    void archive_bots(Archive& archive) override {
        archive.each("seats", controllers_, [&](const std::unique_ptr<SeatController>& controller) {
            if (controller) {
                controller->archive(archive);
            }
        });
    }

    void seat_bots() {
        for (int seat = 0; seat < seat_count(); ++seat) {
            controllers_.push_back(controller_for(bot_in(seat), seat));
        }
        state_.logs_events = watchers().events != nullptr || script_ != nullptr;
    }

    std::unique_ptr<SeatController> controller_for(const Bot& bot, int seat) {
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
        return make_explorer_bot(spec_, bot.settings.view());
    }

    bool is_script_seat(int seat) const { return spec_.rules.scripted && seat == 0; }
    // A script still gives input after its player has died.
    bool takes_input(const PlayerState& player) const {
        return !player.left && (!player.dead || is_script_seat(player.seat));
    }

    // Asks the seat's controller. An input stays in force, so an unchanged one is left out.
    std::optional<PlayerInput> changed_input(int seat) {
        const PlayerState& player = state_.players[seat];
        if (!controllers_[seat] || !takes_input(player)) {
            return std::nullopt;
        }
        const PlayerInput input = controllers_[seat]->decide(state_, player);
        return input != player.input ? std::optional(input) : std::nullopt;
    }

    void flush_events() {
        for (Event& event : state_.pending_events) {
            if (script_ != nullptr && event.seat <= 0) {
                script_->on_event(event);
            }
            watchers().log_event(event.tick, event.type, event.seat, event.weight,
                                 [&] { return std::move(event.details); });
        }
        state_.pending_events.clear();
    }

    void count_heat() {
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

    std::shared_ptr<const WorldSpec> shared_spec_;  // The states of clones point into it too.
    const WorldSpec& spec_ = *shared_spec_;
    WorldState state_;
    // Null for `idle` and for an outside seat.
    std::vector<std::unique_ptr<SeatController>> controllers_;
    ScriptRunner* script_ = nullptr;  // The first seat's controller, if that is a script.
    std::vector<Observer> observers_;
    int first_area_ = kNotFound;  // The one whose ground floor is the map's first area.
};

constexpr int kFrameTicks = 3;

class WorldGame final : public Game {
public:
    WorldGame()
        : Game({.name = kGameName,
                .summary = "Explore a pixel world, or test its items with a script",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = names_in(kTemplates),
                .usual_bot = "explorer",
                .pace = {1.0 / kTicksPerSecond, kFrameTicks, kTicksPerSecond / kFrameTicks},
                .progress = "Score",
                .script = "What the first player does, and what to expect",
                .palette = kPixelPalette}) {}

    void check_rules(JsonView rules) const override { read_rules(rules); }

    void check_bot(const Bot& bot) const override {
        for (const JsonView::Member& setting : bot.settings.view().members()) {
            setting.value.boolean();
        }
    }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        return generate_world({require_named(kTemplates, name, "map").value}, seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<WorldMatch>(setup);
    }
};

}  // namespace

const Game& world_game() {
    static const WorldGame game;
    return game;
}

Project played_map(const Match& match, Project map) {
    const WorldState& state = dynamic_cast<const WorldMatch&>(match).state();
    World world = played_world(state);
    store_world(world, map);
    const Json* own = map.rules.find(kGameName);
    Json rules = own != nullptr ? *own : Json::object();
    map.rules = map.rules.is_null() ? Json::object() : map.rules;
    map.rules.set(kGameName, rules.set("time", state.time));
    return map;
}

}  // namespace tw::world
