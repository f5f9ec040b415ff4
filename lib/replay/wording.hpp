// How a game puts its events and endings into words. It comes from the data file wording/GAME.json,
// which lib/data/wording/README.md describes. A game need not have one.
#pragma once

#include "replay/sentence.hpp"

namespace tw {

// Whether `facts` meet a condition such as "died, cause=flame, by". The first term is their `type`,
// or * for any. Each other term names a member that has that value, or any but false and null.
bool meets_condition(const Json& facts, std::string_view condition);

class Wording {
public:
    explicit Wording(std::string_view game);

    // What the game is about, and how it is won.
    std::string about() const;

    // Whether events of this type that come close together are told as one.
    bool merges(std::string_view type) const;

    // The sentence is empty for an event that is not worth listing. One that the game has no words
    // for is told by its type and details.
    Sentence event(const Json& facts) const;

    struct Ending {
        Sentence verdict;
        std::vector<std::string> turning_points;  // Conditions on events, the most telling first.
    };

    Ending ending(const Json& facts) const;

private:
    std::vector<Json> files_;  // The game's, those that it extends, and the common one.
};

}  // namespace tw
