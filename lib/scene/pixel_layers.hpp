// Pixel art: the light on an area, and its ground as one crisp picture.
#pragma once

#include "project/area.hpp"
#include "project/pixel_art.hpp"
#include "project/theme.hpp"
#include "scene/scene.hpp"

namespace tw {

bool is_pixel_art(const Area& area, const Theme& theme);

// `color` under `light`; white light changes nothing.
Color lit(Color color, Color light);
SharedDrawing lit(const Drawing& drawing, Color light);

// On each tile: the ambient light, plus the brightest glow.
class Lighting {
public:
    // The area must be pixel art.
    explicit Lighting(const Area& area);

    Color on(Tile tile) const { return lights_.empty() ? kWhite : lights_[tile]; }

    // Of the nearest tile.
    Color at(Point point) const;

private:
    void add_glow(const Thing& glow);

    int width_;
    int height_;
    std::vector<Color> lights_;  // None in full light.
};

// Stretched over `box`, with hard edges between its pixels.
Stamp crisp_stamp(std::string name, Bitmap bitmap, const Box& box);

SceneLayer pixel_ground(const Area& area, const Theme& theme, const Lighting& lighting);

}  // namespace tw
