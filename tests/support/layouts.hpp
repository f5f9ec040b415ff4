// Layouts for property tests.
#pragma once

#include <vector>

#include "grid/layout.hpp"

// Every tile on every fixed shape, with each setting that matters, at one size.
inline std::vector<tw::Layout> all_layouts(int size) {
    using namespace tw;
    std::vector<Layout> layouts;
    for (const auto& tile : kTileShapes) {
        for (const BoardShape shape : {BoardShape::Hexagon, BoardShape::Rectangle,
                                       BoardShape::Triangle, BoardShape::Circle}) {
            const std::vector<Layout> variants = layout_variants({.tile = tile.value,
                                                                  .shape = shape,
                                                                  .layers = size,
                                                                  .width = size + 2,
                                                                  .height = size,
                                                                  .side = size});
            layouts.insert(layouts.end(), variants.begin(), variants.end());
        }
    }
    return layouts;
}
