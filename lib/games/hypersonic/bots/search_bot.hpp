// The strong bot. It rates each order it could give for the traps that it walks into or springs,
// guesses which boxes and items its rivals are after, and then plans its own harvest.
#pragma once

#include "games/hypersonic/bots/controller.hpp"

namespace tw::hypersonic {

std::unique_ptr<Controller> make_search_bot(JsonView settings, int seat, Seed seed);

}  // namespace tw::hypersonic
