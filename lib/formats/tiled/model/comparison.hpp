// Tells whether two documents are one map to Tiled, which changes a map's spelling as it saves it.
#pragma once

#include "json/value.hpp"

namespace tw::tiled {

// Order, the format's version and members with their usual values make no difference. In doubt the
// maps differ.
bool is_same_map(const Json& first, const Json& second);

}  // namespace tw::tiled
