#include "formats/tiled/artwork.hpp"

#include <cassert>
#include <set>

#include "core/ranges.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/model/map_editor.hpp"

namespace tw::tiled {
namespace {

// The names of the area's layers in which the map's cells give values.
std::set<std::string> layers_in_cells(const Map& map) {
    std::set<std::string> names = {std::string(kTerrainLayer)};
    for (const auto& [gid, count] : map.gid_counts()) {
        for (const Assignment& assignment : assignments_of(map, gid)) {
            names.insert(assignment.layer);
        }
    }
    return names;
}

Area rearranged_values(const Area& from, const std::set<std::string>& names, const Area& board,
                       std::span<const Tile> sources) {
    Area area(board.layout, board.grid);
    for (const Layer& layer : from.layers) {
        for (Tile tile = 0; names.contains(layer.name()) && tile < board.grid->size(); ++tile) {
            if (sources[tile] != kNoTile) {
                area.layer(layer.name()).set(tile, layer.value(sources[tile]));
            }
        }
    }
    return area;
}

class MapArtwork final : public DecodedArtwork {
public:
    MapArtwork(std::shared_ptr<const Source> source, const CellMapping& mapping,
               std::optional<MapView> view)
        : source_(std::move(source)),
          across_(mapping.across() * (1 / source_->geometry.tile_size())),
          down_(mapping.down() * (1 / source_->geometry.tile_size())),
          first_cell_(mapping.cell_of(0)),
          is_drawn_(view || !source_->is_all_ours),
          view_(std::move(view).value_or(MapView{})) {}

    const std::shared_ptr<const Source>& source() const { return source_; }

    bool is_drawn() const override { return is_drawn_; }
    double tile_pixels() const override { return source_->geometry.tile_size(); }
    Point first_tile_center() const override { return source_->geometry.box(first_cell_).middle(); }
    Point to_picture(Point at) const override { return across_ * at.x + down_ * at.y; }

    Point from_picture(Point at) const override {
        return Point{cross(at, down_), cross(across_, at)} * (1 / cross(across_, down_));
    }

    Form tile_outline() const override {
        Form outline = source_->geometry.outline();
        for (Point& corner : outline) {
            corner = corner * (1 / tile_pixels());
        }
        return outline;
    }

    Scene scene(const Transform& placement, const Warn& warn) const override {
        return map_scene(*source_, view_, placement, warn);
    }

    ArtworkLoop loop(const Warn& warn) const override {
        return animation_loop(*source_, view_, warn);
    }

    std::shared_ptr<const DecodedArtwork> later(std::int64_t milliseconds) const override {
        auto moment = std::make_shared<MapArtwork>(*this);
        moment->view_.time = milliseconds;
        return moment;
    }

    std::vector<int> tile_kinds(const Area& area) const override {
        const Map& map = source_->only_map("learn from");
        const CellMapping mapping(area, map.geometry);
        std::map<std::vector<Gid>, int> kinds_by_stack;
        std::vector<int> kinds;
        for (const Tile tile : area.grid->tiles()) {
            const std::size_t index = mapping.index_of(tile);
            const std::vector<Gid> stack = map_to_vector(map.layers, [&](const MapLayer& layer) {
                return layer.gids().empty() ? kEmptyCell : layer.gids()[index];
            });
            kinds.push_back(kinds_by_stack.try_emplace(stack, kinds_by_stack.size()).first->second);
        }
        return kinds;
    }

    std::shared_ptr<const Artwork> rearranged(const Area& example, const Area& board,
                                              std::span<const Tile> sources) const override {
        Json bundled = rearranged_map(example, board, sources);
        auto source = std::make_shared<const Source>(JsonView(bundled), source_->images);
        Area depicted = rearranged_values(
            example.artwork->depicted, layers_in_cells(source->maps.front().map), board, sources);
        return std::make_shared<Artwork>(Artwork{std::move(bundled), std::move(depicted),
                                                 decode_artwork(std::move(source), board)});
    }

private:
    Json rearranged_map(const Area& example, const Area& board,
                        std::span<const Tile> sources) const {
        assert(std::ssize(sources) == board.grid->size());
        const Map& map = source_->only_map("learn from");
        const Geometry geometry = new_geometry(board, map.geometry.width, map.geometry.height);
        const CellMapping from(example, map.geometry);
        const CellMapping to(board, geometry);
        MapEditor editor(example.artwork->source, geometry);
        editor.clear();
        for (std::size_t number = 0; number < map.layers.size(); ++number) {
            const std::span<const Gid> old = map.layers[number].gids();
            if (old.empty()) {
                continue;
            }
            std::vector<Gid> gids(geometry.extent.area());
            for (const Tile tile : board.grid->tiles()) {
                gids[to.index_of(tile)] =
                    sources[tile] != kNoTile ? old[from.index_of(sources[tile])] : kEmptyCell;
            }
            editor.set_cells(number, gids);
        }
        return std::move(editor).map();
    }

    std::shared_ptr<const Source> source_;
    Point across_;  // In tile sizes.
    Point down_;
    Coord first_cell_;
    bool is_drawn_;
    MapView view_;
};

void open_area(Area& area) {
    Artwork artwork = *area.artwork;
    auto source = std::make_shared<const Source>(JsonView(artwork.source));
    if (area.is_infinite() || !fits(area, source->geometry)) {
        fail("the artwork's cells are not the area's tiles; remove the artwork");
    }
    artwork.decoded = decode_artwork(std::move(source), area);
    area.artwork = std::make_shared<Artwork>(std::move(artwork));
}

}  // namespace

std::shared_ptr<const DecodedArtwork> decode_artwork(std::shared_ptr<const Source> source,
                                                     const Area& area,
                                                     std::optional<MapView> view) {
    const CellMapping mapping(area, source->geometry);
    return std::make_shared<MapArtwork>(std::move(source), mapping, std::move(view));
}

void open_artwork(Project& project) {
    for (Area& area : project.areas) {
        if (area.artwork && !area.artwork->decoded) {
            at_place(fmt::format("/areas/{}/artwork", &area - project.areas.data()),
                     [&] { open_area(area); });
        }
    }
}

const std::shared_ptr<const Source>& source_of(const Area& area) {
    assert(area.artwork && area.artwork->decoded);
    return dynamic_cast<const MapArtwork&>(*area.artwork->decoded).source();
}

}  // namespace tw::tiled
