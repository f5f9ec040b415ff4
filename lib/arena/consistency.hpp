// Warns when results that are rated together were not played under the same conditions.
#pragma once

#include <map>

#include "arena/tournament.hpp"

namespace tw {

class ConsistencyChecker {
public:
    // Within one run, the maps of a pool may well bring rules of their own.
    enum class Scope : std::uint8_t { EachMap, AllResults };

    ConsistencyChecker(Scope scope, const Warn& warn) : scope_(scope), warn_(warn) {}

    // The warning that a result may call for waits for warn_of_rules(), and is given only once.
    void add(const ParsedResult& result);
    void warn_of_rules();

    void add(const Tournament& tournament);

private:
    Scope scope_;
    const Warn& warn_;
    std::map<std::string, ParsedResult> first_results_;  // By map, or all under "".
    // The hashes of each bot's files, by label and file name. Its settings are under the name "".
    std::map<std::string, std::map<std::string, std::string>> bot_contents_;
    bool has_mixed_rules_ = false;
    std::string rules_warning_;  // Empty unless it is yet to be given.
};

}  // namespace tw
