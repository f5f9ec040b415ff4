// What can be measured of a seat's state, for a scenario's goals and a script's waits.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

bool is_reached(const Goal& goal, const World& world, int seat);

// A list of objects with a `measure`, an `at_least` or `at_most`, and perhaps a `text`.
std::vector<Goal> read_goals(JsonView json);
Json goal_json(const Goal& goal);

// From the words of a script: MEASURE [at-most] N.
Goal parse_goal(std::span<const std::string> words);

// What decides a match at the time limit.
int score_of(const World& world, int seat);

}  // namespace tw::rts
