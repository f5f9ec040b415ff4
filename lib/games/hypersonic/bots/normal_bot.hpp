// A quick bot of rules of thumb. It never takes a step or drops a bomb that the bombs it can see
// would make it regret, and does not think about those that others may drop.
#pragma once

#include "games/hypersonic/bots/controller.hpp"

namespace tw::hypersonic {

std::unique_ptr<Controller> make_normal_bot(JsonView settings, int seat, Seed seed);

}  // namespace tw::hypersonic
