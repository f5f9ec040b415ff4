#include "scene/pixel_layers.hpp"

#include <algorithm>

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

int nearest_index(double place, int count) {
    return static_cast<int>(std::clamp(place, 0.0, count - 1.0));
}

}  // namespace

bool is_pixel_art(const Area& area, const Theme& theme) {
    return theme.palette == kPixelPalette && area.is_rectangle_of_squares();
}

Color lit(Color color, Color light) {
    return by_channel(color, light, [](int base, int share) {
        return (base * share + Color::kFull / 2) / Color::kFull;
    });
}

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

Lighting::Lighting(const Area& area) : width_(area.layout.width), height_(area.layout.height) {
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
    for (int y = nearest_index(reach.low.y, height_); y <= nearest_index(reach.high.y, height_);
         ++y) {
        for (int x = nearest_index(reach.low.x, width_); x <= nearest_index(reach.high.x, width_);
             ++x) {
            const double share = 1 - length(Point{x + 0.5, y + 0.5} - glow.at) / radius;
            Color& light = lights_[y * width_ + x];
            light = by_channel(light, glow.color.value_or(kWhite), [share](int old, int own) {
                return std::max<std::int64_t>(old, std::lround(own * share));
            });
        }
    }
}

Color Lighting::at(Point point) const {
    return on(nearest_index(point.y, height_) * width_ + nearest_index(point.x, width_));
}

Stamp crisp_stamp(std::string name, Bitmap bitmap, const Box& box) {
    const Picture picture{std::make_shared<Bitmap>(std::move(bitmap)), box, true};
    return {std::make_shared<Drawing>(Drawing{std::move(name), {}, picture})};
}

SceneLayer pixel_ground(const Area& area, const Theme& theme, const Lighting& lighting) {
    std::vector<Color> colors;
    for (const Terrain& terrain : theme.terrains_of(area.terrain().values())) {
        colors.push_back(terrain.color);
    }
    colors[Layer::kNone] = kPixelBackground;
    Bitmap bitmap{area.layout.width, area.layout.height, std::vector<Pixel>(area.grid->size())};
    for (const Tile tile : area.grid->tiles()) {
        bitmap.pixels[tile] = to_pixel(lit(colors[area.terrain().code(tile)], lighting.on(tile)));
    }
    return {"terrain", {crisp_stamp("ground", std::move(bitmap), area.grid->bounds())}};
}

}  // namespace tw
