// The command `mapgen world`.

#include "cli/series.hpp"
#include "games/world/cli/commands.hpp"
#include "games/world/maps/generator.hpp"

namespace tw::world {
namespace {

cli::Value world_size(std::optional<Dimensions>& size) {
    return {[&size](const std::string& given) {
        size = parse_dimensions(given, kLargestWorldSide);
        if (size->width < kSmallestWorld.width || size->height < kSmallestWorld.height) {
            fail("the smallest size is {}x{}", kSmallestWorld.width, kSmallestWorld.height);
        }
    }};
}

}  // namespace

void declare_world_generator(cli::Command& command) {
    cli::Series& series = declare_series(command, kLatestWorldGenerator);
    auto& options = command.settings<WorldOptions>();
    command
        .option("--template NAME", "The plan (default village)",
                cli::choice(options.world_template, kTemplates))
        .option("--size WxH", "Cells across and down, of the area where the players start",
                world_size(options.size))
        .option("--npcs N", "How many NPCs are in that area",
                cli::integer(options.npcs, 0, kMaxGeneratedNpcs))
        .option("--name TEXT", "The project's name", cli::text(options.name))
        .list_names("templates", [] { return names_in(kTemplates); })
        .examples({"mapgen world --seed 1 | render --area Village --time night -o village.png",
                   "mapgen world --template dungeon --count 100 | migrate --check"})
        .action(
            [&] { generate(series, [&](Seed seed) { return generate_world(options, seed); }); });
}

}  // namespace tw::world
