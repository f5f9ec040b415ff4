// Writes the layers of an export: tiles for what covers the board, objects for what stands on it.
#pragma once

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/tileset_builder.hpp"

namespace tw::tiled {

// A layer with too many different values for a tileset travels in the map's property instead.
bool fits_in_tiled_layer(const Layer& layer);

class LayerWriter {
public:
    // Appends to the layers of the bundled `map`. All four arguments must outlive the writer.
    LayerWriter(Json& map, const Area& area, const Geometry& geometry, TilesetBuilder& tileset);

    // Unless `covers_board`, blank tiles are left empty.
    void add_terrain(bool covers_board);

    void add_values(const Layer& layer);
    void add_lines();
    void add_things();

private:
    std::vector<Gid> value_gids(const Layer& layer);
    void add_cells(const Layer& layer, std::span<const Gid> by_code, bool is_visible);
    void add_objects(std::string_view name, Json objects);
    void add_layer(std::string_view name, std::string_view type, bool is_visible,
                   const Json& layer);
    Json new_object(std::string_view name, std::string_view type, Point at, Point size);
    Json value_object(const Layer& layer, Tile tile, Gid gid);
    int take_id(std::string_view counter);

    Json& map_;
    const Area& area_;
    const Geometry& geometry_;
    TilesetBuilder& tileset_;
    CellMapping mapping_;
};

}  // namespace tw::tiled
