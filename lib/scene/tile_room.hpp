// Shares a tile among all that is on it, so that nothing covers anything else. Its number is at the
// top, its text at the bottom, and objects and pieces stand side by side between them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "scene/board_view.hpp"
#include "scene/tile_forms.hpp"

namespace tw {

// The size of a mark's text, in tile sizes.
double text_size(const Mark& mark, const BoardStyle& style);

// Whether a mark stands in the middle of its tile and takes the place that it is given there.
bool shares_tile(const Mark& mark);

// A tile's label, broken into lines. Lengths are in tile sizes.
struct LabelLines {
    static constexpr double kPitch = 1.15;  // As a share of the size.

    std::vector<std::string> lines;
    double size = 0;
    double usual_size = 0;  // What it would be if the label were short.
    double width = 0;

    double height() const { return static_cast<double>(lines.size()) * size * kPitch; }
};

class TileRoom {
public:
    // `area` and `style` must outlive this.
    TileRoom(const Area& area, const BoardStyle& style);

    const Area& area() const { return area_; }
    const BoardStyle& style() const { return style_; }
    double diameter(Tile tile) const { return forms_.diameter(tile); }

    // Counts the objects in the tile's middle, and its pieces as one more.
    int figures(Tile tile) const;

    // Each takes a square of side 1 about the origin to its place on the board.
    Transform object_place(Tile tile) const { return figure_place(tile, 0); }
    Transform mark_place(Tile tile, int earlier_marks) const;
    Transform pieces_place(Tile tile) const { return figure_place(tile, figures(tile) - 1); }

    LabelLines label(Tile tile) const;

    // Where the label begins. The texts of marks follow it downwards.
    double text_top(Tile tile) const;

private:
    struct Crowd {
        int objects = 0;
        bool has_pieces = false;
        double text_height = 0;
    };

    Crowd crowd(Tile tile) const;
    bool has_object(Tile tile) const;
    double top(Tile tile) const;
    double bottom() const;
    double text_height(Tile tile) const;
    Transform figure_place(Tile tile, int index) const;

    const Area& area_;
    const BoardStyle& style_;
    TileForms forms_;
    std::map<Tile, Crowd> crowds_;
};

}  // namespace tw
