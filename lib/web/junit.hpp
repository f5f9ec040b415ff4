// Writes the verdicts of tests as a JUnit report, which CI services show.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/verdict.hpp"

namespace tw {

struct TestSuite {
    std::string name;
    std::vector<Verdict> verdicts;
};

// The verdicts of one named test make one test case; any other verdict is a case of its own.
std::string junit_xml(std::span<const TestSuite> suites);

}  // namespace tw
