#include "scene/pixel_layers.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "grid/rect.hpp"

namespace tw {
namespace {

template <typename Combine>
Color by_channel(Color one, Color other, Combine combine) {
    const auto channel = [&](int first, int second) {
        return static_cast<std::uint8_t>(combine(first, second));
    };
    return {channel(one.red, other.red), channel(one.green, other.green),
            channel(one.blue, other.blue), one.alpha};
}

// Returns the tile of `tiles` that is nearest to the point.
Coord nearest_square(Point point, const Rect& tiles) {
    return {static_cast<int>(std::clamp<double>(point.x, 0, tiles.high.x)),
            static_cast<int>(std::clamp<double>(point.y, 0, tiles.high.y))};
}

Color lit(Color color, Color light) {
    return by_channel(color, light, [](int base, int share) {
        return (base * share + Color::kFull / 2) / Color::kFull;
    });
}

}  // namespace

SharedDrawing lit(const Drawing& drawing, Color light) {
    auto copy = std::make_shared<Drawing>(drawing);
    for (Shape& shape : copy->shapes) {
        if (shape.fill) {
            shape.fill = lit(*shape.fill, light);
        }
    }
    for (Stamp& part : copy->parts) {
        part.drawing = lit(*part.drawing, light);
    }
    return copy;
}

Lighting::Lighting(const Area& area) : tiles_(Rect::at({}, area.layout.width, area.layout.height)) {
    assert(area.is_rectangle_of_squares());
    const auto source = std::ranges::find(area.things, kAmbientThing, &Thing::kind);
    const Color ambient = source == area.things.end() ? kWhite : source->color.value_or(kWhite);
    if (ambient == kWhite) {
        return;
    }
    lights_.assign(area.grid->size(), kBlack);
    if (const Layer* layer = area.find_layer(kGlowLayer)) {
        std::vector<Color> glows;
        for (const std::string& value : layer->values()) {
            glows.push_back(value.empty() ? kBlack : at_place("layer glow", [&] {
                return parse_color(value);
            }));
        }
        std::ranges::transform(layer->codes(), lights_.begin(),
                               [&](Layer::Code code) { return glows[code]; });
    }
    for (const Thing& thing : area.things) {
        if (thing.kind == kGlowThing) {
            add_glow(thing);
        }
    }
    for (Color& light : lights_) {
        light = by_channel(light, ambient, [](int glow, int everywhere) {
            return std::min<int>(glow + everywhere, Color::kFull);
        });
    }
}

void Lighting::add_glow(const Thing& glow) {
    const double radius = glow.size.x / 2;
    const Box reach = Box{glow.at, glow.at}.widened(radius);
    const Rect squares{nearest_square(reach.low, tiles_), nearest_square(reach.high, tiles_)};
    squares.for_each([&](Coord square) {
        const double share = 1 - length(Point{square.x + 0.5, square.y + 0.5} - glow.at) / radius;
        Color& light = lights_[tiles_.index(square)];
        light = by_channel(light, glow.color.value_or(kWhite), [share](int old, int own) {
            return std::max<std::int64_t>(old, std::lround(own * share));
        });
    });
}

Color Lighting::at(Point point) const {
    return on(static_cast<Tile>(tiles_.index(nearest_square(point, tiles_))));
}

Stamp pixel_art_stamp(std::string name, Bitmap bitmap, const Box& box) {
    const Picture picture{std::make_shared<Bitmap>(std::move(bitmap)), box, true};
    return {std::make_shared<Drawing>(Drawing{std::move(name), {}, picture})};
}

SceneLayer pixel_terrain_layer(const Area& area, const Theme& theme, const Lighting& lighting) {
    std::vector<Color> colors;
    for (const Terrain& terrain : theme.terrains_of(area.terrain().values())) {
        colors.push_back(terrain.color);
    }
    colors[Layer::kNone] = kPixelBackground;
    Bitmap bitmap{area.layout.width, area.layout.height, std::vector<Pixel>(area.grid->size())};
    for (const Tile tile : area.grid->tiles()) {
        bitmap.pixels[tile] = to_pixel(lit(colors[area.terrain().code(tile)], lighting.on(tile)));
    }
    return {"terrain", {pixel_art_stamp("ground", std::move(bitmap), area.grid->bounds())}};
}

}  // namespace tw
