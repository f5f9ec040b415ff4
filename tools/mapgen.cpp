// mapgen: seeded maps.

#include "cli/editing.hpp"
#include "cli/generators.hpp"
#include "cli/nodeworld.hpp"
#include "cli/rts_maps.hpp"
#include "cli/tool.hpp"
#include "cli/worlds.hpp"

namespace {

using namespace tw::cli;

void declare(Command& command) {
    declare_arena(command.subcommand("arena", "Bomber arenas that favour no seat"));
    declare_hypersonic(command.subcommand("hypersonic", "Mirrored boards for Hypersonic"));
    declare_island(command.subcommand("island", "Paint a landscape on any board"));
    declare_rts_maps(command.subcommand("rts", "Fair land for 1 to 4 players of the RTS"));
    declare_base_generator(command.subcommand("base", "Nodeworld bases to besiege"));
    declare_galaxy_generator(command.subcommand("galaxy", "Nodeworld galaxies for a season"));
    declare_world_generator(command.subcommand("world", "Pixel worlds, with NPCs and items"));
    add_edit_command(command);
    command.list("generators",
                 [] { return "arena\nhypersonic\nisland\nrts\nbase\ngalaxy\nworld\n"; });
    command.examples({"mapgen arena --seed 1 --count 100 -o arenas.jsonl",
                      "mapgen island --layers 12 --seed 7 | render -o island.png"});
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"mapgen", "Generate maps from seeds", declare}, argument_count, arguments);
}
