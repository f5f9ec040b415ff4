// The flags of `print`, which change the print settings that a project has stored.
#pragma once

#include <array>
#include <optional>

#include "project/print_settings.hpp"
#include "render/flags.hpp"

namespace tw::cli {

struct PrintFlags {
    DrawingFlags drawing;
    bool plan = false;

    // What was given, spelled as in a project.
    Json changes = Json::object();
    std::array<std::optional<bool>, kPrintSwitches.size()> switches;
    std::optional<double> tile_inches;
};

void add_print_flags(Command& command, PrintFlags& flags);

// All that the flags change. Refuses those that do not go together.
Json print_changes(const PrintFlags& flags);

// Warns of each setting that was asked for and can have no effect.
PrintSettings print_settings_for(const Project& project, const Json& changes, const Warn& warn);

}  // namespace tw::cli
