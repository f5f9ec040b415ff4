// The changes that are ever made to a bundled map. Whatever is not changed here stays as it was.
#pragma once

#include <functional>
#include <set>
#include <span>

#include "formats/tiled/model/geometry.hpp"
#include "formats/tiled/model/gids.hpp"

namespace tw::tiled {

// A bundled map with no tilesets and no layers.
Json empty_map(const Geometry& geometry);

// A number of pixels, and a point, as a map stores them.
Json pixel_number(double pixels);
Json pixel_point(Point point);

// Gives a map or an object a property, in place of any of that name.
void set_property_of(Json& owner, std::string_view name, Json value);

// Layers are numbered as Map::layers has them, and gids cover the map's whole extent.
class MapEditor {
public:
    MapEditor(Json bundled, const Geometry& geometry);

    // The layer keeps its encoding, and its chunks if they hold the cells.
    void set_cells(std::size_t layer, std::span<const Gid> gids);
    // `change` gets each object of the layer, with its place in the layer's list.
    void change_objects(std::size_t layer, const std::function<void(Json&, std::size_t)>& change);
    void remove_objects(std::size_t layer, const std::set<std::size_t>& indices);

    // Gives the map the size of the editor's geometry, and takes all cells and objects away.
    void clear();

    // A new layer goes on top, in the encoding that the map has.
    void add_cells(std::string_view name, std::span<const Gid> gids, bool is_visible);

    // The objects join a layer of that name, or make a new one on top.
    void add_objects(std::string_view name, const Json& objects);

    // Makes an object with the next id. `at` is a pixel of the picture.
    Json new_object(std::string_view name, std::string_view type, Point at, Point size);

    // The same for a tile that fills `box`. It is held at `anchor`, a fraction of its size.
    Json new_tile_object(std::string_view name, std::string_view type, Gid gid, const Box& box,
                         Point anchor);

    void add_tileset(Json tileset);
    void add_image(const std::string& path, std::string_view bytes);
    void set_property(std::string_view name, const std::string& text);

    const Json& map() const& { return map_; }
    Json map() && { return std::move(map_); }

private:
    void change_layer(std::size_t number, const std::function<void(Json&)>& change);
    void store_cells(Json& layer, std::span<const Gid> gids) const;
    void add_layer(std::string_view name, std::string_view type, const Json& members);
    void append(std::string_view key, Json item);

    Json map_;
    Geometry geometry_;
    Json encoding_ = Json::object();
    int next_layer_id_ = 1;
    int next_object_id_ = 1;
};

}  // namespace tw::tiled
