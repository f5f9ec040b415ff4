// `botarena rate`.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_rate(Command& command);

}  // namespace tw::cli
