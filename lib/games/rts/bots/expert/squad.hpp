// Groups of soldiers who stand close together, and so fight or retreat as one.
#pragma once

#include "games/rts/rules/entities.hpp"

namespace tw::rts {

using Squad = std::vector<const Unit*>;

// Divides the soldiers into squads, with the largest first. None of them is empty.
std::vector<Squad> form_squads(Squad soldiers);

// Returns the square of the soldier who is nearest to the middle of the squad.
Coord center_of(const Squad& squad);

std::int64_t strength_of(const Rules& rules, const Squad& squad);

}  // namespace tw::rts
