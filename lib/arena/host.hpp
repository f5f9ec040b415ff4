// Whatever plays a tournament's matches: one of our games, or somebody else's referee.
#pragma once

#include <memory>

#include "arena/tournament.hpp"

namespace tw {

struct PlayedLines {
    std::string result;
    std::string record;  // Empty if the match needs none to be played again.
    std::vector<OpenedFiles> opened;
};

class Host {
public:
    virtual ~Host() = default;

    // Finds out now, and not in the night, what cannot be started. Returns what the programs
    // opened.
    virtual std::vector<OpenedFiles> rehearse(const Warn& warn) const = 0;

    // Safe on many threads at once. An Error here ends the run.
    virtual PlayedLines play(const Pairing& pairing) const = 0;
};

// The arguments must outlive the host.
std::unique_ptr<Host> make_game_host(const Game& game, const Tournament& tournament);
std::unique_ptr<Host> make_referee_host(const Tournament& tournament, const Referee& referee);

// Warns if the files that programs open should be observed, and the system does not allow it.
void check_observing(const Tournament& tournament, const Warn& warn);

}  // namespace tw
