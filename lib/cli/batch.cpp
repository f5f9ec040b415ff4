#include "cli/batch.hpp"

#include "cli/console.hpp"
#include "cli/project_stream.hpp"
#include "core/text_source.hpp"
#include "outside/outside_match.hpp"
#include "sim/summary.hpp"

namespace tw::cli {
namespace {

// Match k, counted across all maps, has seed S + k.
class Fixtures {
public:
    Fixtures(const Game& game, const Settings& rules, const BatchFlags& flags, Fixture first)
        : game_(game), rules_(rules), matches_(flags.matches), next_(std::move(first)) {
        if (flags.map && flags.map->find_first_of("./") != std::string::npos) {
            throw UsageError("--map takes the name of a built-in map; give a file without it");
        }
        if (flags.map) {
            next_.map.name = as_usage([&] { return game.map_named(*flags.map); });
            as_usage([&] { check_fixture(game, rules, next_); });
            left_on_map_ = matches_;
        } else {
            maps_.emplace(flags.streams);
        }
    }

    std::optional<Fixture> next() {
        if (left_on_map_ == 0 && !next_map()) {
            return std::nullopt;
        }
        --left_on_map_;
        Fixture fixture = next_;
        ++next_.seed;
        return fixture;
    }

    void finish(Output& output) const {
        if (maps_) {
            maps_->finish(output);
        } else {
            output.finish();
        }
    }

private:
    bool next_map() {
        const auto accept = [&](Input& input) {
            first_seed(next_.seed, matches_);
            next_.map.given = std::make_shared<Project>(std::move(input.project));
            check_fixture(game_, rules_, next_);
        };
        left_on_map_ = maps_ && maps_->take_next(accept) ? matches_ : 0;
        return left_on_map_ > 0;
    }

    const Game& game_;
    const Settings& rules_;
    std::int64_t matches_;
    Fixture next_;
    std::optional<ProjectStream> maps_;
    std::int64_t left_on_map_ = 0;
};

std::vector<Bot> seated_bots(const Game& game, const PlayFlags& flags, const std::string& script) {
    std::vector<Bot> bots = bots_from_flags(game, flags);
    if (!script.empty()) {
        bots.insert(bots.begin(), script_bot(read_text(script), script));
    }
    while (flags.bots.empty() &&
           std::ssize(bots) < std::max(game.facts().fewest_seats, game.facts().usual_seats)) {
        bots.push_back(game.bot(game.facts().usual_bot));
    }
    as_usage([&] { at_place("--bot", [&] { game.check_seats(std::ssize(bots)); }); });
    return bots;
}

void play_all(const Game& game, const Settings& rules, const BatchFlags& flags, Fixtures& fixtures,
              Output& output) {
    Summary summary;
    Progress progress("match", flags.map ? std::optional(flags.matches) : std::nullopt,
                      flags.summary || !output.is_terminal());
    const Supervision supervision{flags.limits};
    std::int64_t number = 0;
    const auto work = [&](const Fixture& fixture) {
        Result result = play_supervised(game, rules, fixture, supervision).result;
        std::string line =
            flags.summary ? "" : json_line(result_json(result), flags.streams.style());
        return std::pair(std::move(result), std::move(line));
    };
    const auto deliver = [&](const std::pair<Result, std::string>& played) {
        const auto& [result, line] = played;
        if (flags.summary) {
            summary.add(result);
        } else {
            output.write({++number, result.map, result.seed}, line);
        }
        progress.advance();
    };
    parallel_map(flags.streams.jobs, [&] { return fixtures.next(); }, work, deliver);
    Progress::finish();
    if (flags.summary) {
        output.write({.name = "summary"}, summary.text());
    }
}

}  // namespace

void run_batch(const Game& game, const PlayFlags& play_flags, const BatchFlags& flags) {
    if (flags.map && !flags.streams.inputs.empty()) {
        throw UsageError("--map generates the maps, so it cannot go with files; give one of them");
    }
    const Settings rules = rules_from_flags(game, play_flags);
    const std::vector<Bot> bots = seated_bots(game, play_flags, flags.script);
    Output output(flags.streams.output, Content::Lines);
    if (flags.print_rules) {
        const Project map = flags.map ? as_usage([&] {
            return game.generate_map(*flags.map, 0, static_cast<int>(bots.size()));
        })
                                      : Project{};
        output.write({.name = "rules"},
                     json_line(rules_on(map, game, rules).view().json(), JsonStyle::Pretty));
        output.finish();
        return;
    }
    Fixture first{.seed = first_seed(play_flags.seed, flags.matches)};
    for (const Bot& bot : bots) {
        first.seats.push_back(&bot);
    }
    Fixtures fixtures(game, rules, flags, std::move(first));
    play_all(game, rules, flags, fixtures, output);
    fixtures.finish(output);
}

}  // namespace tw::cli
