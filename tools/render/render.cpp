// render: pictures of projects and replays.

#include "common/tools.hpp"
#include "render/run.hpp"

namespace tw::cli {
namespace {

void declare(Command& command) {
    auto& flags = command.settings<RenderFlags>();
    add_render_flags(command, flags);
    command.examples({"mapgen island --seed 7 | render -o island.png",
                      "render board.json --title '{name}' --legend --width 2000 -o board.svg",
                      "mapgen arena --count 12 | render --contact-sheet -o arenas.png",
                      "render --diff old.json new.json -o changes.png"});
    command.action([&flags] { run_render(settled(flags)); });
}

}  // namespace

const Tool kRender = {"render", "Draw maps and boards", declare};

}  // namespace tw::cli
