#include "cli/generators.hpp"

#include "board/island.hpp"
#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/series.hpp"
#include "cli/waiting_input.hpp"
#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/rules/rules.hpp"
#include "games/hypersonic/map.hpp"
#include "project/measures.hpp"

namespace tw::cli {
namespace {

constexpr int kWholePercent = 100;
constexpr int kMostSeaPercent = 95;

struct ArenaFlags {
    std::optional<bomber::ArenaTemplate> arena_template;
    bomber::ArenaOptions options;
};

Value arena_side(std::optional<int>& side) {
    return {[&side](const std::string& given) {
        if (side) {
            fail("--size cannot go with --width or --height; give one or the other");
        }
        constexpr int kLongest = bomber::kMaxArenaTiles / bomber::kSmallestArenaSide;
        integer(side, bomber::kSmallestArenaSide, kLongest).take(given);
    }};
}

Value arena_size(bomber::ArenaOptions& options) {
    return {[&options](const std::string& given) {
        const std::size_t cross = given.find_first_of("xX");
        arena_side(options.width).take(given.substr(0, cross));
        arena_side(options.height).take(given.substr(cross + 1));
    }};
}

void make_arenas(const Series& series, const ArenaFlags& flags) {
    const auto use = [](bomber::ArenaGenerator generator) -> Generate {
        return [kept = std::move(generator)](Seed seed) { return kept.generate(seed); };
    };
    if (series.streams.inputs.empty()) {
        const auto chosen = flags.arena_template.value_or(bomber::ArenaTemplate::Classic);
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

Generate island_painter(Project board, const IslandOptions& options, const Warn& warn) {
    prepare_for_island(board, warn);
    drop_measures(board, warn);
    return [blank = std::move(board), options](Seed seed) {
        Project island = blank;
        paint_island(island, seed, options);
        return island;
    };
}

void make_islands(const Series& series, const BoardRequest& request, const IslandOptions& options) {
    if (series.streams.inputs.empty()) {
        Project board = board_from_flags(request);
        board.name = request.name.value_or(board.areas.front().country ? board.name : "island");
        generate(series, as_usage([&] { return island_painter(board, options, report_warning); }));
        if (is_document_waiting()) {
            report_warning("the board on standard input was not read; to paint it, add -");
        }
        return;
    }
    refuse_if(request.has_shape_settings(),
              "the board comes from the input, so flags cannot shape it; give one or the other");
    generate_from_input(series, [&](Input& input) {
        apply_name_and_palette(request, input.project);
        input.is_edited = true;
        return island_painter(std::move(input.project), options, input.warn);
    });
}

}  // namespace

void declare_arena(Command& command) {
    Series& series = declare_series(command, bomber::kLatestArenaGenerator);
    auto& flags = command.settings<ArenaFlags>();
    bomber::ArenaOptions& options = flags.options;
    add_keep_going_flag(command, series.streams);
    command
        .option("--template NAME", "The plan",
                choice(flags.arena_template, bomber::kArenaTemplates))
        .option("--from FILE",
                "A typed map as the plan: # hard, + soft, . floor, digits for starts",
                each(series.streams.inputs))
        .option("--size WxH", "Tiles across and down, border included", arena_size(options))
        .option("--width N", "Tiles across", arena_side(options.width))
        .option("--height N", "Tiles down", arena_side(options.height))
        .option("--players N", "How many starts", integer(options.players, 2, bomber::kMaxBombers))
        .option("--soft PERCENT", "How many of the places for soft blocks get one",
                integer(options.soft_percent, 0, kWholePercent))
        .option("--name TEXT", "The project's name", text(options.name))
        .list_names("templates", [] { return names_in(bomber::kArenaTemplates); })
        .examples({"mapgen arena --size 31x13 --seed 1 | migrate --to text",
                   "mapgen arena --from maze.txt --soft 70 --count 50 -o 'maze-{seed}.json'"})
        .action([&] { make_arenas(series, flags); });
}

void declare_hypersonic(Command& command) {
    Series& series = declare_series(command, hypersonic::kLatestGenerator);
    auto& options = command.settings<hypersonic::MapOptions>();
    command
        .option("--players N", "How many starts (default 4)",
                integer(options.players, 2, hypersonic::kMostPlayers))
        .option("--boxes N", "At least so many, and at most 3 more (default: from 30 to 65)",
                integer(options.boxes, 0, hypersonic::kMostBoxes))
        .option("--name TEXT", "The project's name", text(options.name))
        .examples({"mapgen hypersonic --seed 1 | simbattle hypersonic --bot search --bot normal"})
        .action([&] {
            generate(series, [&](Seed seed) { return hypersonic::generate_map(seed, options); });
        });
}

void declare_island(Command& command) {
    Series& series = declare_series(command, kLatestIslandGenerator);
    auto& request = command.settings<BoardRequest>();
    auto& options = command.settings<IslandOptions>();
    command.argument("FILE", "Boards to paint, or - for standard input; else flags make one",
                     each(series.streams.inputs));
    add_keep_going_flag(command, series.streams);
    command.option("--sea PERCENT", "The share of water (default 45)",
                   integer(options.sea_percent, 0, kMostSeaPercent));
    add_board_flags(command, request, "generator");
    command.examples({"mapgen island --tile triangle --layers 10 --seed 7 | render -o island.svg",
                      "boardgen --layers 6 | mapgen island --seed 7 - | render -o island.png"});
    command.action([&] { make_islands(series, request, options); });
}

}  // namespace tw::cli
