// What `render` makes of pixel worlds: their light, their sprites and their sounds.
#pragma once

#include "render/flags.hpp"
#include "scene/scene.hpp"

namespace tw::cli {

void add_world_flags(Command& command, WorldFlags& flags);

// Turns a world into how it looks at --time, and gives the view with --floor applied. Any other
// project stays as it is.
ViewOptions stage_world(Project& project, const RenderFlags& flags);

RenderFlags suited_to_pixel_art(RenderFlags flags);

// The frames of --sprite, side by side or one after the other.
Scene sprite_sheet(const Project& project, const RenderFlags& flags);
std::string sprite_gif(const Project& project, const RenderFlags& flags);

}  // namespace tw::cli
