// The flags of the commands that run scripts.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "edit/editor.hpp"

namespace tw::cli {

struct ScriptFlags {
    std::vector<std::string> parameters;
    int most_drafts = 0;
};

// Adds --set, --drafts and --list steps, which may also be spelled --list commands.
void add_script_flags(Command& command, ScriptFlags& flags);

// Gives `add` a source that has the modules' commands and the flags' parameters, to fill it.
EditScript read_script(const ScriptFlags& flags, const std::function<void(ScriptSource&)>& add);

}  // namespace tw::cli
