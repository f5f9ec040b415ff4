// Paints terrains into a map's own layers of tiles.
#pragma once

#include "formats/tiled/model/map_editor.hpp"
#include "formats/tiled/tile_catalog.hpp"

namespace tw::tiled {

// A map's layers of tiles while they are being changed.
class CellLayers {
public:
    struct Entry {
        std::string name;
        bool is_visible = true;
        std::vector<Gid> gids;
        std::optional<std::size_t> number;  // In Map::layers. A new layer has none.
    };

    // The map must outlive this.
    explicit CellLayers(const Map& source);

    // What a tile stands for, whatever its flags.
    const std::vector<Assignment>& assignments(Gid gid);

    // The layer that has the most cells with such a tile, if any has one.
    std::optional<std::size_t> layer_with_most(const std::function<bool(Gid)>& is_wanted) const;

    // An empty layer of that name is used, if the map has one.
    std::size_t add_layer(std::string name);

    // Writes the layers that have changed.
    void store(MapEditor& editor) const;

    const Map& map;
    std::vector<Entry> entries;  // From the bottom.

private:
    std::map<Gid, std::vector<Assignment>> assignments_;
};

// `brushes` has an entry for each cell, which is null if the cell is not painted. A brush paints in
// the layer that has most of its tiles, and clears whatever would still give the old terrain.
void paint_terrain(CellLayers& layers, std::span<const Brush* const> brushes, Seed seed,
                   const Warn& warn);

}  // namespace tw::tiled
