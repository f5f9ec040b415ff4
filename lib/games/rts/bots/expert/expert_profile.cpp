#include "games/rts/bots/expert/expert_profile.hpp"

#include "games/rts/bots/profile.hpp"

namespace tw::rts {

ExpertProfile read_expert_profile(JsonView json) {
    return {.workers = json["workers"].integer(1, kMaxSetting),
            .miners = read_percent(json["miners"], 1),
            .opening = json["opening_seconds"].integer(0, kMaxSetting) * kSecond,
            .armories = json["armories"].integer(0, kMaxSetting),
            .headroom = json["headroom"].integer(0, kMaxSetting),
            .readiness = read_percent(json["readiness"], 10),
            .wariness = read_percent(json["wariness"], 10),
            .bases = json["bases"].integer(1, kMaxSetting),
            .garrison = json["garrison"].integer(0, kMaxSetting),
            .haul = json["haul"].integer(0, kMaxSetting),
            .horizon = json["horizon"].integer(1, kMaxSetting),
            .party = json["party"].integer(0, kMaxSetting),
            .army = json["army"].integer(1, kMaxSetting),
            .margin = read_percent(json["margin"], 10),
            .caution = read_percent(json["caution"], 10),
            .retreat = read_percent(json["retreat"], 10),
            .tunnel = json["tunnel"].integer(0, kMaxSetting)};
}

}  // namespace tw::rts
