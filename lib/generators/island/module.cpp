// The command `mapgen island`.

#include "cli/module.hpp"

#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/series.hpp"
#include "generators/island/island.hpp"
#include "project/measures.hpp"

namespace tw::island {
namespace {

using namespace cli;

constexpr int kMaxSeaPercent = 95;

Generate island_painter(Project board, const IslandOptions& options, const Warn& warn) {
    prepare_for_island(board, warn);
    drop_measures(board, warn);
    return [blank = std::move(board), options](Seed seed) {
        Project painted = blank;
        paint_island(painted, seed, options);
        return painted;
    };
}

void make_islands(const Series& series, const BoardRequest& request, const IslandOptions& options) {
    if (series.streams.inputs.empty()) {
        Project board = board_from_flags(request);
        board.name = request.name.value_or(board.areas.front().country ? board.name : "island");
        generate(series, as_usage([&] { return island_painter(board, options, report_warning); }));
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

void declare_island(Command& command) {
    Series& series = declare_series(command, kLatestIslandGenerator);
    auto& request = command.settings<BoardRequest>();
    auto& options = command.settings<IslandOptions>();
    command.argument("FILE", "Boards to paint, or - for standard input; else flags make one",
                     each(series.streams.inputs));
    add_keep_going_flag(command, series.streams);
    command.option("--sea PERCENT", "The share of water (default 45)",
                   integer(options.sea_percent, 0, kMaxSeaPercent));
    add_board_flags(command, request, "generator");
    command.examples({"mapgen island --tile triangle --layers 10 --seed 7 | render -o island.svg",
                      "boardgen --layers 6 | mapgen island --seed 7 - | render -o island.png"});
    command.action([&] { make_islands(series, request, options); });
}

}  // namespace

cli::Module make_module() {
    return {.generators = {{"island", "Paint a landscape on any board", declare_island}}};
}

}  // namespace tw::island
