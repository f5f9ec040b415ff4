// Turns a match into lines for an outside bot, and the bot's line into an action. Processes, pipes
// and clocks are the same for every protocol: a bot is sent some lines, and answers with one.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "sim/bot_limits.hpp"
#include "sim/play.hpp"

namespace tw {

struct TurnInfo {
    int seat = 0;
    std::int64_t number = 0;  // How often this seat was asked before.
    std::chrono::milliseconds bank{};
};

struct BotAnswer {
    Json action;  // For Match::act, or null for none.
    // These are for the bot's author, and are as the bot gave them.
    std::string log;
    Json draw;
};

class Protocol {
public:
    virtual ~Protocol() = default;

    // The limits that hold unless the user gives others.
    virtual BotLimits usual_limits() const { return {}; }

    // The manual page that gives the form of the answers.
    virtual std::string_view manual() const = 0;

    // The lines that a bot is sent once, before its first turn.
    virtual std::string greeting(Session& session, int seat, const BotLimits& limits) const = 0;

    // Whether a bot answers those. If not, its first turn has the time of a start, and the bank.
    virtual bool answers_greeting() const = 0;

    // The lines that a bot is sent in each turn.
    virtual std::string question(Match& match, const TurnInfo& turn) const = 0;

    // Both fail, saying what was expected, if the line will not do.
    virtual void check_ready(std::string_view line) const = 0;
    virtual BotAnswer answer(std::string_view line, const TurnInfo& turn) const = 0;

    // The lines that end the match. If there are none, the bot is given no time to end by itself.
    virtual std::string farewell(const Result& result, int seat) const = 0;
};

constexpr int kProtocolVersion = 1;

// The tick of the outside seats' first turn after the present tick.
inline std::int64_t turn_after(const Match& match) {
    return (match.ticks() / match.turn_ticks() + 1) * match.turn_ticks();
}

}  // namespace tw
