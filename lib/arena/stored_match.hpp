// Loads a match of a tournament so that it can be played again alone. No outside bot is started,
// since their inputs were recorded.
#pragma once

#include "arena/run_directory.hpp"
#include "sim/transcript.hpp"

namespace tw {

struct StoredMatch {
    ParsedResult result;  // The result in the journal.
    Pairing pairing;
    MapSource map;
    Settings rules;
    std::vector<Bot> seats;
    std::vector<SeatInput> inputs;  // The inputs of the outside seats.
    Transcript transcript;

    // The fixture points into this object, which must outlive it.
    Fixture fixture() const;
};

// Loads the matches in the order given, in one pass over the directory. Fails if one is missing.
std::vector<StoredMatch> load_matches(const Game& game, const RunDirectory& directory,
                                      std::span<const std::int64_t> matches);

// Plays the outside seats as they played then, and gives the result its place and its failures.
// Fails at the end unless the match came to the same hash.
class StoredMatchInputs final : public Outsiders {
public:
    explicit StoredMatchInputs(const StoredMatch& stored)
        : stored_(stored), inputs_(stored.inputs) {}

    std::int64_t next_turn(const Match& match) const override { return inputs_.next_turn(match); }
    void take_turn(Match& match) override { inputs_.take_turn(match); }
    void finish(Result& result) override;

private:
    const StoredMatch& stored_;
    LoggedInputs inputs_;
};

}  // namespace tw
