#include "games/rts/bots/profile.hpp"

#include "games/rts/map/land.hpp"
#include "json/fields.hpp"

namespace tw::rts {

int read_percent(JsonView ratio, double most) {
    return read_fixed_point(ratio, 0, most, kPercent);
}

BotProfile read_profile(JsonView json) {
    return {.workers = json["workers"].integer(1, kMaxSetting),
            .opening = json["opening"].integer(0, kMaxSetting),
            .armories = json["armories"].integer(0, kMaxSetting),
            .readiness = read_percent(json["readiness"], 10),
            .army = json["army"].integer(1, kMaxSetting),
            .caution = read_percent(json["caution"], 2),
            .scout = json["scout"].integer(0, kMaxSetting),
            .tunnel = json["tunnel"].integer(0, kMaxSetting),
            .repairs = json["repairs"].boolean()};
}

}  // namespace tw::rts
