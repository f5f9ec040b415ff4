// The conditions that a script can test with `expect`.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/rules/state.hpp"

namespace tw::world {

// Counts the events that have come since the previous run of expectations.
struct EventCounts {
    std::int64_t matching = 0;
    std::int64_t others = 0;  // Those of the same type that do not match.
    std::string last;         // The details of the last match, or else of the last other.
};

struct TestContext {
    const WorldState& state;
    const PlayerState& player;
    const EventCounts& counts;
};

struct TestResult {
    bool holds = false;
    std::string found;
};

struct Expectation {
    std::function<TestResult(const TestContext&)> evaluate;

    // An expectation about events has their type here, and a test of their details.
    std::string event_type;
    std::function<bool(const Event&)> matches;

    void count_event(const Event& event, EventCounts& counts) const;
};

// Fails on what could never be evaluated, such as an item that the world does not have.
Expectation read_expectation(const Statement& statement, const WorldSpec& spec);

std::string describe_expectations();

}  // namespace tw::world
