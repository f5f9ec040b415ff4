// The part of a bot that keeps one worker exploring.
#pragma once

#include <functional>

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

class Scout {
public:
    // Returns where to look next from the given square, or nothing if the scout is to come home.
    using NextDestination = std::function<std::optional<Coord>(Coord)>;

    // Leads the scout on. If there is none and one `is_wanted`, it takes a spare worker, though not
    // soon after the last.
    void explore(const SeatView& view, TurnSummary& summary, bool is_wanted,
                 const NextDestination& next_destination, Orders& orders);

    void archive(Archive& archive);

private:
    Id scout_ = kNoId;
    Time next_scout_at_ = 0;
};

}  // namespace tw::rts
