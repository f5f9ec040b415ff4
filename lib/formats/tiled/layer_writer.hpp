// Writes the layers of an export: tiles for what covers the board, objects for what stands on it.
#pragma once

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/model/map_editor.hpp"
#include "formats/tiled/tileset_builder.hpp"

namespace tw::tiled {

class LayerWriter {
public:
    // All four arguments must outlive the writer.
    LayerWriter(MapEditor& editor, const Area& area, const Geometry& geometry,
                TilesetBuilder& tileset);

    // Adds all of the area, in drawing order. Unless `covers_board`, blank tiles are left empty.
    void add_all(bool covers_board);

private:
    void add_terrain(bool covers_board);
    void add_values(const Layer& layer);
    void add_lines();
    void add_things();
    std::vector<Gid> value_gids(const Layer& layer);
    void add_cells(const Layer& layer, std::span<const Gid> by_code, bool is_visible);
    Json value_object(const Layer& layer, Tile tile, Gid gid);

    MapEditor& editor_;
    const Area& area_;
    const Geometry& geometry_;
    TilesetBuilder& tileset_;
    CellMapping mapping_;
};

}  // namespace tw::tiled
