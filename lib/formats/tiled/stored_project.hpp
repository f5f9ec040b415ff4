// What a project has beside the layers of its Tiled map travels in a property of the map.
//
// A map that is read keeps a hash of all that in its bundle. An export writes the property only if
// the hash has changed, so a map that had none gets none without a reason.
#pragma once

#include "formats/tiled/model/map.hpp"
#include "formats/tiled/model/map_editor.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// A layer with too many different values for a tileset travels in the property too.
bool fits_in_tiled_layer(const Layer& layer);

// Sets the property, unless it is as it was. `source` is the project's artwork, if it has any.
void store_project(const Project& project, const Map* source, MapEditor& editor);

// Notes in the bundle of `source` that it was read as this project.
void note_project(const Project& project, const Map& source, Json& bundled);

// The project in a map's property, while the map's layers are read into it.
class StoredProject {
public:
    // The map must outlive this. One without the property gives a blank project of this name. If a
    // dressed map was resized, what is stored moves with its tiles.
    StoredProject(const Map& map, const std::string& name, const Warn& warn);

    // Several terrains may look alike in a user's tileset, so a dressed map stores its terrain as
    // well. This brings it back wherever the tiles have kept their names.
    void restore_terrain();

    // Drops the measures if the map has changed.
    void check_measures(const Warn& warn);

    Project project;

private:
    const Map& map_;
    std::optional<Layer> terrain_;
    std::optional<Layer> tile_names_;
};

}  // namespace tw::tiled
