// The text protocol of CodinGame's Hypersonic, as tilewright-hypersonic(6) describes it.
#pragma once

#include "sim/protocol.hpp"

namespace tw::hypersonic {

const Protocol& contest_protocol();

}  // namespace tw::hypersonic
