// What Hypersonic adds to the tools.

#include "cli/module.hpp"

#include "cli/series.hpp"
#include "games/hypersonic/game.hpp"
#include "games/hypersonic/map.hpp"

namespace tw::hypersonic {
namespace {

using namespace cli;

void declare_generator(Command& command) {
    Series& series = declare_series(command, kLatestGenerator);
    auto& options = command.settings<MapOptions>();
    command
        .option("--players N", "How many starts (default 4)",
                integer(options.players, 2, kMaxSeats))
        .option("--boxes N", "At least so many, and at most 3 more (default: from 30 to 65)",
                integer(options.boxes, 0, kMaxBoxes))
        .option("--name TEXT", "The project's name", text(options.name))
        .examples({"mapgen hypersonic --seed 1 | simbattle hypersonic --bot search --bot normal"})
        .action([&] { generate(series, [&](Seed seed) { return generate_map(seed, options); }); });
}

}  // namespace

cli::Module make_module() {
    return {.games = {{&hypersonic_game()}},
            .generators = {{"hypersonic", "Mirrored boards for Hypersonic", declare_generator}}};
}

}  // namespace tw::hypersonic
