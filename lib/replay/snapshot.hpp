// A match stopped at a tick: its setup, its bots, its whole state, and how it looks.
#pragma once

#include "replay/stored_setup.hpp"

namespace tw {

Json snapshot_json(Session& session);

// A snapshot's match, ready to go on.
class Resumed {
public:
    // Fails if the snapshot is damaged or has been changed. A snapshot may come from anyone, so the
    // programs of its outside seats are not taken from it: `programs` has one for each, in order.
    Resumed(JsonView snapshot, const FindGame& find_game, std::span<const Bot> programs,
            Watchers watchers = {});

    Session& session() { return session_; }

private:
    StoredSetup setup_;
    std::vector<Bot> bots_;
    Session session_;
};

}  // namespace tw
