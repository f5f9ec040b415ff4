// mapgen: seeded maps.

#include "board/island.hpp"
#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/streams.hpp"
#include "cli/tool.hpp"
#include "core/limits.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

// What every generator takes.
struct Batch {
    Streams streams;
    std::optional<Seed> seed;
    std::int64_t count = 1;
    int generator = 0;
};

Batch& declare_batch(Command& command, int latest_generator) {
    auto& batch = command.settings<Batch>();
    add_seed_flag(command, batch.seed);
    command.option("--count N", "How many maps, from seeds S, S+1, ...",
                   integer(batch.count, 1, kMaxSafeInteger));
    command.option("--generator N", "An older version of the generator (default: the latest)",
                   integer(batch.generator, 1, latest_generator));
    add_json_flags(command, batch.streams);
    return batch;
}

void make_islands(const Batch& batch, const BoardRequest& request, const IslandOptions& options) {
    const auto paint = [&](Project board, Seed seed) {
        paint_island(board, seed, options, report_warning);
        return board;
    };
    if (batch.streams.inputs.empty()) {
        BoardRequest named = request;
        named.name = request.name.value_or("island");
        const Project board = board_from_flags(named);
        generate_projects(batch.streams, first_seed(batch.seed, batch.count), batch.count,
                          [&](Seed seed) { return paint(board, seed); });
    }
}

void declare_island(Command& command) {
    constexpr int kMostSeaPercent = 95;
    const Batch& batch = declare_batch(command, kLatestIslandGenerator);
    auto& request = command.settings<BoardRequest>();
    auto& options = command.settings<IslandOptions>();
    command.option("--sea PERCENT", "The share of water (default 45)",
                   integer(options.sea_percent, 0, kMostSeaPercent));
    add_board_flags(command, request);
    command.action([&] { make_islands(batch, request, options); });
}

void declare(Command& command) {
    declare_island(command.subcommand("island", "Paint a landscape on a board"));
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"mapgen", "Generate maps from seeds", declare}, argument_count, arguments);
}
