// The few settings from which a whole grid follows. A project stores these, not geometry.
#pragma once

#include <memory>
#include <vector>

#include "grid/lattice_grid.hpp"

namespace tw {

enum class BoardShape : std::uint8_t { Hexagon, Rectangle, Triangle, Circle, Infinite, Country };
enum class Orientation : std::uint8_t { PointyTop, FlatTop };
enum class Pointing : std::uint8_t { Up, Down };
enum class Center : std::uint8_t { OnTile, OnPoint };
enum class Parity : std::uint8_t { Odd, Even };

constexpr NameTable<BoardShape, 6> kBoardShapes = {{{"hexagon", BoardShape::Hexagon},
                                                    {"rectangle", BoardShape::Rectangle},
                                                    {"triangle", BoardShape::Triangle},
                                                    {"circle", BoardShape::Circle},
                                                    {"infinite", BoardShape::Infinite},
                                                    {"country", BoardShape::Country}}};
constexpr NameTable<Orientation, 2> kOrientations = {
    {{"pointy-top", Orientation::PointyTop}, {"flat-top", Orientation::FlatTop}}};
constexpr NameTable<Pointing, 2> kPointings = {{{"up", Pointing::Up}, {"down", Pointing::Down}}};
constexpr NameTable<Center, 2> kCenters = {{{"tile", Center::OnTile}, {"point", Center::OnPoint}}};

constexpr NameTable<Parity, 2> kParities = {{{"odd", Parity::Odd}, {"even", Parity::Even}}};

// Generator 1 trims the rim of large circles of hexagons; otherwise the two agree.
constexpr int kLatestLayoutGenerator = 2;

// These keep the search for a board's tiles short. kMaxTiles is usually met first.
constexpr int kMaxBoardLayers = 1500;
constexpr int kMaxBoardSide = 4000;
constexpr int kMaxBoardLength = 100'000;

struct Layout {
    TileShape tile = TileShape::Hexagon;
    BoardShape shape = BoardShape::Hexagon;
    Orientation orientation = Orientation::PointyTop;
    Pointing points = Pointing::Up;
    Center center = Center::OnTile;
    int layers = 6;
    int width = 11;
    int height = 11;
    int side = 10;
    int generator = kLatestLayoutGenerator;

    // The cells of a country or infinite board, which no formula gives.
    std::vector<Run> runs;

    // Which rows of hexagons, counted from 0, are shifted right; or which columns down.
    Parity stagger = Parity::Odd;

    // The cells that the shape has and the board lacks, in order.
    std::vector<Cell> removed;

    // Which of the settings above matter for this tile and shape.
    bool uses_layers() const { return shape == BoardShape::Hexagon || shape == BoardShape::Circle; }
    bool uses_width() const {
        return shape == BoardShape::Rectangle || shape == BoardShape::Country;
    }
    bool uses_side() const { return shape == BoardShape::Triangle; }
    bool uses_runs() const { return shape == BoardShape::Infinite || shape == BoardShape::Country; }
    bool uses_generator() const { return shape == BoardShape::Circle; }
    bool uses_stagger() const {
        return tile == TileShape::Hexagon && shape == BoardShape::Rectangle;
    }
    bool uses_orientation() const;
    bool uses_points() const;

    Lattice lattice() const;
    TileNaming naming() const;
};

// A rectangle of so many tiles across and down.
Layout rectangle_layout(TileShape tile, int width, int height);

// Triangles meet in a point unless told otherwise; other tiles surround a tile.
Center usual_center(TileShape tile);

// The layout with every choice of centre, orientation and pointing that makes a difference.
std::vector<Layout> layout_variants(const Layout& layout);

// Fails if the layout has no tiles, or more than kMaxTiles.
std::shared_ptr<const Grid> build_grid(const Layout& layout);

}  // namespace tw
