// What an outside program is told of a match: only what its seat may know.
#pragma once

#include "games/rts/rules/orders.hpp"

namespace tw::rts {

// Describes what does not change: the map's size, the seat's start, the rule set and the costs.
Json briefing_json(const World& world, int seat);

// Describes an order that was refused, with the reason.
Json refusal_json(const Order& order, Refusal reason);

// Remembers what one seat has been told, so that a tile is sent only when it is new or has changed.
class ObservationWriter {
public:
    ObservationWriter(const World& world, int seat) : seat_(seat), last_sent_(world.layout()) {}

    // The next observation reports the refusal.
    void note_refusal(Json refusal) { refusals_.push(std::move(refusal)); }
    Json observe(const World& world);

private:
    Json changed_tiles(const World& world);

    int seat_;
    Plane<SquareState> last_sent_;
    Json refusals_ = Json::array();
};

}  // namespace tw::rts
