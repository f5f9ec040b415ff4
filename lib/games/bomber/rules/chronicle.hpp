// Passes what happens in a round on to a match's watchers.
#pragma once

#include "games/bomber/field/field.hpp"
#include "games/bomber/rules/kit.hpp"
#include "sim/watchers.hpp"

namespace tw::bomber {

struct Chronicle {
    Watchers watchers;
    std::int64_t start = 0;  // The match's tick when the round began.

    // Ask before building an event's details.
    bool wants_events() const { return watchers.events != nullptr; }

    void add(Tick tick, std::string_view type, int seat = kNoSeat, Json details = {},
             Weight weight = Weight::Routine) const {
        if (wants_events()) {
            watchers.events->push_back({start + tick, type, seat, std::move(details), weight});
        }
    }

    void add(const FieldEvent& event, const BitGrid& grid) const {
        if (wants_events()) {
            Json details = place(event.spot, grid);
            if (event.item != Pickup::None) {
                details.set("item", item_name(event.item));
            }
            add(event.tick, name_of(kHappenings, event.what), event.who, std::move(details));
        }
    }

    void warm(Heat heat, Spot spot, const BitGrid& grid) const {
        if (watchers.heat != nullptr) {
            watchers.heat->add(heat, grid.tile(spot));
        }
    }

    static Json place(Spot spot, const BitGrid& grid) {
        return Json::object({{"x", grid.x(spot)}, {"y", grid.y(spot)}});
    }
};

}  // namespace tw::bomber
