// An item's picture: one or more frames of one size.
#pragma once

#include <string>
#include <vector>

#include "games/world/model/position.hpp"
#include "image/image.hpp"
#include "json/view.hpp"

namespace tw::world {

constexpr int kMaxSpriteSide = 256;
constexpr int kMaxSpriteFrames = 64;
constexpr Dimensions kDefaultSpriteSize = {16, 32};
constexpr Color kClearPixel = {0, 0, 0, 0};

struct Sprite {
    using Frame = std::vector<Color>;  // Row by row.

    // Returns a sprite with one transparent frame.
    static Sprite blank(Dimensions dimensions = kDefaultSpriteSize);

    // Cuts a picture into frames, from left to right.
    static Sprite from_sheet(const Image& sheet, int frame_count);

    // Reads RGBA pixels, frame after frame, as bytes() gives them. Fails on any other length.
    static Sprite from_bytes(std::string_view bytes, Dimensions dimensions, int frame_count);

    Dimensions size;
    std::vector<Frame> frames;

    bool operator==(const Sprite&) const = default;

    std::string bytes() const;

    // Returns a sprite sheet with `count` frames from `first`, side by side.
    Image sheet(int first, int count) const;

    // Returns the first frame without its transparent margin, or nothing if it is all transparent.
    std::optional<Image> painted_part() const;
};

// In JSON, frames are rows of characters with a key, or Base64 if they have too many colours.
Json sprite_json(const Sprite& sprite);
Sprite read_sprite(JsonView json);

}  // namespace tw::world
