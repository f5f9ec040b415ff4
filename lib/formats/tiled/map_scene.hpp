// A Tiled map or world as a scene: its tiles as pixels, with its texts and shapes between them.
#pragma once

#include "formats/tiled/source.hpp"
#include "project/artwork.hpp"
#include "scene/scene.hpp"

namespace tw::tiled {

// What to draw of a map. A layer goes by its own name or by that of a group, in any letter case.
struct MapView {
    std::vector<std::string> only_layers;  // If there are any, they show even if they are hidden.
    std::vector<std::string> hidden_layers;
    bool shapes = false;
    std::int64_t time = 0;  // In milliseconds, for animated tiles.

    bool shows(const MapLayer& layer) const;

    // Fails, with the choices, on a name that no layer has.
    void check_names(const Source& source) const;
};

// `placement` takes the source's pixels to the scene.
Scene map_scene(const Source& source, const MapView& view, const Transform& placement,
                const Warn& warn);

// The loop after which all animated tiles that show are back at their first frames.
ArtworkLoop animation_loop(const Source& source, const MapView& view, const Warn& warn);

}  // namespace tw::tiled
