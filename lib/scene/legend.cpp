#include "scene/legend.hpp"

#include <algorithm>
#include <cassert>

#include "core/utf8.hpp"
#include "scene/colors.hpp"

namespace tw {
namespace {

constexpr std::size_t kLongestLabel = 30;
constexpr double kSwatchSize = 8;
constexpr double kSwatchLine = 0.03;
constexpr double kTextSize = 3.6;
constexpr double kLabelStart = 10.5;
constexpr double kLegendLabelWidth = 50;

// Adds describe(value) for each value that is on a tile, unless it comes without a swatch.
template <typename Describe>
void add_entries(std::vector<LegendEntry>& entries, const Layer* layer, Describe describe) {
    if (layer == nullptr) {
        return;
    }
    const std::vector<int> counts = layer->counts();
    std::vector<std::pair<int, std::string>> ranking;
    for (std::size_t code = Layer::kNone + 1; code < counts.size(); ++code) {
        if (counts[code] > 0) {
            ranking.emplace_back(-counts[code], layer->values()[code]);
        }
    }
    std::ranges::sort(ranking);
    for (const auto& [negated_count, value] : ranking) {
        LegendEntry entry = describe(value);
        entry.count = -negated_count;
        entry.subject = layer->name() + ":" + value;
        std::erase(entry.swatch, nullptr);
        if (!entry.swatch.empty()) {
            entries.push_back(std::move(entry));
        }
    }
}

std::string shortened(const std::string& label) {
    const bool fits = count_characters(label) <= kLongestLabel;
    return printable(fits ? label : std::string(first_characters(label, kLongestLabel - 1)) + "…");
}

}  // namespace

std::vector<LegendEntry> legend_entries(const Area& area, const BoardStyle& style, Artist& artist) {
    std::vector<LegendEntry> entries;
    add_entries(entries, &area.terrain(), [&](const std::string& value) {
        const Terrain terrain = artist.theme().terrain(value);
        const Face face = artist.face(terrain, ArtRequest().tile, 0, style.textures);
        return LegendEntry{terrain.label, 0, {flat_swatch(face.color), face.texture}};
    });
    if (style.objects) {
        add_entries(entries, area.find_layer(kObjectLayer), [&](const std::string& id) {
            const Item* item = artist.theme().item(id);
            return LegendEntry{item != nullptr ? item->label : id, 0, {artist.object(id)}};
        });
    }
    if (style.items) {
        add_entries(entries, area.find_layer(kItemLayer), [&](const std::string& id) {
            return LegendEntry{"Item: " + id, 0, {artist.expected_art(kItemLayer, id)}};
        });
    }
    return entries;
}

SharedDrawing flat_swatch(Color color) {
    const Shape square{Path().polygon(ArtRequest().tile), color, Stroke{kPencil, kSwatchLine}};
    return std::make_shared<Drawing>(Drawing{"swatch", {square}});
}

Scene legend_scene(std::span<const LegendEntry> entries, int columns, Color ink) {
    assert(columns > 0);
    const auto count = static_cast<int>(entries.size());
    const int rows = (count + columns - 1) / columns;
    Scene scene{{{}, {}}};
    SceneLayer layer{"entries"};
    for (int index = 0; index < count; ++index) {
        const int column = index / rows;
        const Box cell =
            box_at({column * kLegendCell.x, index % rows * kLegendCell.y}, kLegendCell);
        const auto at = [&](double x) { return Point{cell.low.x + x, cell.middle().y}; };
        const LegendEntry& entry = entries[index];
        for (const SharedDrawing& drawing : entry.swatch) {
            layer.items.emplace_back(Stamp{drawing, {kSwatchSize, at(kSwatchSize / 2)}});
        }
        layer.items.emplace_back(Text{fmt::format("{} ({})", shortened(entry.label), entry.count),
                                      at(kLabelStart), kTextSize, kLegendLabelWidth,
                                      Text::Align::Left, ink});
        scene.bounds.include(cell);
    }
    scene.add(std::move(layer));
    return scene;
}

}  // namespace tw
