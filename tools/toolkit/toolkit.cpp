#include "toolkit/toolkit.hpp"

#include "cli/console.hpp"
#include "common/tools.hpp"
#include "migrate/painter.hpp"
#include "output/painter.hpp"
#include "registry/modules.hpp"

namespace tw::cli {

int run_toolkit(const std::vector<Module>& own, int argument_count, char** arguments) {
    const std::array tools = {kMapgen, kBoardgen, kRender, kPrint, kSimbattle, kBotarena, kMigrate};
    const Tool* tool = argument_count > 1 ? find_named(tools, arguments[1]) : nullptr;
    if (tool == nullptr) {
        report_error("begin with the name of a tool: " + join(names_in(tools), ", "));
        return static_cast<int>(ExitStatus::BadUsage);
    }
    use_painter(paint_png);
    std::vector<Module> modules = built_in_modules();
    modules.insert(modules.end(), own.begin(), own.end());
    return run_tool(*tool, std::move(modules), argument_count - 1, arguments + 1);
}

}  // namespace tw::cli
