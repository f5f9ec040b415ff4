// A match of a tournament, set up to be played again alone. No outside bot is started: what they
// did was kept.
#pragma once

#include "arena/run_directory.hpp"

namespace tw {

struct PastMatch {
    Finish finish;  // As its journal has it.
    Pairing pairing;
    MapSource map;
    Settings rules;
    std::vector<Bot> seats;
    std::vector<SeatInput> inputs;  // Of the outside seats.

    // Points into this.
    Fixture fixture() const;
};

// In the order asked for, from one pass over the directory. Fails if one is not there.
std::vector<PastMatch> recall_matches(const Game& game, const RunDirectory& directory,
                                      std::span<const std::int64_t> matches);

// Plays the outside seats as they played then, and gives the result its place and its failures.
// Fails at the end unless the match came to the same hash.
class PastOutsiders final : public Outsiders {
public:
    explicit PastOutsiders(const PastMatch& past) : past_(past), inputs_(past.inputs) {}

    std::int64_t next_turn(const Match& match) const override { return inputs_.next_turn(match); }
    void take_turn(Match& match) override { inputs_.take_turn(match); }
    void finish(Result& result) override;

private:
    const PastMatch& past_;
    LoggedInputs inputs_;
};

}  // namespace tw
