// Pictures for tools that do not load cairo. They are drawn by `render`, which lies beside them.
#pragma once

#include "formats/format.hpp"

namespace tw::cli {

// Any number of threads may use it. It remembers its last few pictures, since the maps of a stream
// mostly share one tileset.
Painter render_painter();

}  // namespace tw::cli
