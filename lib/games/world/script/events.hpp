// Describes the events of a match in words, for help, traces and failed expectations.
#pragma once

#include <span>

#include "games/world/model/world.hpp"
#include "sim/watchers.hpp"

namespace tw::world {

struct EventType {
    std::string_view name;
    std::string_view details;  // Their keys, with spaces between.
};

std::span<const EventType> event_types();

// Formats the details of an event, as in `name=heal hp=90`.
std::string details_text(const Event& event);

// Returns a line for each event, in which a rule says why it did or did not fire, and then a line
// for each of the world's rules whose trigger never came.
std::vector<std::string> trace_lines(std::span<const Event> events, const World& world);

}  // namespace tw::world
