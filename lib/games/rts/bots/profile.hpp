// The settings that make `rush`, `economy`, `turtle` and `balanced` out of one bot.
#pragma once

#include "json/view.hpp"

namespace tw::rts {

struct Profile {
    int workers = 0;    // How many it wants.
    int opening = 0;    // Workers before the first armory.
    int armories = 0;   // At most.
    int readiness = 0;  // Soldiers for a hundred workers, before it spends on growth.
    int army = 0;       // Soldiers for the first attack.
    int caution = 0;    // It falls back when it has under this percentage of the foe's soldiers.
    int scout = 0;      // The workers that it needs to spare one as a scout; 0 for never.
    int tunnel = 0;     // The steps that a tunnel must save; 0 for never.
    bool repairs = false;
};

Profile read_profile(JsonView json);

}  // namespace tw::rts
