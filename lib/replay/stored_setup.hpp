// What replays and snapshots both store, so that their match can be set up again: the game, the
// seed, the whole map and every rule.
#pragma once

#include <functional>

#include "sim/play.hpp"

namespace tw {

// Fails if there is no such game.
using FindGame = std::function<const Game&(std::string_view name)>;

struct StoredSetup {
    const Game& game;
    Settings rules;
    MapSource map;
    Seed seed;

    // The bots must outlive it.
    Session start(std::span<const Bot> bots, Watchers watchers = {}) const;
};

// The beginning of such a document.
Json stored_setup_document(std::string_view kind, const Session& session);

StoredSetup read_stored_setup(JsonView document, const FindGame& find_game);

}  // namespace tw
