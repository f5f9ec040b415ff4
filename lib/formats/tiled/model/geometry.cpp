#include "formats/tiled/model/geometry.hpp"

#include "core/limits.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/limits.hpp"
#include "grid/layout.hpp"

namespace tw::tiled {
namespace {

constexpr NameTable<Stagger, 2> kStaggerAxes = {{{"y", Stagger::Rows}, {"x", Stagger::Columns}}};
constexpr NameTable<bool, 2> kStaggerIndices = {{{"odd", false}, {"even", true}}};

// Tiled halves with whole numbers, so an odd pixel is lost.
int halved(int length) {
    return length / 2;
}

// How far a hexagon's point reaches past the end of its straight side.
int tip_of(int length, int side) {
    return halved(2 * halved(length) - side);
}

void read_stagger(JsonView map, Geometry& geometry) {
    const std::string orientation = to_lower(map["orientation"].text());
    if (orientation == "orthogonal") {
        return;
    }
    if (orientation != "hexagonal") {
        map["orientation"].refuse(
            fmt::format("{} maps are not supported; only orthogonal and hexagonal ones are",
                        quote(orientation)));
    }
    const std::optional<JsonView> axis = map.find("staggeraxis");
    const std::optional<JsonView> index = map.find("staggerindex");
    geometry.stagger = axis ? axis->choice(kStaggerAxes, "axis") : Stagger::Rows;
    geometry.pushes_even = index && index->choice(kStaggerIndices, "stagger index");
    geometry.width = map["tilewidth"].integer(2, kMaxCellSide);
    geometry.height = map["tileheight"].integer(2, kMaxCellSide);
    const int length = geometry.stagger == Stagger::Rows ? geometry.height : geometry.width;
    geometry.side = integer_of(map, "hexsidelength", 0, length);
}

void include_chunks(JsonView parent, Block& block) {
    for (const JsonView layer : parent.items_of("layers")) {
        include_chunks(layer, block);
        for (const JsonView chunk : layer.items_of("chunks")) {
            const Block part = read_chunk_block(chunk);
            chunk.locate([&] { block.include(part); });
        }
    }
}

Block read_block(JsonView map) {
    Block block;
    if (flag_of(map, "infinite", false)) {
        include_chunks(map, block);
        return block.size() > 0 ? block : Block{{}, 1, 1};
    }
    block.include(
        {{}, map["width"].integer(1, kMaxBoardLength), map["height"].integer(1, kMaxBoardLength)});
    return block;
}

}  // namespace

bool Block::holds(Cell cell) const {
    return cell.row >= first.row && cell.row < first.row + rows && cell.column >= first.column &&
           cell.column < first.column + columns;
}

void Block::include(const Block& other) {
    const Block& own = size() > 0 ? *this : other;
    const Cell low{std::min(own.first.row, other.first.row),
                   std::min(own.first.column, other.first.column)};
    const auto reach = [](std::int64_t start, int length) { return start + length; };
    const std::int64_t across =
        std::max(reach(own.first.column, own.columns), reach(other.first.column, other.columns)) -
        low.column;
    const std::int64_t down =
        std::max(reach(own.first.row, own.rows), reach(other.first.row, other.rows)) - low.row;
    if (std::max(across, down) > kMaxBoardLength || across * down > kMaxTiles) {
        fail("the map spans {} by {} cells; the limits are {} a side and {} in all", across, down,
             count_of(kMaxBoardLength, "cell"), count_of(kMaxTiles, "cell"));
    }
    *this = {low, static_cast<int>(across), static_cast<int>(down)};
}

bool Geometry::is_pushed(Cell cell) const {
    const int line = stagger == Stagger::Rows ? cell.row : cell.column;
    return stagger != Stagger::None && ((line & 1) == 0) == pushes_even;
}

Point Geometry::step() const {
    if (stagger == Stagger::None) {
        return {1.0 * width, 1.0 * height};
    }
    if (stagger == Stagger::Rows) {
        return {2.0 * halved(width), 1.0 * (tip_of(height, side) + side)};
    }
    return {1.0 * (tip_of(width, side) + side), 2.0 * halved(height)};
}

Box Geometry::box(Cell cell) const {
    const Point pitch = step();
    Point low{cell.column * pitch.x, cell.row * pitch.y};
    if (stagger == Stagger::None) {
        return {low, low + pitch};
    }
    if (is_pushed(cell)) {
        low = low + (stagger == Stagger::Rows ? Point{pitch.x / 2, 0} : Point{0, pitch.y / 2});
    }
    return {low, low + Point{2.0 * halved(width), 2.0 * halved(height)}};
}

Box Geometry::bounds() const {
    const Point pitch = step();
    const Point low{block.first.column * pitch.x, block.first.row * pitch.y};
    Point size{block.columns * pitch.x, block.rows * pitch.y};
    if (stagger == Stagger::Rows) {
        size = size + Point{block.rows > 1 ? pitch.x / 2 : 0, 1.0 * tip_of(height, side)};
    } else if (stagger == Stagger::Columns) {
        size = size + Point{1.0 * tip_of(width, side), block.columns > 1 ? pitch.y / 2 : 0};
    }
    return {low, low + size};
}

Form Geometry::outline() const {
    const Point pitch = step();
    const double x = pitch.x / 2;
    const double y = pitch.y / 2;
    const double half = side / 2.0;
    if (stagger == Stagger::None) {
        return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    }
    const double point = (stagger == Stagger::Rows ? pitch.y : pitch.x) - half;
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
    geometry.block = read_block(map);
    const Box bounds = geometry.bounds();
    if (!Box{{}, {}}.widened(kFarthestPixel).touches({bounds.low, bounds.low}) ||
        std::max(bounds.width(), bounds.height()) > kFarthestPixel) {
        fail("the map reaches past the limit of {}",
             count_of(static_cast<std::int64_t>(kFarthestPixel), "pixel"));
    }
    return geometry;
}

void write_geometry(const Geometry& geometry, Json& map) {
    map.set("orientation", geometry.stagger == Stagger::None ? "orthogonal" : "hexagonal")
        .set("renderorder", "right-down")
        .set("width", geometry.block.columns)
        .set("height", geometry.block.rows)
        .set("tilewidth", geometry.width)
        .set("tileheight", geometry.height)
        .set("infinite", false);
    if (geometry.stagger != Stagger::None) {
        map.set("hexsidelength", geometry.side)
            .set("staggeraxis", name_of(kStaggerAxes, geometry.stagger))
            .set("staggerindex", name_of(kStaggerIndices, geometry.pushes_even));
    }
}

Block read_chunk_block(JsonView chunk) {
    return {{chunk["y"].integer(-kFarthestCell, kFarthestCell),
             chunk["x"].integer(-kFarthestCell, kFarthestCell)},
            chunk["width"].integer(1, kMaxBoardLength),
            chunk["height"].integer(1, kMaxBoardLength)};
}

}  // namespace tw::tiled
