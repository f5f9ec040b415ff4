// Keeps the notes of one outside bot: what it logs, draws and writes to standard error. Each turn's
// are bounded, and so is their sum, beyond which the oldest go.
#pragma once

#include <deque>

#include "outside/environment.hpp"
#include "sim/transcript.hpp"

namespace tw {

class Notebook {
public:
    static constexpr std::size_t kLongestText = 2000;  // In characters, as is the next.
    static constexpr std::size_t kLongestLabel = 40;
    static constexpr std::size_t kMostPoints = 1000;  // In one turn.
    static constexpr std::size_t kMostBytes = std::size_t{1} << 19;

    // Adds a note, unless it is empty. Its marks come from `draw`, which is null or as the bot gave
    // it. What is wrong with that goes into the log, and is no failure.
    void add(BotNote note, const Json& draw);

    std::vector<BotNote> notes() const;

    // The turn of the first malformed `draw` and what was wrong with it, or else an empty text.
    const std::string& draw_error() const { return draw_error_; }

private:
    std::string cleaned(std::string_view text, std::size_t longest);
    void add_marks(BotNote& note, const Json& draw);

    std::optional<SecretMask> mask_;  // It is made for the first text.
    std::deque<BotNote> notes_;
    std::string draw_error_;
    std::size_t bytes_ = 0;
    bool has_dropped_ = false;
};

}  // namespace tw
