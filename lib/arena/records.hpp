// The record that a tournament keeps of each match with outside bots. It holds their inputs, since
// such a bot may not repeat itself, their times and their notes.
#pragma once

#include <map>

#include "arena/run_directory.hpp"
#include "outside/outside_match.hpp"

namespace tw {

std::string record_line(std::int64_t match, const OutsideMatch& played);

struct RecordedInputs {
    std::vector<SeatInput> inputs;
    Transcript transcript;
};

// Reads the inputs of the matches in `hashes`. One with no record of that hash is left out.
std::map<std::int64_t, RecordedInputs> recorded_inputs(
    const RunDirectory& directory, const std::map<std::int64_t, std::string>& hashes);

// Adds the times of all matches, by label.
void add_recorded_times(const RunDirectory& directory, std::map<std::string, Timing>& times);

// The table that `botarena rate --times` prints.
std::string times_text(const std::map<std::string, Timing>& times);

}  // namespace tw
