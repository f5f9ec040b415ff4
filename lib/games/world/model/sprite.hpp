// An item's picture: one or more frames of one size.
#pragma once

#include <string>
#include <vector>

#include "games/world/model/place.hpp"
#include "image/image.hpp"
#include "json/view.hpp"

namespace tw::world {

constexpr int kMaxSpriteSide = 256;
constexpr int kMaxSpriteFrames = 64;
constexpr Extent kUsualSpriteSize = {16, 32};
constexpr Color kNoPaint = {0, 0, 0, 0};

struct Sprite {
    using Frame = std::vector<Color>;  // Row by row.

    // One frame with nothing on it.
    static Sprite blank(Extent extent = kUsualSpriteSize);

    // Cuts a picture into frames, from left to right.
    static Sprite from_sheet(const Image& sheet, int frame_count);

    // Red, green, blue and alpha of each pixel, frame after frame. Fails on any other length.
    static Sprite from_bytes(std::string_view bytes, Extent extent, int frame_count);

    Extent size;
    std::vector<Frame> frames;

    bool operator==(const Sprite&) const = default;

    std::string bytes() const;

    // `count` frames from `first`, side by side.
    Image sheet(int first, int count) const;

    // The first frame without its empty rim; nothing if it is all empty.
    std::optional<Image> painted_part() const;
};

// Rows of characters with a key; Base64 if there are too many colours for that.
Json sprite_json(const Sprite& sprite);
Sprite read_sprite(JsonView json);

}  // namespace tw::world
