// The commands of the script language. Modules add commands of their own to the basic ones.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/script.hpp"

namespace tw {

class EditContext;
struct Step;

// What a command does to a project, which decides how undo and infinite boards treat it.
enum class Effect : std::uint8_t {
    Mode,     // Changes how later commands act. Undo passes over it.
    Setup,    // Changes the project, but no tile.
    Stroke,   // Changes the tiles that it names.
    History,  // Undo and redo, which the editor does itself.
};

struct EditCommand {
    std::string_view name;
    Syntax syntax;
    Effect effect;
    // It is called only with a step that fits the syntax.
    void (*run)(EditContext& context, const Step& step);
};

// For each layer whose values are names, the names that it may hold.
using LayerValues = std::map<std::string, std::vector<std::string>, std::less<>>;

// The commands that work on any board.
std::vector<EditCommand> basic_commands();

struct EditLanguage {
    std::vector<EditCommand> commands = basic_commands();
    LayerValues layer_values;

    // Fails with a hint if the statement's verb is no command.
    const EditCommand& command_for(const Statement& statement) const;
};

}  // namespace tw
