// What replays and snapshots both store, so that their match can be set up again: the game, the
// seed, the whole map and every rule.
#pragma once

#include <functional>

#include "sim/play.hpp"

namespace tw {

// Looks a game up by its name, and fails if there is none.
using FindGame = std::function<const Game&(std::string_view name)>;

struct StoredSetup {
    const Game& game;
    Settings rules;
    MapSource map;
    Seed seed;

    // Starts the match afresh. The bots must outlive the session.
    Session start(std::span<const Bot> bots, Watchers watchers = {}) const;
};

// A new document of this kind that holds the session's setup.
Json stored_setup_document(std::string_view kind, const Session& session);

StoredSetup read_stored_setup(JsonView document, const FindGame& find_game);

}  // namespace tw
