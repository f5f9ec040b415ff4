// The settings of the bot `expert`. Shares are in percent.
#pragma once

#include "games/rts/rules/rules.hpp"

namespace tw::rts {

constexpr std::string_view kExpertName = "expert";

struct ExpertProfile {
    int workers = 0;    // How many workers it wants.
    int miners = 0;     // The largest share of them that mines.
    Time opening = 0;   // Until then it spends only on workers, unless it is threatened.
    int armories = 0;   // The most armories that it builds.
    int headroom = 0;   // It builds an armory when it is within this many soldiers of their cap.
    int readiness = 0;  // The soldiers that it wants per hundred workers before it grows.
    int wariness = 0;   // The same, per hundred enemy soldiers that it knows of.

    int bases = 0;     // The most bases that it has.
    int garrison = 0;  // The soldiers that it needs before it builds another base.
    int haul = 0;      // The mean steps to its wood at which it looks for a site.
    int horizon = 0;   // A new base must pay for itself within this much wood.

    int party = 0;    // How many soldiers go raiding.
    int army = 0;     // The fewest soldiers that it attacks with.
    int margin = 0;   // The share of the enemy's whole known strength that an attack needs.
    int caution = 0;  // A squad avoids a fight with under this share of the strength that it faces.
    int retreat = 0;  // The same, for leaving a fight that has begun.
    int tunnel = 0;   // The steps that a tunnel must save; 0 for never.
};

ExpertProfile read_expert_profile(JsonView json);

}  // namespace tw::rts
