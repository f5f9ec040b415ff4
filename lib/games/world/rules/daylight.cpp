#include "games/world/rules/daylight.hpp"

namespace tw::world {
namespace {

constexpr int kHoursOfDay = 24;
constexpr int kMinutesOfHour = 60;
constexpr int kMinutesOfDay = kHoursOfDay * kMinutesOfHour;
constexpr double kMidnightLight = 0.15;
constexpr double kIndoorLight = 0.2;

constexpr int start_of(Phase phase) {
    return static_cast<int>(phase);
}

// The name of a phase means its middle: night begins in almost full light.
constexpr NameTable<int, 6> kNamedTimes = {
    {{"midnight", 0},
     {"dawn", (start_of(Phase::Dawn) + start_of(Phase::Day)) / 2},
     {"day", kDayTicks / 2},
     {"noon", kDayTicks / 2},
     {"dusk", (start_of(Phase::Dusk) + start_of(Phase::Night)) / 2},
     {"night", 0}}};

// Interpolates from the darkest light at the time `dark` to full light at `bright`.
double ramp(int time, int dark, int bright) {
    return kMidnightLight + (1 - kMidnightLight) * (time - dark) / (bright - dark);
}

}  // namespace

Phase phase_at(int time) {
    Phase phase = Phase::Night;
    for (const Named<Phase>& entry : kPhases) {
        phase = time >= start_of(entry.value) ? entry.value : phase;
    }
    return phase;
}

double ambient_light(AreaType type, int time) {
    if (type == AreaType::Interior) {
        return kIndoorLight;
    }
    if (time < start_of(Phase::Dawn)) {
        return kMidnightLight;
    }
    if (time < start_of(Phase::Day)) {
        return ramp(time, start_of(Phase::Dawn), start_of(Phase::Day));
    }
    return time <= start_of(Phase::Dusk) ? 1 : ramp(time, kDayTicks, start_of(Phase::Dusk));
}

int parse_time(std::string_view text) {
    if (const Named<int>* named = find_named(kNamedTimes, text)) {
        return named->value;
    }
    if (parse_integer(text)) {
        return static_cast<int>(checked_integer(text, 0, kDayTicks - 1));
    }
    const std::vector<std::string_view> parts = split(text, ':');
    const std::int64_t hour = parts.size() == 2 ? parse_integer(parts[0]).value_or(-1) : -1;
    const std::int64_t minute = parts.size() == 2 ? parse_integer(parts[1]).value_or(-1) : -1;
    if (hour < 0 || hour >= kHoursOfDay || minute < 0 || minute >= kMinutesOfHour) {
        fail(
            "expected a time from 00:00 to 23:59, or dawn, day, noon, dusk, night or midnight, "
            "found {}",
            quote(text));
    }
    // Rounded up, so that the clock shows what was asked for.
    return static_cast<int>(((hour * kMinutesOfHour + minute) * kDayTicks + kMinutesOfDay - 1) /
                            kMinutesOfDay);
}

std::string time_text(int time) {
    const int minutes = time * kMinutesOfDay / kDayTicks;
    return fmt::format("{:02}:{:02}", minutes / kMinutesOfHour, minutes % kMinutesOfHour);
}

}  // namespace tw::world
