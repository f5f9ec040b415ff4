// The interface of whatever plays a seat from inside the program: a built-in bot or a script.
#pragma once

#include "games/rts/bots/seat_view.hpp"
#include "json/archive.hpp"

namespace tw::rts {

using Orders = std::vector<Order>;

class Controller {
public:
    virtual ~Controller() = default;

    // Appends this turn's orders. They are carried out in order after it returns.
    virtual void think(const SeatView& view, Orders& orders) = 0;

    // Saves or loads all that the controller remembers from turn to turn.
    virtual void archive(Archive& archive, const PlaneLayout& layout) = 0;
};

}  // namespace tw::rts
