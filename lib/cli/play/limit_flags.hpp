// The flags for the limits of outside bots, and for the SPRT.
#pragma once

#include <span>

#include "arena/sprt.hpp"
#include "cli/command.hpp"
#include "sim/bot_limits.hpp"
#include "sim/game.hpp"

namespace tw::cli {

// Their headings in --help.
constexpr std::string_view kLimitGroup = "Outside bots";
constexpr std::string_view kSprtGroup = "Testing one bot against another";

// The limits of outside bots, as far as the user gave them.
struct LimitFlags {
    std::optional<std::int64_t> start_ms;
    std::optional<std::int64_t> turn_ms;
    std::optional<std::int64_t> bank_ms;
    std::optional<std::int64_t> memory_mb;
    bool sandbox = false;
    std::vector<std::string> passed_variables;

    BotLimits in(const Game& game) const;
    bool operator==(const LimitFlags&) const = default;
};

// All but --sandbox, which takes no value.
std::vector<Option> limit_options(LimitFlags& limits);
void add_sandbox_flag(Command& command, bool& sandbox);
void add_limit_flags(Command& command, LimitFlags& limits);

struct SprtFlags {
    Sprt settings;
    bool has_bounds = false;
    bool has_details = false;

    // Nothing without --sprt.
    std::optional<Sprt> test() const;
};

std::vector<Option> sprt_options(SprtFlags& flags);

}  // namespace tw::cli
