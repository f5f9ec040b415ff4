// What an outside player is told of a round. Hidden items stay hidden.
#pragma once

#include <string>

#include "games/bomber/bots/crew.hpp"

namespace tw::bomber {

class Observer {
public:
    Json briefing(const Setting& setting);

    // With the tiles that have changed since the last call of either.
    Json observation(const Setting& setting);

private:
    Json changes(const BombField& field);

    std::string tiles_;             // As last told, in the symbols of a typed map.
    std::vector<Bitboard> blocks_;  // The ground and the soft blocks then, or nothing.
};

}  // namespace tw::bomber
