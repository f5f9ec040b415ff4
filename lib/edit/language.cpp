#include "edit/language.hpp"

#include "edit/commands.hpp"
#include "edit/kit/steps.hpp"
#include "edit/script_source.hpp"
#include "edit/steps/steps.hpp"

namespace tw {

std::vector<EditCommand> basic_commands() {
    std::vector<EditCommand> all;
    for (const auto group :
         {paint_commands(), line_commands(), setup_commands(), source_commands(),
          generating_steps(), mark_steps(), tile_steps(), panel_steps(), definition_steps()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

const EditCommand& EditLanguage::command_for(const Statement& statement) const {
    return require_named(commands, statement.verb == "paint" ? "brush" : statement.verb, "step");
}

}  // namespace tw
