// What the bomber games add to the tools.

#include "cli/module.hpp"

#include "board/typed_map.hpp"
#include "cli/series.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/rules/rules.hpp"
#include "project/measures.hpp"

namespace tw::bomber {
namespace {

using namespace cli;

constexpr int kWholePercent = 100;

struct ArenaFlags {
    std::optional<ArenaTemplate> arena_template;
    ArenaOptions options;
};

Value arena_side(std::optional<int>& side) {
    return {[&side](const std::string& given) {
        if (side) {
            fail("--size cannot go with --width or --height; give one or the other");
        }
        constexpr int kLongest = kMaxArenaTiles / kSmallestArenaSide;
        integer(side, kSmallestArenaSide, kLongest).take(given);
    }};
}

Value arena_size(ArenaOptions& options) {
    return {[&options](const std::string& given) {
        const std::size_t cross = given.find_first_of("xX");
        arena_side(options.width).take(given.substr(0, cross));
        arena_side(options.height).take(given.substr(cross + 1));
    }};
}

void make_arenas(const Series& series, const ArenaFlags& flags) {
    const auto use = [](ArenaGenerator generator) -> Generate {
        return [kept = std::move(generator)](Seed seed) { return kept.generate(seed); };
    };
    if (series.streams.inputs.empty()) {
        const auto chosen = flags.arena_template.value_or(ArenaTemplate::Classic);
        generate(series, as_usage([&] { return use({chosen, flags.options}); }));
        return;
    }
    refuse_if(flags.arena_template.has_value(),
              "--template and --from exclude each other; give one");
    generate_from_input(series, [&](Input& plan) {
        drop_measures(plan.project, plan.warn);
        return use({std::move(plan.project), flags.options, plan.warn});
    });
}

void declare_arena(Command& command) {
    Series& series = declare_series(command, kLatestArenaGenerator);
    auto& flags = command.settings<ArenaFlags>();
    ArenaOptions& options = flags.options;
    add_keep_going_flag(command, series.streams);
    command.option("--template NAME", "The plan", choice(flags.arena_template, kArenaTemplates))
        .option("--from FILE",
                "A typed map as the plan: # hard, + soft, . floor, digits for starts",
                each(series.streams.inputs))
        .option("--size WxH", "Tiles across and down, border included", arena_size(options))
        .option("--width N", "Tiles across", arena_side(options.width))
        .option("--height N", "Tiles down", arena_side(options.height))
        .option("--players N", "How many starts", integer(options.players, 2, kMaxBombers))
        .option("--soft PERCENT", "How many of the places for soft blocks get one",
                integer(options.soft_percent, 0, kWholePercent))
        .option("--name TEXT", "The project's name", text(options.name))
        .list_names("templates", [] { return names_in(kArenaTemplates); })
        .examples({"mapgen arena --size 31x13 --seed 1 | migrate --to text",
                   "mapgen arena --from maze.txt --soft 70 --count 50 -o 'maze-{seed}.json'"})
        .action([&] { make_arenas(series, flags); });
}

}  // namespace

cli::Module make_module() {
    return {.games = {{&battle_game()}, {&campaign_game()}},
            .generators = {{"arena", "Bomber arenas that favour no seat", declare_arena}},
            .layer_values = {{std::string(kItemLayer), names_in(kPowerUps)},
                             {std::string(kHintLayer), names_in(kHints)}}};
}

}  // namespace tw::bomber
