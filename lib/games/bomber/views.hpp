// Shows a round, without its hidden items, to outside players as JSON and to spectators as a board.
#pragma once

#include <string>

#include "games/bomber/bots/seat_controllers.hpp"
#include "sim/frame.hpp"

namespace tw::bomber {

class RoundObserver {
public:
    // The briefing has every tile. An observation has those that changed since the last of either.
    Json briefing(const RoundContext& context);
    Json observation(const RoundContext& context);

private:
    Json changes(const BombField& field);

    std::string tiles_;             // As last told, in the symbols of a typed map.
    std::vector<Bitboard> blocks_;  // The ground and the soft blocks as last told, or nothing.
};

// Makes `frame`, which has the match's map or is as the last call left it, show the round.
void show_round(const RoundContext& context, const DangerMap& danger, Frame& frame);

}  // namespace tw::bomber
