// botarena rate: prints the ratings of any results, as tables, JSON or CSV.

#include "arena/records.hpp"
#include "arena/results.hpp"
#include "arena/standings.hpp"
#include "botarena/commands.hpp"
#include "cli/console.hpp"
#include "cli/play/limit_flags.hpp"
#include "cli/streams.hpp"

namespace tw::cli {
namespace {

constexpr double kMostPriorDraws = 1e6;

struct RateFlags {
    StreamFlags streams;
    double prior_draws = kUsualPriorDraws;
    SprtFlags sprt;
    bool json = false;
    bool csv = false;
    bool pairs_csv = false;
    bool times = false;

    bool wants_json() const { return json || streams.pretty; }
};

std::string ratings_output(const RateFlags& flags) {
    const std::optional<Sprt> test = flags.sprt.test();
    Tally tally;
    const ReadSummary summary = read_results(
        input_paths(flags.streams), [&](const ParsedResult& result) { tally.add(result); },
        report_warning);
    Standings standings = standings_of(tally, flags.prior_draws);
    add_run_facts(standings, tally, summary, test);
    if (standings.sprt && standings.names.size() > 2) {
        report_warning(fmt::format("the SPRT is of the first two bots, {} against {}",
                                   quote(standings.sprt->bot), quote(standings.sprt->against)));
    }
    const Json json = standings_json(standings);
    if (flags.csv || flags.pairs_csv) {
        return records_csv(JsonView(json)[flags.csv ? "bots" : "pairs"]);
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
                number(flags.prior_draws, 0, kMostPriorDraws));
    add_options(command, sprt_options(flags.sprt));
    add_json_flags(command, flags.streams);
    command.examples({"botarena rate night", "botarena rate night --json | jq '.bots[0]'"});
    command.action([&] { rate_results(flags); });
}

}  // namespace tw::cli
