// A batch whose output is what it measured: maps with their balance, or a sweep of a rule.

#include <algorithm>

#include "cli/console.hpp"
#include "cli/play/fixtures.hpp"
#include "core/ranges.hpp"
#include "outside/outside_match.hpp"
#include "project/project_json.hpp"
#include "sim/balance.hpp"
#include "web/sweep_chart.hpp"

namespace tw::cli {
namespace {

struct MeasuredMatch {
    std::shared_ptr<const Project> map;
    Result result;
    HeatMap heat;
    std::optional<Original> original;
};

MeasuredMatch measure_one(const Batch& batch, const BatchFixture& fixture) {
    MeasuredMatch match{fixture.map.given,
                        {},
                        HeatMap(fixture.map.given->areas.front().grid->size()),
                        fixture.original};
    Session session(batch.game, batch.rules, fixture, {.heat = &match.heat});
    OutsideBots bots(session, batch.limits);
    match.result = session.play_out(&bots);
    return match;
}

// Gathers the matches of one map after another, and passes on those maps that meet the conditions.
class Annotator {
public:
    Annotator(const Batch& batch, Output& output) : batch_(batch), output_(output) {
        // Mistakes should show before any match is played.
        conditions_for(batch.default_bot != nullptr ? batch.game.facts().most_seats
                                                    : std::ssize(batch.first.seats));
    }

    void add(MeasuredMatch match) {
        if (summary_.matches() == 0) {
            heat_ = std::move(match.heat);
        } else {
            heat_.add(match.heat);
        }
        forfeits_.warn_if_new(match.result);
        summary_.add(match.result);
        if (summary_.matches() == batch_.flags.matches) {
            write_if_kept(*match.map, match.result.rules, match.original);
            summary_ = {};
        }
    }

    void finish() const {
        if (maps_ > 0 && kept_ == 0) {
            report_warning(
                fmt::format("none of the {} was kept; loosen --keep, or narrow the "
                            "intervals with more --matches",
                            count_of(maps_, "map")));
        }
    }

private:
    std::vector<Condition> conditions_for(std::int64_t seats) const {
        return map_to_vector(batch_.flags.keep, [&](const std::string& text) {
            return as_usage_of("--keep", [&] { return Condition(text, static_cast<int>(seats)); });
        });
    }

    void write_if_kept(Project map, const Json& rules, const std::optional<Original>& original) {
        const GameFacts& game = batch_.game.facts();
        ++maps_;
        const auto holds = [&](const Condition& one) { return one.holds_for(summary_, game.pace); };
        if (std::ranges::all_of(conditions_for(std::ssize(summary_.seats())), holds)) {
            annotate(map, game, rules, summary_, heat_);
            output_.write({++kept_, map.name, map.seed(), original},
                          json_line(project_json(map), batch_.flags.streams.style()));
        }
    }

    const Batch& batch_;
    Output& output_;
    Summary summary_;
    ForfeitWarnings forfeits_;
    HeatMap heat_{0};
    std::int64_t maps_ = 0;
    std::int64_t kept_ = 0;
};

Sweep checked_sweep(const Batch& batch, std::string_view flag) {
    return as_usage_of("--sweep", [&] {
        Sweep sweep(flag, batch.rules, batch.first.seats);
        for (const Sweep::Step& step : sweep.steps) {
            batch.game.check_rules(step.rules.view());
            if (step.bot && step.bot->kind == BotKind::BuiltIn) {
                batch.game.check_bot(*step.bot);
            }
        }
        return sweep;
    });
}

}  // namespace

void play_to_annotate(const Batch& batch) {
    const auto is_like_the_first = [&](const Bot* bot) {
        const Bot& first = *batch.first.seats.front();
        return bot->name == first.name && bot->command == first.command &&
               bot->settings.view().json() == first.settings.view().json();
    };
    if (!std::ranges::all_of(batch.first.seats, is_like_the_first)) {
        report_warning(
            "the seats have different bots, so their shares measure those too, not just the map");
    }
    Output output(batch.flags.streams.output, Content::Lines);
    Annotator annotator(batch, output);
    FixtureSource fixtures(batch, {batch.rules});
    Progress progress("match", std::nullopt, true);
    parallel_map(
        batch.flags.streams.jobs, [&] { return fixtures.next(); },
        [&](const BatchFixture& fixture) { return measure_one(batch, fixture); },
        [&](MeasuredMatch match) {
            annotator.add(std::move(match));
            progress.advance();
        });
    annotator.finish();
    fixtures.finish(output);
}

void play_sweep(const Batch& batch, std::string_view sweep_flag) {
    const BatchFlags& flags = batch.flags;
    Sweep sweep = checked_sweep(batch, sweep_flag);
    Output output(flags.streams.output, Content::Lines);
    std::optional<Output> chart;
    if (!flags.chart.empty()) {
        check_ending(flags.chart, "svg");
        chart.emplace(flags.chart, Content::Text);
    }
    FixtureSource fixtures(batch, map_to_vector(sweep.steps, &Sweep::Step::rules));
    Progress progress("seed", flags.known_total(), true);
    ForfeitWarnings forfeits;
    const auto play_all = [&](Fixture fixture) {
        std::vector<Result> results;
        for (const Sweep::Step& step : sweep.steps) {
            fixture.seats[sweep.seat] = step.bot ? &*step.bot : fixture.seats[sweep.seat];
            results.push_back(
                play_supervised(batch.game, step.rules, fixture, batch.limits).result);
        }
        return results;
    };
    parallel_map(
        flags.streams.jobs, [&] { return fixtures.next(); }, play_all,
        [&](const std::vector<Result>& results) {
            for (std::size_t step = 0; step < results.size(); ++step) {
                forfeits.warn_if_new(results[step]);
                sweep.steps[step].summary.add(results[step]);
            }
            progress.advance();
        });
    Progress::finish();
    if (sweep.steps.front().summary.matches() > 0) {
        if (chart) {
            chart->write({.name = "sweep"}, sweep_svg(sweep));
            chart->finish();
        }
        output.write({.name = "sweep"}, flags.json
                                            ? json_line(sweep_json(sweep, batch.game.facts().name),
                                                        flags.streams.style())
                                            : sweep_text(sweep));
    }
    fixtures.finish(output);
}

}  // namespace tw::cli
