// Warns when results that are rated together were not played under the same conditions.
#pragma once

#include <map>

#include "arena/tournament.hpp"

namespace tw {

class ConditionWatch {
public:
    // Within one run, the maps of a pool may well bring rules of their own.
    enum class Scope : std::uint8_t { EachMap, AllResults };

    ConditionWatch(Scope scope, const Warn& warn) : scope_(scope), warn_(warn) {}

    void add(const Finish& finish);
    void add(const Tournament& tournament);

private:
    Scope scope_;
    const Warn& warn_;
    std::map<std::string, Finish> firsts_;  // By map, or all under "".
    // By label and then by file, with what is no file under "".
    std::map<std::string, std::map<std::string, std::string>> makeups_;
    bool has_warned_of_rules_ = false;
};

}  // namespace tw
