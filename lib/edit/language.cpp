#include "edit/language.hpp"

#include "edit/commands.hpp"
#include "edit/script_source.hpp"
#include "edit/steps/steps.hpp"

namespace tw {

std::vector<EditCommand> basic_commands() {
    std::vector<EditCommand> all;
    for (const auto group : {paint_commands(), line_commands(), setup_commands()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    for (const auto group : {generating_steps(), source_commands()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

const EditCommand& EditLanguage::command_for(const Statement& statement) const {
    return require_named(commands, statement.verb == "paint" ? "brush" : statement.verb, "command");
}

}  // namespace tw
