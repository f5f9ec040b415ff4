#include "cli/play/batch.hpp"

#include "cli/play/fixtures.hpp"
#include "cli/play/limit_flags.hpp"
#include "io/text_source.hpp"

namespace tw::cli {
namespace {

std::vector<Bot> seated_bots(const Game& game, const PlayFlags& flags, const std::string& script) {
    const GameFacts& facts = game.facts();
    std::vector<Bot> bots = bots_from_flags(game, flags);
    if (!script.empty()) {
        bots.insert(bots.begin(), script_bot(read_text(script), script));
    }
    while (flags.bots.empty() &&
           std::ssize(bots) < std::max(facts.fewest_seats, facts.usual_seats)) {
        bots.push_back(game.bot(facts.usual_bot));
    }
    as_usage_of("--bot", [&] { game.check_seats(std::ssize(bots)); });
    return bots;
}

// Each of these decides what is written, so only one can be given.
void check_modes(const BatchFlags& flags) {
    const bool annotates = flags.annotates();
    std::vector<std::string> given;
    for (const auto& [name, is_given] : {std::pair("--summary", flags.summary),
                                         {"--events", flags.record.events},
                                         {"--stop-at", flags.record.stop_at.has_value()},
                                         {flags.annotate ? "--annotate" : "--keep", annotates},
                                         {"--sweep", flags.sweep.has_value()},
                                         {"--replay -", flags.writes_only_replays()}}) {
        if (is_given) {
            given.emplace_back(name);
        }
    }
    refuse_if(given.size() > 1,
              fmt::format("{} exclude each other; give one", join(given, " and ")));
    refuse_if(!flags.replay.empty() && (annotates || flags.sweep || flags.record.stop_at),
              "--replay cannot go with --annotate, --keep, --sweep or --stop-at");
    refuse_if(!flags.sweep && (flags.json || !flags.chart.empty()),
              "--chart and --json need --sweep");
    refuse_if(flags.map && !flags.streams.inputs.empty(),
              "--map generates the maps, so it cannot go with files; give one of them");
    refuse_if(flags.map && annotates,
              "--annotate and --keep measure given maps; pipe them in from mapgen, without --map");
}

void print_rules(const Batch& batch) {
    const auto rules_text = [&](const Project& map) {
        return json_line(rules_on(map, batch.game, batch.rules).view().json(), JsonStyle::Pretty);
    };
    if (!batch.flags.streams.inputs.empty()) {
        convert_projects(batch.flags.streams, Content::Lines, [&](const Input& input) {
            check_names(input.project);
            return rules_text(input.project);
        });
        return;
    }
    const auto generate = [&](const std::string& name) {
        const int seats = static_cast<int>(batch.first.seats.size());
        return as_usage([&] { return batch.game.generate_map(name, 0, seats); });
    };
    const Project map = batch.flags.map ? generate(*batch.flags.map) : Project{};
    Output output(batch.flags.streams.output, Content::Lines);
    output.write({.name = "rules"}, rules_text(map));
    output.finish();
}

}  // namespace

void add_record_flags(Command& command, RecordFlags& flags) {
    command.flag("--events", "Add the list of events to each result", flags.events)
        .option("--stop-at TICK", "Stop there, and write a snapshot in place of the result",
                integer(flags.stop_at, 0, kMaxSafeInteger));
}

void add_batch_flags(Command& command, const GameFacts& game, BatchFlags& flags) {
    command.option("--map NAME", "Generate a fresh built-in map for each match", text(flags.map))
        .option("--matches N", "Matches on each map (default 1)",
                integer(flags.matches, 1, kMaxSafeInteger));
    if (!game.script.empty()) {
        command.option("--script FILE", std::string(game.script), path(flags.script));
    }
    add_json_flags(command.group(kStreamGroup), flags.streams);
    add_input_flags(command, flags.streams);
    command.flag("--summary", "Print one table in place of the results", flags.summary)
        .flag("--print-rules", "Print the rules in force, and play nothing", flags.print_rules)
        .option("--replay PATH", "Record each match; a PATH ending in .gz is gzipped",
                path(flags.replay));
    add_record_flags(command, flags.record);
    command.group("Measuring maps and rules")
        .flag("--annotate", "Pass each map on, with what was measured on it", flags.annotate)
        .option("--keep CONDITION", "Pass on only the maps that meet it, such as 'seat_bias<0.15'",
                each(flags.keep))
        .option("--sweep KEY=A,B,...",
                "Play the same seeds under each value of a rule, or of LABEL:SETTING",
                text(flags.sweep))
        .option("--chart FILE", "Draw the sweep as SVG", path(flags.chart))
        .flag("--json", "Write the sweep as JSON", flags.json);
    add_limit_flags(command, flags.limits);
}

void run_batch(const Game& game, const PlayFlags& play_flags, const BatchFlags& given) {
    BatchFlags flags = given;
    if (!game.facts().needs_a_map && !flags.map && flags.streams.inputs.empty()) {
        flags.map = game.facts().maps.front();
    }
    check_modes(flags);
    const Settings rules = rules_from_flags(game, play_flags);
    const std::vector<Bot> bots = seated_bots(game, play_flags, flags.script);
    Batch batch{game,
                rules,
                flags,
                {.seed = first_seed(play_flags.seed, flags.matches)},
                {flags.limits.in(game)}};
    for (const Bot& bot : bots) {
        batch.first.seats.push_back(&bot);
    }
    const Bot usual = game.bot(game.facts().usual_bot);
    batch.default_bot = play_flags.bots.empty() ? &usual : nullptr;
    if (flags.print_rules) {
        print_rules(batch);
    } else if (flags.sweep) {
        play_sweep(batch, *flags.sweep);
    } else if (flags.annotates()) {
        play_to_annotate(batch);
    } else {
        play_for_results(batch);
    }
}

}  // namespace tw::cli
