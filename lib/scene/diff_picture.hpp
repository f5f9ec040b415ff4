// Two versions of a project side by side, with what differs pointed out and listed.
#pragma once

#include <string>

#include "scene/project_view.hpp"

namespace tw {

struct DiffScene {
    Scene scene;
    bool differs = false;  // Changes to the name, the players and other settings do not count.
    std::string markdown;  // The changes as a list.
};

// Unless the options show secrets, it tells only that some have changed.
DiffScene diff_scene(const Project& older, const Project& newer, const ViewOptions& options,
                     const Warn& warn);

}  // namespace tw
