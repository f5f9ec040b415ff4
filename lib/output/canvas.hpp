// Where a scene is drawn: how large, and on what. Every format takes the same canvas.
#pragma once

#include <optional>
#include <string>

#include "core/error.hpp"
#include "image/png_encoder.hpp"
#include "scene/scene.hpp"

namespace tw {

constexpr int kMaxPictureSide = 200'000;

struct Canvas {
    Point size;           // In dots.
    Transform placement;  // From the scene to dots.
    double dpi = kScreenDpi;
    std::optional<Color> background;
};

// How large a picture is to be. At most one of the first three members is given.
struct PictureSize {
    std::optional<int> width;
    std::optional<double> tile_pixels;
    std::optional<double> scale;  // Of the default size, which shrinks the tiles of a huge board.
    double dpi = kScreenDpi;
    std::optional<double> native_tile_pixels;  // Of a map with artwork; then the default size.
    bool pixel_art = false;  // Tiles are small by default, and begin on whole pixels.

    std::optional<int> height;     // It may go with a width. The scene then fits into both.
    double bleed = 0;              // In dots all round. It counts towards a width or a height.
    double least_tile_pixels = 0;  // Of the default size, so that small text can be read.

    bool is_given() const { return width || height || tile_pixels || scale; }
};

// Returns a canvas of whole pixels with `bounds` in its middle. Fails if it is over the limit.
Canvas canvas_for(const Box& bounds, const PictureSize& size);

struct DrawOptions {
    std::string font;  // The path of the only font to use; empty for those of the system.
    Warn warn;         // Hears of text that no font can show, before anything is written.
};

}  // namespace tw
