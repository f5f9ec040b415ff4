// Builds the tileset of an export: a tile for each terrain, layer value and kind of thing, drawn as
// `render` draws it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "formats/tiled/model/map_editor.hpp"
#include "image/pixel.hpp"

namespace tw::tiled {

// The cells of a new map. Without `tile_pixels`, squares are as large as the theme's pixel art.
Geometry geometry_of_export(const Area& area, const Theme& theme, std::optional<int> tile_pixels);

class TilesetBuilder {
public:
    TilesetBuilder(const Project& project, const Geometry& geometry, Gid first_gid);

    // Each returns a tile's gid, and adds the tile if it is new. `under` is the terrain below it.
    Gid terrain(const std::string& value);
    Gid layer_value(std::string_view layer, const Json& value, const std::string& under);
    Gid thing(const Thing& thing);

    bool empty() const { return entries_.empty(); }

    // The tileset as a map holds it. `image` is the name of its picture.
    Json json(const std::string& image) const;

    // Draws the picture, and adds it to a map with the tileset, which must not be empty.
    void add_to(MapEditor& editor, const ExportJob& job) const;

private:
    struct Entry {
        std::string layer;  // Empty for a thing.
        Json value;
        std::string under;

        bool fills_cell() const;
        Json info() const;
    };

    Gid add(Entry entry);
    int columns() const;
    int rows() const { return (static_cast<int>(entries_.size()) + columns() - 1) / columns(); }
    Coord pitch() const;
    Box slot(int index) const;
    Project sample_board(bool of_terrain) const;
    void paint_entries(bool of_terrain, std::vector<Pixel>& sheet, const ExportJob& job) const;

    const Project& project_;
    Geometry geometry_;
    Gid first_gid_;
    std::vector<Entry> entries_;
    std::map<std::pair<std::string, std::string>, Gid> gids_;
};

}  // namespace tw::tiled
