// The events of a world, for people: what there is, and what happened.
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

// `name=heal hp=90`
std::string details_text(const Event& event);

// A line for each event, in which a rule says why it did or did not fire; and then one for each of
// the world's rules whose trigger never came.
std::vector<std::string> trace_lines(std::span<const Event> events, const World& world);

}  // namespace tw::world
