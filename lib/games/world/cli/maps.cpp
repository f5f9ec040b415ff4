// mapgen world, and what migrate --check and --repair do with a world.

#include "cli/series.hpp"
#include "games/world/check/check.hpp"
#include "games/world/cli/commands.hpp"
#include "games/world/game.hpp"
#include "games/world/maps/generator.hpp"

namespace tw::cli {
namespace {

Value world_size(std::optional<world::Extent>& size) {
    return {[&size](const std::string& given) {
        size = world::parse_extent(given, world::kLargestWorldSide);
        if (size->width < world::kSmallestWorld.width ||
            size->height < world::kSmallestWorld.height) {
            fail("the smallest size is {}x{}", world::kSmallestWorld.width,
                 world::kSmallestWorld.height);
        }
    }};
}

world::Findings examine_world(const Project& project, world::World& content) {
    const Game& game = world::world_game();
    const Settings rules = rules_on(project, game, game.default_rules());
    return world::check_and_mend(content, world::read_rules(rules.view()));
}

}  // namespace

void declare_world_generator(Command& command) {
    Series& series = declare_series(command, world::kLatestWorldGenerator);
    auto& options = command.settings<world::WorldOptions>();
    command
        .option("--template NAME", "The plan (default village)",
                choice(options.plan, world::kTemplates))
        .option("--size WxH", "Cells across and down, of the area where the players start",
                world_size(options.size))
        .option("--npcs N", "How many NPCs are in that area",
                integer(options.npcs, 0, world::kMostGeneratedNpcs))
        .option("--name TEXT", "The project's name", text(options.name))
        .list_names("templates", [] { return names_in(world::kTemplates); })
        .examples({"mapgen world --seed 1 | render --area Village --time night -o village.png",
                   "mapgen world --template dungeon --count 100 | migrate --check"})
        .action([&] {
            generate(series, [&](Seed seed) { return world::generate_world(options, seed); });
        });
}

void check_world(const Project& project, const Warn& warn, const Warn& complain) {
    if (!world::is_world(project)) {
        return;
    }
    world::World content = world::read_world(project);
    for (const world::Finding& finding : examine_world(project, content)) {
        (finding.is_doubt ? warn : complain)(
            finding.remedy.empty() ? finding.problem : finding.problem + "; --repair mends this");
    }
}

void repair_world(Project& project, const Warn& warn, const Warn& complain) {
    if (!world::is_world(project)) {
        return;
    }
    world::World content = world::read_world(project);
    bool is_changed = false;
    for (const world::Finding& finding : examine_world(project, content)) {
        if (finding.remedy.empty()) {
            (finding.is_doubt ? warn : complain)(finding.problem);
        } else {
            warn(fmt::format("repaired: {}; {}", finding.problem, finding.remedy));
            is_changed = true;
        }
    }
    if (is_changed) {
        world::store_world(content, project);
    }
}

}  // namespace tw::cli
