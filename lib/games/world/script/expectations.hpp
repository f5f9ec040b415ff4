// What a script can `expect`.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/rules/play.hpp"

namespace tw::world {

// Of the events since the last run of expectations.
struct Sightings {
    std::int64_t fitting = 0;
    std::int64_t others = 0;  // Of the same type.
    std::string last;         // As text.
};

struct Evidence {
    const Play& play;
    const Hero& hero;
    const Sightings& sightings;
};

struct Observation {
    bool holds = false;
    std::string found;
};

struct Expectation {
    std::function<Observation(const Evidence&)> judge;

    // If it is about events: their type, and which of them it means.
    std::string event_type;
    std::function<bool(const Event&)> fits;

    void note(const Event& event, Sightings& sightings) const;
};

// Fails on what could never be judged, such as an item that the world does not have.
Expectation read_expectation(const Statement& statement, const Realm& realm);

std::string describe_expectations();

}  // namespace tw::world
