// The bot `random`: any order at all, legal or not, about once a second.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

class RandomBot final : public Controller {
public:
    explicit RandomBot(Random random) : random_(random) {}

    void think(const View& view, Orders& orders) override;
    void archive(Archive& archive, const Extent& extent) override;

private:
    Square square_near(const View& view, Square center, int reach);

    Random random_;
};

}  // namespace tw::rts
