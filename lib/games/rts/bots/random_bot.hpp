// The bot `random`, which gives an arbitrary order, legal or not, about once a second.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

class RandomBot final : public Controller {
public:
    explicit RandomBot(Random random) : random_(random) {}

    void think(const SeatView& view, Orders& orders) override;
    void archive(Archive& archive, const PlaneLayout& layout) override;

private:
    Coord square_near(const SeatView& view, Coord center, int reach);

    Random random_;
};

}  // namespace tw::rts
