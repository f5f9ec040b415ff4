// The interface of whatever plays a seat from inside the match: a built-in bot, or a script.
#pragma once

#include <memory>

#include "games/world/rules/state.hpp"
#include "json/archive.hpp"

namespace tw::world {

class SeatController {
public:
    virtual ~SeatController() = default;

    // Returns the input for the coming tick. It is called before every tick.
    virtual PlayerInput decide(const WorldState& state, const PlayerState& player) = 0;

    virtual void archive(Archive& archive) = 0;
};

// Returns a bot that walks about and presses buttons at random.
std::unique_ptr<SeatController> make_random_bot(Random random);

// Returns a bot that visits every floor that it can get to, talks to everyone, and then leaves.
std::unique_ptr<SeatController> make_explorer_bot(const WorldSpec& spec, JsonView settings);

}  // namespace tw::world
