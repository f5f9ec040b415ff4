// The tileset of an export: a tile for each terrain, mark and kind of thing, pictured as `render`
// pictures it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "formats/tiled/model/geometry.hpp"
#include "formats/tiled/model/gids.hpp"
#include "image/pixel.hpp"

namespace tw {

class TiledSheet {
public:
    TiledSheet(const Project& project, const tiled::Geometry& geometry, tiled::Gid first_gid);

    // Each adds the tile if it is new. `ground` is the terrain that a mark is pictured on.
    tiled::Gid terrain(const std::string& value);
    tiled::Gid mark(std::string_view layer, const Json& value, const std::string& ground);
    tiled::Gid thing(const Thing& thing);

    bool empty() const { return swatches_.empty(); }

    // Adds the tileset and its image to a gathered map.
    void add_to(Json& map, const ExportJob& job) const;

private:
    struct Swatch {
        std::string layer;  // Empty for a thing.
        Json value;
        std::string ground;

        bool is_ground() const;
        Json notes() const;
    };

    tiled::Gid add(Swatch swatch);
    int columns() const;
    int rows() const;
    Box slot(int index) const;
    Project sampler(bool of_terrain) const;
    void paste(bool of_terrain, std::vector<Pixel>& sheet, const ExportJob& job) const;

    const Project& project_;
    tiled::Geometry geometry_;
    tiled::Gid first_gid_;
    std::vector<Swatch> swatches_;
    std::map<std::pair<std::string, std::string>, tiled::Gid> gids_;
};

}  // namespace tw
