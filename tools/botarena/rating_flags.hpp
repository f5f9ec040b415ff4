// What `rate` and `report` share: the anchor, and the labels of maps in any inputs.
#pragma once

#include <deque>

#include "arena/past_pairings.hpp"
#include "arena/standings.hpp"
#include "cli/command.hpp"

namespace tw::cli {

void add_anchor_flag(Command& command, RatingOptions& options);

// Labels the map of each result that read_results gives for these inputs.
class MapLabels {
public:
    explicit MapLabels(std::span<const std::string> inputs);

    const std::string& next(const ParsedResult& result);

private:
    std::deque<Tournament> runs_;
    std::map<int, PoolLabels> pools_;  // By input, for those that are runs.
};

}  // namespace tw::cli
