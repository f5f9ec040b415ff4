// Who plays a seat, under the label that results give it.
#pragma once

#include <string>
#include <vector>

#include "core/script.hpp"
#include "sim/settings.hpp"

namespace tw {

enum class BotKind : std::uint8_t {
    BuiltIn,
    Script,   // The game follows the statements.
    Outside,  // The game leaves the seat to Match::act.
};

struct Bot {
    std::string label;
    std::string name;  // Of a built-in bot; else "script" or "exec".
    Settings settings;
    BotKind kind = BotKind::BuiltIn;
    std::string command;  // Empty for an outside seat that no program plays, as in a replay.
    std::string script_text;
    std::vector<Statement> script;

    // The bots idle and random have no settings, and neither have scripts and programs.
    bool has_settings() const { return !settings.view().json().empty(); }
};

// A seat that is played through Match::act, by the program `command` if one is given.
Bot outside_bot(std::string label, std::string command = "");

// A seat that follows a script. `source` names the text in messages.
Bot script_bot(std::string text, const std::string& source);

}  // namespace tw
