// The time of day, counted in ticks from midnight, and the light that comes with it.
#pragma once

#include <string>

#include "games/world/model/world.hpp"

namespace tw::world {

constexpr int kDayTicks = 50'000;

// The value of each phase is the time at which it begins.
enum class Phase : std::uint16_t { Dawn = 10'000, Day = 12'500, Dusk = 37'500, Night = 40'000 };

constexpr NameTable<Phase, 4> kPhases = {
    {{"dawn", Phase::Dawn}, {"day", Phase::Day}, {"dusk", Phase::Dusk}, {"night", Phase::Night}}};

Phase phase_at(int time);

// Returns a brightness from 0.15 to 1.
double ambient_light(AreaType type, int time);

// Parses HH:MM, a phase, "noon", "midnight", or a number of ticks. Fails on anything else.
int parse_time(std::string_view text);

// Formats a time as HH:MM.
std::string time_text(int time);

}  // namespace tw::world
