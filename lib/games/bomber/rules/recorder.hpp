// Passes a round's events and heat on to the match's watchers, in the match's own time.
#pragma once

#include "games/bomber/field/field.hpp"
#include "games/bomber/rules/kit.hpp"
#include "sim/watchers.hpp"

namespace tw::bomber {

struct Recorder {
    Watchers watchers;
    std::int64_t start = 0;  // The match's tick when the round began.

    // Callers ask this first if an event's details are costly to build.
    bool wants_events() const { return watchers.events != nullptr; }

    void log_event(Tick tick, std::string_view type, int seat = kNoSeat, Json details = {},
                   Weight weight = Weight::Routine) const {
        watchers.log_event(start + tick, type, seat, weight, [&] { return std::move(details); });
    }

    void log_event(const FieldEvent& event, const BitGrid& grid) const {
        if (wants_events()) {
            Json details = location_json(event.spot, grid);
            if (event.item != Pickup::None) {
                details.set("item", item_name(event.item));
            }
            log_event(event.tick, name_of(kHappenings, event.what), event.who, std::move(details));
        }
    }

    void add_heat(Heat heat, Spot spot, const BitGrid& grid) const {
        if (watchers.heat != nullptr) {
            watchers.heat->add(heat, grid.tile(spot));
        }
    }

    static Json location_json(Spot spot, const BitGrid& grid) {
        return Json::object({{"x", grid.x(spot)}, {"y", grid.y(spot)}});
    }
};

}  // namespace tw::bomber
