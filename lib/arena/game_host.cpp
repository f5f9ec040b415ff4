#include <algorithm>

#include "arena/host.hpp"
#include "arena/records.hpp"
#include "core/ranges.hpp"
#include "json/writer.hpp"
#include "outside/run_once.hpp"

namespace tw {
namespace {

std::vector<OpenedFiles> opened_in(std::span<const SeatReport> reports) {
    return map_to_vector(
        reports, [](const SeatReport& report) { return report.opened.value_or(OpenedFiles()); });
}

std::map<std::string, std::string> draw_errors_in(const OutsideMatch& played) {
    std::map<std::string, std::string> errors;
    for (const SeatReport& report : played.reports) {
        if (!report.draw_error.empty()) {
            errors.emplace(played.result.players[report.seat].bot, report.draw_error);
        }
    }
    return errors;
}

class GameHost final : public MatchHost {
public:
    GameHost(const Game& game, const Tournament& tournament)
        : game_(game),
          tournament_(tournament),
          rules_(tournament.rules_for(game)),
          limits_(tournament.limits) {
        for (int bot = 0; bot < std::ssize(tournament.bots); ++bot) {
            bots_.push_back(tournament.seated(bot).bot(game));
        }
    }

    // The versions of a bot that is being tuned have the values of the first trial.
    std::vector<OpenedFiles> check_startup(const Warn& on_failure) const override {
        const Pairing first = tournament_.schedule()->pairing(0);
        const Fixture fixture = fixture_of(first);
        std::vector<SeatReport> reports;
        for (const int number : tournament_.playing()) {
            if (runs_outside(bots_[number])) {
                const Bot bot = tournament_.seated(number, first).bot(game_);
                reports.push_back(try_starting(bot, game_, rules_, fixture, limits_, on_failure));
            }
        }
        return opened_in(reports);
    }

    MatchOutput play(const Pairing& pairing) const override {
        Fixture fixture = fixture_of(pairing);
        std::map<int, Bot> versions;
        for (const auto& [bot, values] : pairing.values) {
            const auto version = versions.emplace(bot, tournament_.seated(bot, pairing).bot(game_));
            std::ranges::replace(fixture.seats, &bots_[bot], &version.first->second);
        }
        OutsideMatch played = play_supervised(game_, rules_, fixture, limits_);
        played.result.place = {pairing.match, pairing.block};
        return {journal_line(played.result, pairing, tournament_),
                played.reports.empty() ? "" : record_line(pairing.match, played),
                opened_in(played.reports), draw_errors_in(played)};
    }

private:
    Fixture fixture_of(const Pairing& pairing) const {
        Fixture fixture{tournament_.map_for(pairing), {}, pairing.seed};
        for (const int bot : pairing.bots) {
            fixture.seats.push_back(&bots_[bot]);
        }
        return fixture;
    }

    const Game& game_;
    const Tournament& tournament_;
    Settings rules_;
    BotLimits limits_;
    std::vector<Bot> bots_;
};

}  // namespace

std::unique_ptr<MatchHost> make_game_host(const Game& game, const Tournament& tournament) {
    return std::make_unique<GameHost>(game, tournament);
}

std::string journal_line(const Result& result, const Pairing& pairing,
                         const Tournament& tournament) {
    Json json = result_json(result);
    return json_line(tournament.states_rounds() ? json.set("round", pairing.round) : json);
}

void check_observing(const Tournament& tournament, const Warn& warn) {
    if (!tournament.referee && tournament.outside_seats() == 0) {
        return;
    }
    Program trial = program_of_words({"/bin/sh", "-c", ":"});
    trial.is_observed = true;
    if (tournament.limits.observes_files && !run_once(trial, "", std::chrono::minutes(1)).opened) {
        warn(
            "this system does not show which files a bot opens, so only its program is watched; "
            "name its other files with --watch");
    }
}

}  // namespace tw
