// The replay of a match: its setup and every player's inputs, which can be played again, and its
// film, which can be drawn.
#pragma once

#include "replay/film.hpp"
#include "replay/stored_setup.hpp"

namespace tw {

// `played` is a finished match whose watchers logged `inputs`. The film is made by playing those
// again without the bots, so filming costs an outside bot no time, and proves the log complete.
Json record_replay(const Session& played, std::span<const SeatInput> inputs, const Result& result,
                   const Transcript& transcript = {});

// The part of a replay that is needed to draw it, which does not depend on the game's rules.
struct Recording {
    std::string game;
    Seed seed = 0;
    Json players;  // As in a result.
    Film film;

    // The sentence with the players' names in it.
    std::string text(const Sentence& sentence) const;
};

// Fails if the replay is damaged or has been changed.
Recording read_recording(JsonView replay);

// What playing the inputs again does differently, if anything. Fails if the replay is damaged.
std::optional<std::string> verify_replay(JsonView replay, const FindGame& find_game);

// All that a seat's bot was sent, or for a built-in bot would have been. Fails if the replay is
// damaged, or no longer plays as it did.
std::string replay_messages(JsonView replay, const FindGame& find_game, int seat);

}  // namespace tw
