// mapgen: seeded maps.

#include "cli/registry.hpp"
#include "common/editing.hpp"
#include "common/tools.hpp"

namespace tw::cli {
namespace {

void declare(Command& command) {
    command.list_names("generators", [names = add_module_commands(command, &Module::generators)] {
        return names;
    });
    add_edit_command(command);
    command.examples({"mapgen arena --seed 1 --count 100 -o arenas.jsonl",
                      "mapgen island --layers 12 --seed 7 | render -o island.png"});
}

}  // namespace

const Tool kMapgen = {"mapgen", "Generate maps from seeds", declare};

}  // namespace tw::cli
