// A host plays a tournament's matches, with one of our games or with somebody else's referee.
#pragma once

#include <map>
#include <memory>

#include "arena/tournament.hpp"

namespace tw {

// The lines that one match adds to the journals, and the files that its programs opened.
struct MatchOutput {
    std::string result;
    std::string record;  // Empty if the match needs none to be played again.
    std::vector<OpenedFiles> opened;
    std::map<std::string, std::string> draw_errors;  // By label; see Notebook::draw_error.
};

class MatchHost {
public:
    virtual ~MatchHost() = default;

    // Fails if a program cannot be started, and tells `on_failure` of each bot that starts but does
    // not get ready. Returns the files that the programs opened.
    virtual std::vector<OpenedFiles> check_startup(const Warn& on_failure) const = 0;

    // Plays one match. Many threads may call it at once. An Error here ends the run.
    virtual MatchOutput play(const Pairing& pairing) const = 0;
};

// The arguments must outlive the host.
std::unique_ptr<MatchHost> make_game_host(const Game& game, const Tournament& tournament);
std::unique_ptr<MatchHost> make_referee_host(const Tournament& tournament, const Referee& referee);

// A result as a line of the tournament's journal.
std::string journal_line(const Result& result, const Pairing& pairing,
                         const Tournament& tournament);

// Warns if the files that programs open should be observed, and the system does not allow it.
void check_observing(const Tournament& tournament, const Warn& warn);

}  // namespace tw
