#include "board/layout_gallery.hpp"

#include "board/board.hpp"
#include "board/rings.hpp"
#include "project/infinite.hpp"

namespace tw {
namespace {

constexpr int kLayers = 4;
constexpr int kLength = 7;
constexpr int kCountryWidth = 14;
constexpr const char* kCountry = "Czechia";

constexpr std::array<Color, 7> kRingColors = {rgb(0xd1495b), rgb(0xedae49), rgb(0x66a182),
                                              rgb(0x00798c), rgb(0x30638e), rgb(0x7d5ba6),
                                              rgb(0xa8a29e)};

BoardRequest request_for(const Layout& layout) {
    BoardRequest request{.tile = layout.tile, .shape = layout.shape};
    std::string name = fmt::format("--tile {} --shape {}", name_of(kTileShapes, layout.tile),
                                   name_of(kBoardShapes, layout.shape));
    if (layout.uses_layers()) {
        request.layers = kLayers;
        request.center = layout.center;
        name += fmt::format(" --center {}", name_of(kCenters, layout.center));
    }
    if (layout.uses_orientation()) {
        request.orientation = layout.orientation;
        name += fmt::format(" --orientation {}", name_of(kOrientations, layout.orientation));
    }
    if (layout.uses_points()) {
        request.points = layout.points;
        name += fmt::format(" --points {}", name_of(kPointings, layout.points));
    }
    if (layout.shape == BoardShape::Country) {
        request.country = kCountry;
        request.width = kCountryWidth;
    } else if (layout.uses_width()) {
        request.width = layout.tile == TileShape::Triangle ? 2 * kLength - 1 : kLength;
        request.height = kLength;
    } else if (layout.uses_side()) {
        request.side = kLength;
    }
    request.name = name;
    return request;
}

Project colored_by_ring(Project project) {
    Area& area = project.areas.front();
    if (area.is_infinite()) {
        area = with_cells(area, cells_around(area.layout, {}, kLayers));
    }
    const std::vector<int> rings = rings_of(area);
    for (const Tile tile : area.grid->tiles()) {
        if (!area.is_infinite() || rings[tile] < kLayers - 1) {
            area.layer(kTerrainLayer)
                .set(tile, color_text(kRingColors[rings[tile] % kRingColors.size()]));
        }
    }
    if (area.is_infinite()) {
        area = occupied_part(area);
    }
    return project;
}

}  // namespace

std::vector<Project> layout_gallery() {
    std::vector<Project> gallery;
    for (const Named<TileShape>& tile : kTileShapes) {
        for (const Named<BoardShape>& shape : kBoardShapes) {
            if (tile.value == TileShape::Square && shape.value == BoardShape::Hexagon) {
                continue;
            }
            for (const Layout& layout : layout_variants({tile.value, shape.value})) {
                gallery.push_back(
                    colored_by_ring(make_board(request_for(layout), fail_on_warning)));
            }
        }
    }
    return gallery;
}

}  // namespace tw
