// The text protocol of CodinGame's Hypersonic, as tilewright-hypersonic(6) describes it.
#pragma once

#include "outside/dialect.hpp"

namespace tw {

const Dialect& hypersonic_dialect();

}  // namespace tw
