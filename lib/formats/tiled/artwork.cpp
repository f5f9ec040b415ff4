#include "formats/tiled/artwork.hpp"

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/map_raster.hpp"

namespace tw::tiled {
namespace {

struct MapArtwork final : DecodedArtwork {
    MapArtwork(Map decoded, const CellMapping& mapping)
        : map(std::move(decoded)),
          stretch(mapping.scale() * (1 / map.geometry.tile_size())),
          first_cell(mapping.cell_of(0)) {}

    double tile_pixels() const override { return map.geometry.tile_size(); }
    Point first_tile_center() const override { return map.geometry.box(first_cell).middle(); }
    Point to_picture(Point at) const override { return {at.x * stretch.x, at.y * stretch.y}; }
    Point from_picture(Point at) const override { return {at.x / stretch.x, at.y / stretch.y}; }

    Form tile_outline() const override {
        Form outline = map.geometry.outline();
        for (Point& corner : outline) {
            corner = corner * (1 / tile_pixels());
        }
        return outline;
    }

    std::shared_ptr<const PixelSource> pixels(const Warn& warn) const override {
        return std::make_shared<MapRaster>(map, warn);
    }

    Map map;
    Point stretch;
    Coord first_cell;
};

void open_area(Area& area) {
    Artwork artwork = *area.artwork;
    Map map{JsonView(artwork.source)};
    if (area.is_infinite() || !fits(area, map.geometry)) {
        fail("the artwork's cells are not the area's tiles; remove the artwork");
    }
    artwork.decoded = decode_artwork(std::move(map), area);
    area.artwork = std::make_shared<Artwork>(std::move(artwork));
}

}  // namespace

std::shared_ptr<const DecodedArtwork> decode_artwork(Map map, const Area& area) {
    const CellMapping mapping(area, map.geometry);
    return std::make_shared<MapArtwork>(std::move(map), mapping);
}

void open_artwork(Project& project) {
    for (Area& area : project.areas) {
        if (area.artwork && !area.artwork->decoded) {
            at_place(fmt::format("/areas/{}/artwork", &area - project.areas.data()),
                     [&] { open_area(area); });
        }
    }
}

const Map& map_of(const DecodedArtwork& artwork) {
    return dynamic_cast<const MapArtwork&>(artwork).map;
}

}  // namespace tw::tiled
