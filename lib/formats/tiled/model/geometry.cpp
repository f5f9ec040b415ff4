#include "formats/tiled/model/geometry.hpp"

#include <cassert>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/limits.hpp"
#include "project/offset_coords.hpp"

namespace tw::tiled {
namespace {

constexpr NameTable<Stagger, 2> kStaggerAxes = {{{"y", Stagger::Rows}, {"x", Stagger::Columns}}};
constexpr NameTable<bool, 2> kStaggerIndices = {{{"odd", false}, {"even", true}}};

// Tiled halves lengths with whole numbers, so an odd pixel is lost.
int even_part(int length) {
    return length / 2 * 2;
}

// How far a hexagon's point reaches past the end of its straight side.
int tip_of(int length, int side) {
    return (even_part(length) - side) / 2;
}

void read_stagger(JsonView map, Geometry& geometry) {
    const std::string orientation = to_lower(map["orientation"].text());
    geometry.is_isometric = orientation == "isometric";
    geometry.is_staggered_isometric = orientation == "staggered";
    if (geometry.is_isometric) {
        const std::int64_t rows = integer_of(map, "height", 0, kMaxBoardLength);
        geometry.apex = static_cast<int>(rows * geometry.width / 2);
    }
    if (orientation == "orthogonal" || geometry.is_isometric) {
        return;
    }
    if (orientation != "hexagonal" && !geometry.is_staggered_isometric) {
        map["orientation"].refuse(fmt::format(
            "{} maps are not supported; choose from orthogonal, isometric, staggered, hexagonal",
            quote(orientation)));
    }
    const std::optional<JsonView> axis = map.find("staggeraxis");
    const std::optional<JsonView> index = map.find("staggerindex");
    geometry.stagger = axis ? axis->choice(kStaggerAxes, "axis") : Stagger::Rows;
    geometry.shifts_even = index && index->choice(kStaggerIndices, "stagger index");
    geometry.width = map["tilewidth"].integer(2, kMaxCellSide);
    geometry.height = map["tileheight"].integer(2, kMaxCellSide);
    const int length = geometry.stagger == Stagger::Rows ? geometry.height : geometry.width;
    geometry.side = geometry.has_hexagons() ? integer_of(map, "hexsidelength", 0, length) : 0;
}

void include_chunks(JsonView parent, Rect& extent) {
    for (const JsonView layer : parent.items_of("layers")) {
        include_chunks(layer, extent);
        for (const JsonView chunk : layer.items_of("chunks")) {
            const Rect part = read_chunk_extent(chunk);
            chunk.locate([&] { extent = checked_union(extent, part); });
        }
    }
}

Rect read_extent(JsonView map) {
    Rect extent;
    if (flag_of(map, "infinite", false)) {
        include_chunks(map, extent);
        return extent.empty() ? Rect::at({}, 1, 1) : extent;
    }
    const int columns = map["width"].integer(1, kMaxBoardLength);
    return checked_union({}, Rect::at({}, columns, map["height"].integer(1, kMaxBoardLength)));
}

}  // namespace

bool Geometry::is_shifted(Coord cell) const {
    const int line = stagger == Stagger::Rows ? cell.y : cell.x;
    return stagger != Stagger::None && ((line & 1) == 0) == shifts_even;
}

Point Geometry::to_screen(Point place) const {
    return is_isometric
               ? Point{apex + (place.x - place.y) * width / (2 * height), (place.x + place.y) / 2}
               : place;
}

Point Geometry::from_screen(Point pixel) const {
    const double lean = (pixel.x - apex) * height / width;
    return is_isometric ? Point{pixel.y + lean, pixel.y - lean} : pixel;
}

Coord Geometry::neighbor(Coord cell, Coord steps) const {
    assert(!has_hexagons());
    if (stagger == Stagger::None) {
        return cell + steps;
    }
    // A shifted line lies half a cell further on, so the steps along a line count half cells.
    const Coord halves{steps.x - steps.y, steps.x + steps.y};
    const int shift = int{is_shifted(cell)} - int{is_shifted(cell + halves)};
    return cell + (stagger == Stagger::Rows ? Coord{(halves.x + shift) / 2, halves.y}
                                            : Coord{halves.x, (halves.y + shift) / 2});
}

Point Geometry::step() const {
    if (stagger == Stagger::None) {
        return {1.0 * width, 1.0 * height};
    }
    if (stagger == Stagger::Rows) {
        return {1.0 * even_part(width), 1.0 * (tip_of(height, side) + side)};
    }
    return {1.0 * (tip_of(width, side) + side), 1.0 * even_part(height)};
}

Box Geometry::box(Coord cell) const {
    if (is_isometric) {
        const Point corner{apex + (cell.x - cell.y - 1.0) * width / 2,
                           (cell.x + cell.y) * (height / 2.0)};
        return {corner, corner + step()};
    }
    const Point pitch = step();
    Point low{cell.x * pitch.x, cell.y * pitch.y};
    if (stagger == Stagger::None) {
        return {low, low + pitch};
    }
    if (is_shifted(cell)) {
        low = low + (stagger == Stagger::Rows ? Point{pitch.x / 2, 0} : Point{0, pitch.y / 2});
    }
    return {low, low + Point{1.0 * even_part(width), 1.0 * even_part(height)}};
}

Box Geometry::bounds() const {
    if (is_isometric) {
        return {{box({extent.low.x, extent.high.y}).low.x, box(extent.low).low.y},
                {box({extent.high.x, extent.low.y}).high.x, box(extent.high).high.y}};
    }
    const Point pitch = step();
    const Point low{extent.low.x * pitch.x, extent.low.y * pitch.y};
    Point size{extent.width() * pitch.x, extent.height() * pitch.y};
    if (stagger == Stagger::Rows) {
        size = size + Point{extent.height() > 1 ? pitch.x / 2 : 0, 1.0 * tip_of(height, side)};
    } else if (stagger == Stagger::Columns) {
        size = size + Point{1.0 * tip_of(width, side), extent.width() > 1 ? pitch.y / 2 : 0};
    }
    return {low, low + size};
}

Form Geometry::outline() const {
    const Point pitch = step();
    const double x = pitch.x / 2;
    const double y = pitch.y / 2;
    // Even a diamond among hexagons keeps six sides that can be told apart.
    constexpr double kLeastSide = 0.01;
    const double half = std::max(1.0 * side, kLeastSide * tile_size()) / 2;
    if (is_isometric) {
        return {{0, -y}, {x, 0}, {0, y}, {-x, 0}};
    }
    if (stagger == Stagger::None) {
        return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    }
    const double point = (stagger == Stagger::Rows ? pitch.y : pitch.x) - side / 2.0;
    if (stagger == Stagger::Rows) {
        return {{0, -point}, {x, -half}, {x, half}, {0, point}, {-x, half}, {-x, -half}};
    }
    return {{-half, -y}, {half, -y}, {point, 0}, {half, y}, {-half, y}, {-point, 0}};
}

double Geometry::tile_size() const {
    return stagger == Stagger::Columns ? step().y : step().x;
}

Geometry read_geometry(JsonView map) {
    Geometry geometry{map["tilewidth"].integer(1, kMaxCellSide),
                      map["tileheight"].integer(1, kMaxCellSide)};
    read_stagger(map, geometry);
    geometry.is_infinite = flag_of(map, "infinite", false);
    geometry.extent = read_extent(map);
    const Box bounds = geometry.bounds();
    if (!Box{{}, {}}.widened(kMaxPixelCoordinate).touches({bounds.low, bounds.low}) ||
        std::max(bounds.width(), bounds.height()) > kMaxPixelCoordinate) {
        fail("the map reaches past the limit of {}",
             count_of(static_cast<std::int64_t>(kMaxPixelCoordinate), "pixel"));
    }
    return geometry;
}

void write_geometry(const Geometry& geometry, Json& map) {
    const char* unstaggered = geometry.is_isometric ? "isometric" : "orthogonal";
    map.set("orientation", geometry.stagger == Stagger::None ? unstaggered : "hexagonal")
        .set("renderorder", "right-down")
        .set("width", geometry.extent.width())
        .set("height", geometry.extent.height())
        .set("tilewidth", geometry.width)
        .set("tileheight", geometry.height)
        .set("infinite", false);
    if (geometry.stagger != Stagger::None) {
        map.set("hexsidelength", geometry.side)
            .set("staggeraxis", name_of(kStaggerAxes, geometry.stagger))
            .set("staggerindex", name_of(kStaggerIndices, geometry.shifts_even));
    }
}

Rect read_chunk_extent(JsonView chunk) {
    const int row = chunk["y"].integer(-kMaxCellCoordinate, kMaxCellCoordinate);
    const int column = chunk["x"].integer(-kMaxCellCoordinate, kMaxCellCoordinate);
    const int columns = chunk["width"].integer(1, kMaxBoardLength);
    return Rect::at({column, row}, columns, chunk["height"].integer(1, kMaxBoardLength));
}

}  // namespace tw::tiled
