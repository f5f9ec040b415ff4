#include <algorithm>

#include "arena/host.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "outside/environment.hpp"
#include "outside/run_once.hpp"
#include "sim/protocol.hpp"

namespace tw {
namespace {

constexpr std::string_view kAllBots = "{bots}";

// Turns "1 2" and {"ranks":[1,2]} into the full form, {"players":[{"rank":1},{"rank":2}]}.
Json parse_referee_reply(std::string_view line) {
    Json reply = Json::object();
    if (line.starts_with('{')) {
        reply = parse_json(line);
    } else {
        Json ranks = Json::array();
        for (const std::string_view word : split(line, ' ')) {
            if (!word.empty()) {
                ranks.push(checked_integer(word, 0, kMaxSafeInteger));
            }
        }
        reply.set("ranks", ranks);
    }
    if (const std::optional<JsonView> ranks = JsonView(reply).find("ranks")) {
        const auto player_of = [](JsonView rank) { return Json::object({{"rank", rank.json()}}); };
        reply.set("players", Json::array_of(ranks->items(), player_of));
    }
    return reply;
}

PlayerResult read_referee_player(JsonView player, std::span<const JsonView> all) {
    const auto rank_of = [](JsonView one) { return one["rank"].long_integer(0, kMaxSafeInteger); };
    const auto did_better = [&](JsonView other) { return rank_of(other) < rank_of(player); };
    PlayerResult result{.rank = 1 + static_cast<int>(std::ranges::count_if(all, did_better)),
                        .stats = Json::object()};
    for (const auto& [name, value] : player.members_of("stats")) {
        value.number(-kMaxSafeInteger, kMaxSafeInteger);
        result.stats.set(name, value.json());
    }
    if (const std::optional<JsonView> team = player.find("team")) {
        result.team = team->integer(0, kMaxBots);
    }
    if (const std::optional<JsonView> status = player.find("status")) {
        result.status = status->choice(kStatuses, "status");
    }
    return result;
}

class RefereeHost final : public MatchHost {
public:
    RefereeHost(const Tournament& tournament, const Referee& referee)
        : tournament_(tournament), referee_(referee), command_(split_command(referee.command)) {}

    std::vector<OpenedFiles> check_startup(const Warn& warn) const override {
        check_observing(tournament_, warn);
        at_place("the referee", [&] { program_for(tournament_.schedule()->pairing(0)); });
        for (const Contestant& bot : tournament_.bots) {
            if (!bot.command.empty()) {
                at_place(fmt::format("bot {}", quote(bot.label)), [&] { program_of(bot.command); });
            }
        }
        return {};
    }

    // No result is made up for a match that the referee cannot finish.
    MatchOutput play(const Pairing& pairing) const override {
        constexpr int kMostTries = 3;
        for (int tries = 1;; ++tries) {
            try {
                Program program = program_for(pairing);
                program.is_observed = tournament_.limits.observes_files;
                const ProgramOutput reply = run_once(program, request_for(pairing),
                                                     std::chrono::milliseconds(referee_.match_ms));
                return {json_line(result_json(result_of(pairing, reply.last_line))),
                        "",
                        {reply.opened.value_or(OpenedFiles())}};
            } catch (const Error& error) {
                if (tries == kMostTries) {
                    fail("the referee failed {} times at match {}: it {}", tries, pairing.match,
                         mask_secrets(error.what()));
                }
            }
        }
    }

private:
    const std::string& command_of(int bot) const {
        const Contestant& contestant = tournament_.bots[bot];
        return contestant.command.empty() ? contestant.name : contestant.command;
    }

    Program program_for(const Pairing& pairing) const {
        Placeholders placeholders = {{"{seed}", std::to_string(pairing.seed)},
                                     {"{map}", tournament_.map_for(pairing).name}};
        std::vector<std::string> commands;
        for (const int bot : pairing.bots) {
            commands.push_back(command_of(bot));
            placeholders.emplace_back(fmt::format("{{bot{}}}", commands.size()), commands.back());
        }
        std::vector<std::string> words;
        for (const std::string& word : command_.words) {
            if (word == kAllBots) {
                words.insert(words.end(), commands.begin(), commands.end());
            } else {
                words.push_back(fill_placeholders(word, placeholders));
            }
        }
        if (command_.needs_shell && words != command_.words) {
            fail("a command with placeholders cannot use the shell's syntax; put that in a script");
        }
        return command_.needs_shell ? program_of(referee_.command) : program_of_words(words);
    }

    std::string request_for(const Pairing& pairing) const {
        const auto player_json = [&](int bot) {
            return Json::object(
                {{"bot", tournament_.bots[bot].label}, {"command", command_of(bot)}});
        };
        return json_line(Json::object({{"type", "match"},
                                       {"protocol", kProtocolVersion},
                                       {"match", pairing.match},
                                       {"seed", pairing.seed},
                                       {"map", tournament_.map_for(pairing).name},
                                       {"players", Json::array_of(pairing.bots, player_json)}}));
    }

    Result result_of(const Pairing& pairing, const std::string& line) const {
        Result result{.game = tournament_.game,
                      .seed = pairing.seed,
                      .place = {{pairing.match, pairing.block}},
                      .map = tournament_.map_for(pairing).name,
                      .rules = Json::object(),
                      .hash = Hasher().add(line).value()};
        at_place(
            fmt::format("ended with {}, not a rank for each seat", quote(mask_secrets(line))), [&] {
                const Json json = parse_referee_reply(line);
                const JsonView reply(json);
                const std::vector<JsonView> players = reply["players"].items(pairing.bots.size());
                for (std::size_t seat = 0; seat < players.size(); ++seat) {
                    result.players.push_back(read_referee_player(players[seat], players));
                    result.players.back().bot = tournament_.bots[pairing.bots[seat]].label;
                }
                result.end = mask_secrets(reply.text_of("end", "referee"));
                if (const std::optional<JsonView> ticks = reply.find("ticks")) {
                    result.ticks = ticks->long_integer(0, kMaxSafeInteger);
                }
            });
        return result;
    }

    const Tournament& tournament_;
    const Referee& referee_;
    CommandWords command_;
};

}  // namespace

std::unique_ptr<MatchHost> make_referee_host(const Tournament& tournament, const Referee& referee) {
    return std::make_unique<RefereeHost>(tournament, referee);
}

}  // namespace tw
