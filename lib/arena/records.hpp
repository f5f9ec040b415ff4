// What a tournament keeps of a match with outside bots, beside its result: their inputs, since such
// a bot may not repeat itself, and their times.
#pragma once

#include <map>

#include "arena/run_directory.hpp"
#include "outside/outside_match.hpp"

namespace tw {

std::string record_line(std::int64_t match, const OutsideMatch& played);

// For each of those matches, whose hashes the results give. One with no such record is left out.
std::map<std::int64_t, std::vector<SeatInput>> recorded_inputs(
    const RunDirectory& directory, const std::map<std::int64_t, std::string>& hashes);

// Adds the times of all matches, by label.
void add_recorded_times(const RunDirectory& directory, std::map<std::string, Timing>& times);

std::string times_text(const std::map<std::string, Timing>& times);

}  // namespace tw
