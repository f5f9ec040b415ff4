// How the values of an area's layers look, apart from its terrain. Still pictures and the replay
// viewer both draw from these tables.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "scene/board_view.hpp"

namespace tw {

// A layer that puts a small picture on each tile that has a value.
struct IconLayer {
    std::string_view name;
    double size = 1;                     // As a share of the tile's inner diameter.
    bool BoardStyle::* shown = nullptr;  // If this is null, the layer is always shown.
    SharedDrawing (Artist::*own_art)(const std::string& value) = nullptr;
    bool is_above_pieces = false;

    // The art is "NAME:VALUE" unless the layer has its own. Returns null if there is none.
    SharedDrawing icon(Artist& artist, const std::string& value) const {
        return own_art != nullptr ? (artist.*own_art)(value) : artist.expected_art(name, value);
    }
};

// From the bottom.
constexpr std::array<IconLayer, 5> kIconLayers = {
    {{kStartLayer, 0.62, &BoardStyle::starts, &Artist::seats},
     {kHintLayer, 1, &BoardStyle::starts},
     {kItemLayer, 0.74, &BoardStyle::items},
     {kObjectLayer, 0.92, &BoardStyle::objects, &Artist::object},
     {.name = kEffectLayer, .is_above_pieces = true}}};

// A kind of layer that lays a colour over each tile that has a value.
struct TintKind {
    std::string_view name;
    std::string_view prefix;  // The name of its layer, or with a colon the start of their names.
    Color (*color)(std::string_view value);

    bool matches(std::string_view layer) const {
        return prefix.ends_with(':') ? layer.starts_with(prefix) : layer == prefix;
    }
};

inline Color fog_color(std::string_view value) {
    return rgb(0x0b0d12, value == kRemembered ? 0x8c : Color::kFull);
}

constexpr TintKind kPlainTint{"tint", kTintLayer, parse_tint};
constexpr TintKind kOverlayTint{"overlay", kOverlayPrefix, parse_tint};
constexpr TintKind kFogTint{"fog", kFogPrefix, fog_color};

}  // namespace tw
