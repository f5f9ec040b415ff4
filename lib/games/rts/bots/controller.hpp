// Whatever plays a seat from inside the program.
#pragma once

#include "games/rts/bots/view.hpp"
#include "json/archive.hpp"

namespace tw::rts {

using Orders = std::vector<Order>;

class Controller {
public:
    virtual ~Controller() = default;

    // Adds orders, which are given in turn once it returns.
    virtual void think(const View& view, Orders& orders) = 0;

    // All that it remembers from turn to turn.
    virtual void archive(Archive& archive, const Extent& extent) = 0;
};

}  // namespace tw::rts
