// A scene as a small, editable SVG file: named layers, each drawing defined once, real text.
#pragma once

#include <string>
#include <string_view>

#include "output/canvas.hpp"

namespace tw {

enum class TileIds : std::uint8_t { Omit, Write };

std::string svg_text(const Scene& scene, const Canvas& canvas, const DrawOptions& options,
                     std::string_view title, TileIds tile_ids);

}  // namespace tw
