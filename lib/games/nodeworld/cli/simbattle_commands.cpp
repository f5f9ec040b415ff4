// The commands `simbattle base` and `simbattle siege --cheapest`.

#include "games/nodeworld/cli/commands.hpp"
#include "games/nodeworld/player/build_order.hpp"
#include "games/nodeworld/siege/cheapest.hpp"
#include "games/nodeworld/siege/game.hpp"
#include "io/text_source.hpp"
#include "project/project_json.hpp"

namespace tw::nodeworld {
namespace {

using namespace cli;

struct BuildOrderFlags {
    PlayFlags play;
    StreamFlags streams;
    std::string script = "-";
    bool json = false;
};

Project built_map(const BuildOrder& build_order, const Settings& rules, const std::string& script) {
    Project map = build_order.map(script == "-" ? "base" : file_stem(script));
    // It would not be the same base under other rules.
    Settings own = rules_on(map, siege_game(), rules);
    map.rules = Json::object().set_unless_empty("siege", own.differences());
    return map;
}

void run_build_order(const BuildOrderFlags& flags) {
    refuse_if(flags.script == "-" && File::standard_input().is_terminal(),
              "there is no build order; give --script FILE, or pipe one in");
    const Settings settings = rules_from_flags(siege_game(), flags.play);
    const Rules rules = read_rules(settings.view());
    const std::vector<Statement> script = parse_script(
        read_text(flags.script), flags.script == "-" ? "standard input" : flags.script);
    const BuildOrder build_order(rules, script, first_seed(flags.play.seed, 1));
    const JsonStyle style = flags.streams.style();
    if (!flags.streams.output.empty()) {
        Output output(flags.streams.output, Content::Lines);
        const Project map = built_map(build_order, settings, flags.script);
        output.write(label_of(map, 1), json_line(project_json(map), style));
        output.finish();
    }
    if (flags.streams.output != "-") {
        File::standard_output().write(flags.json ? json_line(build_order.json(), style)
                                                 : build_order.text());
    }
}

void run_cheapest(const Game& game, const PlayFlags& play_flags, const BatchFlags& flags) {
    refuse_if(!play_flags.bots.empty() || !flags.script.empty(),
              "--cheapest chooses the army itself; leave out --bot and --script");
    refuse_if(flags.map ? !flags.streams.inputs.empty() : flags.matches > 1,
              "--cheapest searches each map once; give files, or --map with --matches");
    refuse_if(!flags.replay.empty() || flags.record.events || flags.record.stop_at ||
                  flags.annotates() || flags.sweep || !flags.chart.empty(),
              "--cheapest plays no match, so there is none to record, annotate or sweep");
    const Settings rules = rules_from_flags(game, play_flags);
    const auto search = [&](const Project& map) {
        check_names(map);
        const Settings in_force = rules_on(map, game, rules);
        const Scenario scenario(in_force.view(), map);
        const CheapestArmies found = find_cheapest(scenario);
        return flags.summary
                   ? cheapest_text(found, map, scenario.rules)
                   : json_line(cheapest_json(found, map, scenario.rules, in_force.differences()),
                               flags.streams.style());
    };
    const Content content = flags.summary ? Content::Paragraphs : Content::Lines;
    if (!flags.map) {
        convert_projects(flags.streams, content,
                         [&](Input& input) { return search(input.project); });
        return;
    }
    const std::string& name = as_usage([&]() -> auto& { return game.map_named(*flags.map); });
    const Seed first = first_seed(play_flags.seed, flags.matches);
    Output output(flags.streams.output, content);
    std::int64_t written = 0;
    parallel_map(
        flags.streams.jobs, numbers_below(flags.matches),
        [&](std::int64_t number) { return search(game.generate_map(name, first + number, 1)); },
        [&](const std::string& text) {
            ++written;
            output.write({written, name, first + written - 1}, text);
        });
    output.finish();
}

}  // namespace

void declare_build_order(Command& command) {
    auto& flags = command.settings<BuildOrderFlags>();
    add_rule_flags(command, flags.play);
    command.option("--script FILE", "The orders (default: standard input)", path(flags.script))
        .flag("--json", "Print the timeline as JSON", flags.json)
        .option("-o,--output PATH", "Save the base; - prints it in place of the timeline",
                path(flags.streams.output))
        .flag("--pretty", "Lay JSON out so that it diffs well", flags.streams.pretty)
        .list("commands", describe_orders)
        .examples({"printf 'build capital\\nupgrade capital\\n' | simbattle base",
                   "simbattle base --script opening.txt -o - | simbattle siege --cheapest"})
        .action([&flags] { run_build_order(flags); });
    add_seed_flag(command, flags.play.seed);
}

void add_cheapest_flag(Command& command, const PlayFlags& play_flags, const BatchFlags& flags) {
    bool& cheapest = command.settings<bool>();
    command.flag("--cheapest", "Search for the smallest army that takes each base", cheapest)
        .action([&] {
            (cheapest && !flags.print_rules ? run_cheapest : run_batch)(siege_game(), play_flags,
                                                                        flags);
        });
}

}  // namespace tw::nodeworld
