#include "games/rts/bots/profile.hpp"

#include <cmath>

#include "games/rts/map/land.hpp"

namespace tw::rts {

BotProfile read_profile(JsonView json) {
    constexpr int kMaxCount = 10'000;
    const auto percent = [&](std::string_view key, double most) {
        return static_cast<int>(std::lround(json[key].number(0, most) * kPercent));
    };
    return {.workers = json["workers"].integer(1, kMaxCount),
            .opening = json["opening"].integer(0, kMaxCount),
            .armories = json["armories"].integer(0, kMaxCount),
            .readiness = percent("readiness", 10),
            .army = json["army"].integer(1, kMaxCount),
            .caution = percent("caution", 2),
            .scout = json["scout"].integer(0, kMaxCount),
            .tunnel = json["tunnel"].integer(0, kMaxCount),
            .repairs = json["repairs"].boolean()};
}

}  // namespace tw::rts
