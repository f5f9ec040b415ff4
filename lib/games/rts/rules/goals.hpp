// Goals and scores: the measures of a seat's state that scenarios and scripts can wait for.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

bool is_reached(const Goal& goal, const World& world, int seat);

// Reads a list of objects, each with a `measure`, an `at_least` or `at_most`, and perhaps a `text`.
std::vector<Goal> read_goals(JsonView json);
Json goal_json(const Goal& goal);

// Parses the words `MEASURE [at-most] N` of a script.
Goal parse_goal(std::span<const std::string> words);

// Returns the seat's score, which decides a match that reaches the time limit.
int score_of(const World& world, int seat);

}  // namespace tw::rts
