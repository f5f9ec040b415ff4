// What outside bots drew, in a picture of a replay.
#pragma once

#include "replay/film.hpp"

namespace tw {

// The notes that apply at a tick. At the end of the film those are the last turn's. With a
// `viewer`, they are only that seat's.
std::vector<const BotNote*> notes_at(const Film& film, std::int64_t tick,
                                     std::optional<int> viewer);

// Adds the marks to the board as tints and things, so that every view of it shows them.
void add_bot_marks(Project& board, const BotNote& note);

}  // namespace tw
