// mapgen: seeded maps.

#include "cli/registry.hpp"
#include "common/editing.hpp"
#include "common/tools.hpp"

namespace tw::cli {
namespace {

void declare(Command& command) {
    const std::vector<std::string> generators = add_module_commands(command, &Module::generators);
    command.list("generators", [generators] { return join(generators, "\n") + "\n"; });
    add_edit_command(command);
    command.examples({"mapgen arena --seed 1 --count 100 -o arenas.jsonl",
                      "mapgen island --layers 12 --seed 7 | render -o island.png"});
}

}  // namespace

const Tool kMapgen = {"mapgen", "Generate maps from seeds", declare};

}  // namespace tw::cli
