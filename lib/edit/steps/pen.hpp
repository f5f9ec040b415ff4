// Writes values to one layer, on each tile together with its images under the symmetry.
#pragma once

#include <span>
#include <string>

#include "edit/commands.hpp"

namespace tw {

class Pen {
public:
    Pen(EditContext& context, std::string_view layer_name);

    // For the layer that the step's layer= names, or else `usual`.
    Pen(EditContext& context, const Step& step, std::string_view usual)
        : Pen(context, step.statement.setting("layer").value_or(std::string(usual))) {}

    Layer& layer() const { return layer_; }

    // Both fail if the layer cannot hold the value.
    Layer::Code code(const std::string& typed) const { return typed_code(context_, layer_, typed); }
    Layer::Code number_code(std::int64_t number);

    void put(Tile tile, Layer::Code value) const {
        for (const Tile image : orbits_.of(tile)) {
            layer_.set(image, value);
        }
    }

    void put(std::span<const Tile> tiles, Layer::Code value) const;

private:
    EditContext& context_;
    const Orbits& orbits_;
    Layer& layer_;
    std::optional<std::int64_t> last_number_;
    Layer::Code last_code_ = Layer::kNone;
};

}  // namespace tw
