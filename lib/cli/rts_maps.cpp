#include "cli/rts_maps.hpp"

#include "cli/series.hpp"
#include "games/rts/map/generator.hpp"

namespace tw::cli {

void declare_rts_maps(Command& command) {
    Series& series = declare_series(command, rts::kLatestMapGenerator);
    auto& options = command.settings<rts::MapOptions>();
    for (const rts::MapSetting& setting : rts::map_settings()) {
        command.option(fmt::format("--{} {}", setting.name, setting.value_word),
                       std::string(setting.help),
                       {[&](const std::string& given) { setting.take(options, given); }});
    }
    command.flag("--bases,!--no-bases", "A base beside each start (default)", options.bases)
        .option("--name TEXT", "The project's name", text(options.name))
        .examples({"mapgen rts --size small --players 2 --seed 1 | render -o duel.png",
                   "mapgen rts --players 3 --ocean 0 --count 1000 -o maps.jsonl"})
        .action([&] {
            const auto generator = as_usage([&] { return rts::MapGenerator(options); });
            generate(series, [&](Seed seed) { return generator.generate(seed); });
        });
}

}  // namespace tw::cli
