// The layers of an export: tiles for what covers the board, and objects for what stands on it.
#pragma once

#include "formats/tiled/sheet.hpp"
#include "project/tiled_frame.hpp"

namespace tw {

// A layer with more values than a tileset should hold for it stays out of Tiled's sight.
bool suits_tiled(const Layer& layer);

class TiledLayers {
public:
    // Adds to the layers that the gathered `map` has. `area` must outlive this.
    TiledLayers(Json& map, const Area& area, const tiled::Geometry& geometry, TiledSheet& sheet);

    // Unless `covers_board`, blank tiles are left empty.
    void add_terrain(bool covers_board);

    void add_values(const Layer& layer);
    void add_lines();
    void add_things();

private:
    std::vector<tiled::Gid> mark_gids(const Layer& layer);
    void add_cells(const Layer& layer, std::span<const tiled::Gid> by_code, bool is_visible);
    void add_objects(std::string_view name, Json objects);
    void add_layer(std::string_view name, std::string_view type, bool is_visible,
                   const Json& layer);
    Json new_object(std::string_view name, std::string_view type, Point at, Point size);
    Json mark_object(const Layer& layer, Tile tile, tiled::Gid gid);
    int take_id(std::string_view counter);

    Json& map_;
    const Area& area_;
    const tiled::Geometry& geometry_;
    TiledSheet& sheet_;
    TiledFrame frame_;
};

}  // namespace tw
