#include <algorithm>

#include "arena/host.hpp"
#include "arena/referee_reply.hpp"
#include "arena/run_directory.hpp"
#include "json/writer.hpp"
#include "outside/environment.hpp"
#include "outside/run_once.hpp"
#include "sim/protocol.hpp"

namespace tw {
namespace {

constexpr std::string_view kAllBots = "{bots}";

class RefereeHost final : public MatchHost {
public:
    RefereeHost(const Tournament& tournament, const Referee& referee)
        : tournament_(tournament), referee_(referee), command_(split_command(referee.command)) {}

    std::vector<OpenedFiles> check_startup(const Warn& /*on_failure*/) const override {
        at_place("the referee", [&] { program_for(tournament_.schedule()->pairing(0)); });
        for (const int number : tournament_.playing()) {
            if (const Contestant bot = tournament_.seated(number); !bot.command.empty()) {
                at_place(fmt::format("bot {}", quote(bot.label)), [&] { program_of(bot.command); });
            }
        }
        return {};
    }

    // No result is made up for a match that the referee cannot finish.
    MatchOutput play(const Pairing& pairing) const override {
        constexpr int kMostTries = 3;
        for (int tries = 1;; ++tries) {
            CapturedOutput transcript;
            try {
                return play_once(pairing, transcript);
            } catch (const Error& error) {
                if (tries == kMostTries) {
                    const std::string log = RunDirectory(tournament_.directory)
                                                .keep_log(pairing.match, referee_log(transcript));
                    fail("the referee failed {} times at match {}: it {} (its log is {})", tries,
                         pairing.match, mask_secrets(error.what()), log);
                }
            }
        }
    }

private:
    MatchOutput play_once(const Pairing& pairing, CapturedOutput& transcript) const {
        Program program = program_for(pairing);
        program.is_observed = tournament_.limits.observes_files;
        const ProgramOutput reply =
            run_once(program, request_for(pairing), std::chrono::milliseconds(referee_.match_ms),
                     &transcript);
        Result result =
            read_referee_reply(referee_.style, pairing.bots.size(), reply.last_line, transcript);
        result.game = tournament_.game;
        result.seed = pairing.seed;
        result.place = {pairing.match, pairing.block};
        result.map = tournament_.map_for(pairing).name;
        result.rules = Json::object();
        for (std::size_t seat = 0; seat < pairing.bots.size(); ++seat) {
            result.players[seat].bot = tournament_.bots[pairing.bots[seat]].label;
        }
        if (const std::string opening = opening_for(pairing); !opening.empty()) {
            result.meta = Json::object({{"opening", opening}});
        }
        return {
            journal_line(result, pairing, tournament_), "", {reply.opened.value_or(OpenedFiles())}};
    }

    std::string command_of(int bot, const Pairing& pairing) const {
        const Contestant contestant = tournament_.seated(bot, pairing);
        return contestant.command.empty() ? contestant.name : contestant.command;
    }

    // Every line-up plays an opening on every map before the next is taken.
    std::string opening_for(const Pairing& pairing) const {
        const std::vector<std::string>& lines = tournament_.openings.lines;
        return lines.empty()
                   ? ""
                   : lines[pairing.round / std::ssize(tournament_.maps) % std::ssize(lines)];
    }

    Program program_for(const Pairing& pairing) const {
        Placeholders placeholders = {{"{seed}", std::to_string(pairing.seed)},
                                     {"{map}", tournament_.map_for(pairing).name},
                                     {"{opening}", opening_for(pairing)}};
        std::vector<std::string> commands;
        for (const int bot : pairing.bots) {
            commands.push_back(command_of(bot, pairing));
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
        if (referee_.style == RefereeStyle::CodinGame) {
            for (std::size_t seat = 0; seat < commands.size(); ++seat) {
                words.insert(words.end(), {fmt::format("-p{}", seat + 1), commands[seat]});
            }
            words.insert(words.end(), {"-d", fmt::format("seed={}", pairing.seed)});
        }
        if (command_.needs_shell && words != command_.words) {
            fail("a command with placeholders cannot use the shell's syntax; put that in a script");
        }
        return command_.needs_shell ? program_of(referee_.command) : program_of_words(words);
    }

    std::string request_for(const Pairing& pairing) const {
        const auto player_json = [&](int bot) {
            return Json::object(
                {{"bot", tournament_.bots[bot].label}, {"command", command_of(bot, pairing)}});
        };
        Json request = Json::object({{"type", "match"},
                                     {"protocol", kProtocolVersion},
                                     {"match", pairing.match},
                                     {"seed", pairing.seed},
                                     {"map", tournament_.map_for(pairing).name},
                                     {"players", Json::array_of(pairing.bots, player_json)}});
        const std::string opening = opening_for(pairing);
        return json_line(opening.empty() ? request : request.set("opening", opening));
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
