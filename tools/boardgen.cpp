// boardgen: blank boards of hexagons, squares and triangles.

#include "cli/board_flags.hpp"
#include "cli/streams.hpp"
#include "cli/tool.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

struct Settings {
    BoardRequest board;
    Streams streams;
};

void declare(Command& command) {
    auto& settings = command.settings<Settings>();
    add_board_flags(command, settings.board);
    command.option("--generator N", "An older version of the layouts (default: the latest)",
                   integer(settings.board.generator, 1, kLatestLayoutGenerator));
    add_json_flags(command, settings.streams);
    command.examples({"boardgen --tile hexagon --shape hexagon --layers 6 | render -o board.png",
                      "boardgen --tile square --width 8 --height 8 --palette chess --pretty"});
    command.action([&settings] {
        Output output(settings.streams.output, Content::Lines);
        ProjectWriter(settings.streams, output).generate(1, [&](Seed /*seed*/) {
            return board_from_flags(settings.board);
        });
        output.finish();
    });
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"boardgen", "Make and edit tabletop boards", declare}, argument_count,
                    arguments);
}
