// What `run` and `tune` share: getting a tournament ready, and playing it on this machine.
#pragma once

#include "botarena/run_console.hpp"
#include "botarena/run_request.hpp"

namespace tw::cli {

// The tournament must outlive the host.
std::unique_ptr<MatchHost> make_host(const Tournament& tournament);

// Runs the outside bots from `first` on from copies of their own.
void copy_outside_bots(Tournament& tournament, int first);

// Makes sure of everything that can be known before the first match, and stores the tournament or
// checks it against the stored one. Its planned matches must be set, and this gives it its seed.
void prepare_run(const RunRequest& request, Tournament& tournament);

// Plays a prepared tournament, and follows it when bots are added or retired.
class LocalRun {
public:
    LocalRun(const RunRequest& request, Tournament& tournament);

    // May be called again, with a wider scope.
    const RunOutcome& play(RunScope scope);

    // A line on all that was played.
    std::string summary() const;

private:
    const RunRequest& request_;
    Tournament& tournament_;
    RunConsole console_;
    RunOutcome outcome_;
    std::int64_t played_ = 0;
};

}  // namespace tw::cli
