// The main function of every tool. The build sets TILEWRIGHT_TOOL to one of them.

#include "common/tools.hpp"
#include "registry/modules.hpp"

int main(int argument_count, char** arguments) {
    return tw::cli::run_tool(tw::cli::TILEWRIGHT_TOOL, tw::built_in_modules(), argument_count,
                             arguments);
}
