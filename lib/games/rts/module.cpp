// What the RTS adds to the tools.

#include "cli/module.hpp"

#include "cli/series.hpp"
#include "games/rts/game.hpp"
#include "games/rts/scenario.hpp"
#include "io/text_source.hpp"

namespace tw::rts {
namespace {

using namespace cli;

struct RtsMapFlags {
    // These are kept as changes, since they are applied on top of a scenario's options.
    std::vector<std::pair<const MapSetting*, std::string>> changes;
    std::optional<bool> bases;
    std::optional<std::string> name;
    std::optional<std::string> scenario;
};

MapGenerator generator_for(MapOptions options, const RtsMapFlags& flags) {
    for (const auto& [setting, given] : flags.changes) {
        setting->apply(options, given);
    }
    options.bases = flags.bases.value_or(options.bases);
    options.name = flags.name.value_or(options.name);
    return as_usage([&] { return MapGenerator(options); });
}

void make_rts_maps(const Series& series, const RtsMapFlags& flags) {
    if (!flags.scenario) {
        const MapGenerator generator = generator_for({}, flags);
        generate(series, [&](Seed seed) { return generator.generate(seed); });
        return;
    }
    const std::string& source = *flags.scenario;
    const std::string built_in(built_in_scenario(source));
    const Scenario scenario(built_in.empty() ? read_text(source) : built_in, source, rts_game());
    const MapGenerator generator = generator_for(scenario.map_options(), flags);
    generate(series, [&](Seed seed) { return scenario.applied_to(generator.generate(seed)); });
}

void declare_rts_maps(Command& command) {
    Series& series = declare_series(command, kLatestMapGenerator);
    auto& flags = command.settings<RtsMapFlags>();
    for (const MapSetting& setting : map_settings()) {
        const auto take = [&flags, &setting](const std::string& given) {
            MapOptions trial;
            setting.apply(trial, given);
            flags.changes.emplace_back(&setting, given);
        };
        command.option(fmt::format("--{} {}", setting.name, setting.value_word),
                       std::string(setting.help), {take});
    }
    command.flag("--bases,!--no-bases", "A base beside each start (default on)", flags.bases)
        .option("--scenario FILE", "A script of additions and goals, or a tutorial level's name",
                path(flags.scenario))
        .option("--name TEXT", "The project's name", text(flags.name))
        .list_names("scenarios", built_in_scenarios)
        .examples({"mapgen rts --size small --players 2 --seed 1 | render -o duel.png",
                   "mapgen rts --players 3 --ocean 0 --count 1000 -o maps.jsonl",
                   "mapgen rts --scenario tutorial-6 | simbattle rts --events"})
        .action([&] { make_rts_maps(series, flags); });
}

}  // namespace

cli::Module make_module() {
    return {.games = {{&rts_game()}},
            .generators = {{"rts", "Fair land for 1 to 4 players of the RTS", declare_rts_maps}}};
}

}  // namespace tw::rts
