// Something that a match put to the test, such as an expectation in a script.
#pragma once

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

}  // namespace tw
