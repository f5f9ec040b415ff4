// Tells which map of a pool each result was played on. Results give only a name, and generated maps
// often share one.

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "arena/tournament.hpp"

namespace tw {

class PoolLabels {
public:
    explicit PoolLabels(const Tournament& tournament);

    // Returns the map's name, with its number in the pool if others have that name. Results must
    // come in order of match.
    const std::string& next(const ParsedResult& result);

private:
    std::unique_ptr<Schedule> schedule_;
    std::vector<std::string> labels_;
};

}  // namespace tw
