// Flags as a table, so that one list can feed both a command line and a file of settings.
#pragma once

#include <span>

#include "arena/sprt.hpp"
#include "cli/command.hpp"
#include "outside/limits.hpp"

namespace tw::cli {

struct Option {
    std::string usage;  // As Command::option takes it.
    std::string help;
    Value value;

    // "--turn-ms"
    std::string flag() const;
};

void add_options(Command& command, const std::vector<Option>& options);

// The limits of outside bots; --sandbox apart, since it takes no value.
std::vector<Option> limit_options(BotLimits& limits);
void add_sandbox_flag(Command& command, bool& sandbox);
void add_limit_flags(Command& command, BotLimits& limits);

struct SprtFlags {
    Sprt settings;
    bool has_bounds = false;
    bool has_details = false;

    // Nothing without --sprt.
    std::optional<Sprt> test() const;
};

std::vector<Option> sprt_options(SprtFlags& flags);

}  // namespace tw::cli
