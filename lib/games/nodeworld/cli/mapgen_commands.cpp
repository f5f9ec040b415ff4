// The commands `mapgen base` and `mapgen galaxy`.

#include "cli/series.hpp"
#include "games/nodeworld/cli/commands.hpp"
#include "games/nodeworld/season/galaxy.hpp"
#include "games/nodeworld/season/game.hpp"
#include "games/nodeworld/siege/game.hpp"
#include "games/nodeworld/siege/scenario.hpp"

namespace tw::nodeworld {
namespace {

using namespace cli;

struct BaseFlags {
    std::optional<int> level;
    std::optional<int> capital;
    bool neutral = false;
    std::optional<std::string> name;
};

struct GalaxyFlags {
    int radius = kDefaultGalaxyRadius;
    std::optional<std::string> name;
};

Generate named_as(const std::optional<std::string>& name, Generate one) {
    return [name, unnamed = std::move(one)](Seed seed) {
        Project map = unnamed(seed);
        map.name = name.value_or(map.name);
        return map;
    };
}

Generate base_generator(const BaseFlags& flags) {
    if (!flags.neutral) {
        const auto levels = base_levels(built_in_rules(), flags.level, flags.capital);
        return [levels](Seed seed) { return player_base_map(levels, seed); };
    }
    if (flags.capital) {
        fail("all of a neutral base is at its --level; leave out --capital");
    }
    return [map = neutral_base_map(flags.level.value_or(1))](Seed) { return map; };
}

}  // namespace

void declare_base_generator(Command& command) {
    const Series& series = declare_series(command, kLatestBaseGenerator);
    auto& flags = command.settings<BaseFlags>();
    command
        .option("--level N", "The base's level, 1 to 5, or a neutral one's, 1 to 6 (default 1)",
                integer(flags.level, 1, kMaxLevel))
        .option("--capital N", "The capital's level, up to 10 (default: the least for the base)",
                integer(flags.capital, 1, kMaxLevel))
        .flag("--neutral", "The base of an unclaimed node or a quest", flags.neutral)
        .option("--name TEXT", "The project's name", text(flags.name))
        .examples({"mapgen base --level 2 --seed 1 | render --overlay coverage -o base.png",
                   "mapgen base --neutral --level 3 | simbattle siege --cheapest --summary"})
        .action([&] {
            generate(series, named_as(flags.name, as_usage([&] { return base_generator(flags); })));
        });
}

void declare_galaxy_generator(Command& command) {
    const Series& series = declare_series(command, kLatestGalaxyGenerator);
    auto& flags = command.settings<GalaxyFlags>();
    command
        .option("--radius,--size N", "Rings of nodes round the middle one (default 6)",
                integer(flags.radius, 1, kMaxGalaxyRadius))
        .option("--name TEXT", "The project's name", text(flags.name))
        .examples({"mapgen galaxy --seed 1 | render -o galaxy.png",
                   "mapgen galaxy --radius 4 --seed 1 | simbattle season --summary"})
        .action([&] {
            generate(series, named_as(flags.name,
                                      [&](Seed seed) { return galaxy_map(flags.radius, seed); }));
        });
}

}  // namespace tw::nodeworld
