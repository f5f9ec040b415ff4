#include "edit/steps/pen.hpp"

#include "project/layer_json.hpp"

namespace tw {

Pen::Pen(EditContext& context, std::string_view layer_name)
    : context_(context),
      orbits_(context.orbits()),
      layer_(context.area().layer(canonical_layer_name(layer_name))) {}

// Steps write their numbers in order, so remembering the last saves most look-ups.
Layer::Code Pen::number_code(std::int64_t number) {
    if (number != last_number_) {
        const std::string& name = layer_.name();
        const bool holds_text = name == kLabelLayer || name == kObjectLayer ||
                                name == kTerrainLayer || context_.layer_values.contains(name);
        const Json given(number);
        last_code_ = holds_text ? code(std::to_string(number))
                                : read_layer_value(JsonView(given), context_.project.theme, layer_);
        last_number_ = number;
    }
    return last_code_;
}

void Pen::put(std::span<const Tile> tiles, Layer::Code value) const {
    for (const Tile tile : tiles) {
        put(tile, value);
    }
}

}  // namespace tw
