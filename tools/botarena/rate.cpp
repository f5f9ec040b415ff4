// botarena rate: prints the ratings of any results, as tables, JSON or CSV.

#include "arena/records.hpp"
#include "arena/results.hpp"
#include "arena/split_ratings.hpp"
#include "arena/standings.hpp"
#include "botarena/commands.hpp"
#include "botarena/rating_flags.hpp"
#include "cli/console.hpp"
#include "cli/play/limit_flags.hpp"
#include "cli/streams.hpp"

namespace tw::cli {
namespace {

constexpr double kMostPriorDraws = 1e6;

struct RateFlags {
    StreamFlags streams;
    RatingOptions rating;
    std::optional<SplitBy> split;
    SprtFlags sprt;
    bool json = false;
    bool csv = false;
    bool pairs_csv = false;
    bool times = false;

    bool wants_json() const { return json || streams.pretty; }
};

Standings read_standings(const RateFlags& flags) {
    const std::optional<Sprt> test = flags.sprt.test();
    const std::vector<std::string> inputs = input_paths(flags.streams);
    Tally tally;
    SplitRatings split(flags.split.value_or(SplitBy::Map), tally);
    MapLabels maps(flags.split == SplitBy::Map ? inputs : std::vector<std::string>());
    const auto add = [&](const ParsedResult& result) {
        tally.add(result);
        if (flags.split) {
            split.add(result, maps.next(result));
        }
    };
    const ReadSummary summary = read_results(inputs, add, report_warning);
    Standings standings = standings_of(tally, flags.rating);
    flags.rating.check_anchor(tally);
    add_run_facts(standings, tally, summary, test);
    if (flags.split) {
        split.add_parts(standings, flags.rating);
    }
    return standings;
}

std::string ratings_output(const RateFlags& flags) {
    const Standings standings = read_standings(flags);
    if (standings.sprt && standings.names.size() > 2) {
        report_warning(fmt::format("the SPRT is of the first two bots, {} against {}",
                                   quote(standings.sprt->bot), quote(standings.sprt->against)));
    }
    const Json json = standings_json(standings);
    if (flags.csv || flags.pairs_csv) {
        return records_csv(JsonView(json)[flags.pairs_csv ? "pairs"
                                          : flags.split   ? "parts"
                                                          : "bots"]);
    }
    return flags.wants_json() ? json_line(json, flags.streams.style()) : standings_text(standings);
}

std::string times_output(const RateFlags& flags) {
    std::map<std::string, Timing> times;
    for (const std::string& input : flags.streams.inputs) {
        const RunDirectory directory(input);
        directory.settings();  // This fails unless the directory holds a run.
        add_recorded_times(directory, times);
    }
    if (times.empty()) {
        fail("no times: they are kept in the directory of a run with outside bots");
    }
    return times_text(times);
}

void rate_results(const RateFlags& flags) {
    const std::array forms = {flags.wants_json(), flags.csv, flags.pairs_csv, flags.times};
    refuse_if(std::ranges::count(forms, true) > 1,
              "give only one of --json, --csv, --pairs-csv and --times");
    refuse_if(flags.sprt.test() && (flags.csv || flags.pairs_csv || flags.times),
              "the SPRT is shown only in the tables and with --json");
    refuse_if((flags.split || flags.rating.anchor) && (flags.pairs_csv || flags.times),
              "--anchor and --by change the bots' ratings, which that form does not show");
    Output output(flags.streams.output, Content::Text);
    output.write({.name = "ratings"}, flags.times ? times_output(flags) : ratings_output(flags));
    output.finish();
}

}  // namespace

void declare_rate(Command& command) {
    auto& flags = command.settings<RateFlags>();
    command
        .argument("FILE", "Results, or a tournament's directory; - or none for standard input",
                  each(flags.streams.inputs))
        .flag("--json", "Print one JSON object in place of the tables", flags.json)
        .flag("--csv", "Print the bots' ratings as CSV", flags.csv)
        .flag("--pairs-csv", "Print the pairs' games as CSV", flags.pairs_csv)
        .flag("--times", "Print how long outside bots took to answer", flags.times)
        .option("--prior DRAWS", "Virtual draws for each bot (default 2)",
                number(flags.rating.prior_draws, 0, kMostPriorDraws))
        .option("--by PART", "Also rate on each map, or in each seat",
                choice(flags.split, kSplits));
    add_anchor_flag(command, flags.rating);
    add_json_flags(command, flags.streams);
    add_options(command.group(kSprtGroup), sprt_options(flags.sprt));
    command.examples({"botarena rate night", "botarena rate night --json | jq '.bots[0]'"});
    command.action([&] { rate_results(flags); });
}

}  // namespace tw::cli
