#include "scene/heat_view.hpp"

#include <algorithm>
#include <cmath>

#include "scene/colors.hpp"
#include "scene/mark_layers.hpp"

namespace tw {
namespace {

// The colours grow ever lighter, so that the order also shows in grey and to the colour-blind.
constexpr std::array<Color, 7> kHeatRamp = {rgb(0x4a1a7a), rgb(0x7d2482), rgb(0xb5367a),
                                            rgb(0xe55064), rgb(0xfb8761), rgb(0xfec287),
                                            rgb(0xfcfdbf)};

// Tiles without a value are dimmed, so that the terrain's colours cannot pass for heat.
constexpr Color kCold = rgb(0x10121c, 0xa8);
constexpr double kHeatOpacity = 0.92;

// As shares of the scene's width.
constexpr double kScaleGap = 0.025;
constexpr double kScaleHeight = 0.03;
constexpr double kScaleText = 0.024;

struct HeatScale {
    const Layer& layer;
    std::vector<std::int64_t> numbers;  // By code.

    // The highest number of each band. Bands widen as the squares, since heat gathers in few tiles.
    std::vector<std::int64_t> tops;
    std::int64_t lowest = 1;

    Color color(std::size_t band) const {
        const std::size_t last = kHeatRamp.size() - 1;
        return kHeatRamp[tops.size() == 1 ? last : band * last / (tops.size() - 1)];
    }
};

HeatScale scale_of(const Area& area, const std::string& name) {
    const Layer* layer = area.find_layer(name);
    if (layer == nullptr) {
        fail("the map has no layer {}; simbattle --annotate adds deaths, traffic and harvest",
             quote(name));
    }
    HeatScale scale{*layer, layer->numbers()};
    std::int64_t highest = 0;
    for (const Layer::Code code : scale.layer.codes()) {
        highest = std::max(highest, scale.numbers[code]);
        scale.lowest =
            code == Layer::kNone ? scale.lowest : std::min(scale.lowest, scale.numbers[code]);
    }
    const auto range = static_cast<double>(highest - scale.lowest);
    for (std::size_t band = 1; range >= 0 && band <= kHeatRamp.size(); ++band) {
        const double share = static_cast<double>(band) / kHeatRamp.size();
        scale.tops.push_back(scale.lowest + std::llround(range * share * share));
    }
    scale.tops.erase(std::unique(scale.tops.begin(), scale.tops.end()), scale.tops.end());
    return scale;
}

}  // namespace

SceneLayer heat_layer(const Area& area, const std::string& name) {
    const HeatScale scale = scale_of(area, name);
    Layer bands("heat", area.grid->size());
    std::vector<Color> colors = {kCold};
    for (std::size_t band = 0; band < scale.tops.size(); ++band) {
        colors.push_back(with_opacity(scale.color(band), kHeatOpacity));
    }
    for (const Tile tile : area.grid->tiles()) {
        if (const Layer::Code code = scale.layer.code(tile); code != Layer::kNone) {
            const auto band =
                std::ranges::lower_bound(scale.tops, scale.numbers[code]) - scale.tops.begin();
            bands.set(tile, static_cast<Layer::Code>(band + 1));
        }
    }
    return tinted_tiles(*area.grid, bands, colors);
}

void add_heat_scale(Scene& scene, const Area& area, const std::string& name, Color ink) {
    const HeatScale scale = scale_of(area, name);
    const double width = scene.bounds.width();
    const double size = width * kScaleText;
    const Point cell{width / static_cast<double>(kHeatRamp.size() + 1), width * kScaleHeight};
    Point corner{scene.bounds.low.x, scene.bounds.high.y + width * kScaleGap};
    SceneLayer layer{"scale"};
    const std::string title = printable(name) + (scale.tops.empty() ? ": none" : "");
    layer.items.emplace_back(
        Text{title, corner + cell * 0.5, size, cell.x, Text::Align::Center, ink, true});
    for (std::size_t band = 0; band < scale.tops.size(); ++band) {
        corner.x += cell.x;
        const std::int64_t bottom = band == 0 ? scale.lowest : scale.tops[band - 1] + 1;
        const std::string range = bottom == scale.tops[band]
                                      ? std::to_string(bottom)
                                      : fmt::format("{}–{}", bottom, scale.tops[band]);
        layer.items.emplace_back(Shape{Path().rectangle(box_at(corner, cell)), scale.color(band)});
        layer.items.emplace_back(Text{range, corner + Point{cell.x / 2, cell.y + size}, size,
                                      cell.x - size, Text::Align::Center, ink});
    }
    scene.bounds.include(corner + Point{0, cell.y + 2 * size});
    scene.add(std::move(layer));
}

}  // namespace tw
