// What `render` does: a picture of each project, one of them all, or one of a difference.
#pragma once

#include "render/flags.hpp"

namespace tw::cli {

// `flags` must be settled.
void run_render(const RenderFlags& flags);

}  // namespace tw::cli
