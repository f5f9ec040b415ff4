// Something that a match put to the test, such as an expectation in a script.
#pragma once

#include <cstdint>
#include <string>

namespace tw {

struct Verdict {
    std::string test;     // The name of the group that it belongs to, if any.
    std::string place;    // "quest.txt: line 3"
    std::string claim;    // "expect hp 90"
    std::string failure;  // What was found instead. Empty if the claim held.

    bool failed() const { return !failure.empty(); }
    std::string text() const { return place + ": " + claim + ": " + failure; }
};

// How a match went for a side that had no rival, and so has rank 1 whatever happened.
enum class LoneResult : std::uint8_t { Won, Drawn, Lost };

inline LoneResult won_if(bool reached_goal) {
    return reached_goal ? LoneResult::Won : LoneResult::Lost;
}

}  // namespace tw
