// What an outside program is told of a match: only what its seat may know.
#pragma once

#include "games/rts/rules/orders.hpp"

namespace tw::rts {

Json briefing_json(const World& world, int seat);

// An order that was refused, with the reason.
Json refusal_json(const Order& order, Refusal reason);

// Remembers what one seat has been told, so that a tile is sent only when it is new or has changed.
class Reporter {
public:
    Reporter(const World& world, int seat) : seat_(seat), told_(world.extent()) {}

    void note_refusal(const Order& order, Refusal reason);
    Json observe(const World& world);

private:
    Json changed_tiles(const World& world);

    int seat_;
    Plane<Plot> told_;
    Json refusals_ = Json::array();
};

}  // namespace tw::rts
