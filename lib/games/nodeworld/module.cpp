// What Nodeworld adds to the tools.

#include "cli/module.hpp"

#include "games/nodeworld/cli/commands.hpp"
#include "games/nodeworld/season/game.hpp"
#include "games/nodeworld/siege/game.hpp"

namespace tw::nodeworld {

cli::Module make_module() {
    return {.games = {{&siege_game(), add_cheapest_flag}, {&season_game()}},
            .generators = {{"base", "Nodeworld bases to besiege", declare_base_generator},
                           {"galaxy", "Nodeworld galaxies for a season", declare_galaxy_generator}},
            .play_commands = {
                {"base", "Nodeworld: the timeline of a build order", declare_build_order}}};
}

}  // namespace tw::nodeworld
