#include "games/bomber/rules.hpp"

#include <cmath>

#include "games/bomber/walker.hpp"

namespace tw::bomber {
namespace {

constexpr Tick kOneMinute = 60 * 60;
constexpr Tick kOneDay = 24 * 60 * kOneMinute;
constexpr int kMostRings = 64;
constexpr double kSlowestSpeed = 0.125;

int read_speed(JsonView pixels_a_tick, double slowest) {
    const double speed = pixels_a_tick.number(slowest, double{kTopSpeed} / kPixel);
    return static_cast<int>(std::lround(speed * kPixel));
}

Kit read_kit(JsonView bombs, JsonView reach, JsonView speed) {
    return {bombs.integer(0, kMaxBombs), reach.integer(1, kMaxReach),
            read_speed(speed, kSlowestSpeed)};
}

}  // namespace

BattleRules read_battle_rules(JsonView rules) {
    return {
        .field = {.fuse = rules["fuse_ticks"].integer(1, kOneMinute),
                  .flame = rules["flame_ticks"].integer(1, kOneMinute),
                  .chain_delay = rules["chain_delay_ticks"].integer(0, kOneMinute),
                  .items_burn = rules["items_burn"].boolean()},
        .round = rules["round_ticks"].integer(1, kOneDay),
        .starting_kit = read_kit(rules["start_bombs"], rules["start_reach"], rules["start_speed"]),
        .best_kit = read_kit(rules["max_bombs"], rules["max_reach"], rules["max_speed"]),
        .speed_step = read_speed(rules["speed_step"], 0),
        .pressure = {.rings = rules["pressure_rings"].integer(0, kMostRings),
                     .start = rules["pressure_start_ticks"].integer(1, kOneDay),
                     .warning = rules["pressure_warning_ticks"].integer(1, kOneMinute),
                     .interval = rules["pressure_interval_ticks"].integer(1, kOneMinute)}};
}

}  // namespace tw::bomber
