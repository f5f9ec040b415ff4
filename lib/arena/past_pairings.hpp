// Tells how each stored result of a run was paired, and so which map of the pool it was played on.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "arena/tournament.hpp"

namespace tw {

// Both classes must be given all results, in order of match. The tournament must outlive them.
class PastPairings {
public:
    explicit PastPairings(const Tournament& tournament);

    // Returns nothing if that cannot be told, as after a gap in a Swiss.
    std::optional<Pairing> next(const ParsedResult& result);

private:
    const Tournament& tournament_;
    std::unique_ptr<Schedule> first_schedule_;  // Of the bots that the run began with.
};

// Results give only a map's name, and generated maps often share one.
class PoolLabels {
public:
    explicit PoolLabels(const Tournament& tournament);

    // Returns the map's name, with its number in the pool if others have that name.
    const std::string& next(const ParsedResult& result);

    const std::vector<std::string>& labels() const { return labels_; }

private:
    PastPairings pairings_;
    std::vector<std::string> labels_;
    bool has_shared_names_ = false;
};

}  // namespace tw
