#include "games/world/model/sprite.hpp"

#include <algorithm>
#include <cassert>
#include <map>

#include "core/base64.hpp"

namespace tw::world {
namespace {

constexpr std::int64_t kBytesPerPixel = 4;
constexpr char kUnpainted = '.';
constexpr std::string_view kColorSymbols =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

Sprite::Frame read_frame(JsonView json, Dimensions size, const std::map<char, Color>& key) {
    Sprite::Frame frame;
    for (const JsonView row : json.items(size.height)) {
        if (std::ssize(row.text()) != size.width) {
            row.refuse(fmt::format("the row must have {}", count_of(size.width, "character")));
        }
        for (const char symbol : row.text()) {
            const auto paint = key.find(symbol);
            if (paint == key.end()) {
                row.refuse(fmt::format("{} is not in the sprite's key", quote({&symbol, 1})));
            }
            frame.push_back(paint->second);
        }
    }
    return frame;
}

std::map<char, Color> read_color_key(JsonView sprite) {
    std::map<char, Color> key = {{kUnpainted, kClearPixel}};
    for (const JsonView::Member& entry : sprite.members_of("key")) {
        if (entry.key.size() != 1) {
            entry.value.refuse("a symbol is one character of ASCII");
        }
        const std::string& text = entry.value.text();
        key[entry.key.front()] = entry.value.locate([&] { return parse_tint(text); });
    }
    return key;
}

// Lists the sprite's colours, but stops once there are more than can have a symbol.
std::vector<Color> colors_of(const Sprite& sprite) {
    std::vector<Color> colors;
    for (const Sprite::Frame& frame : sprite.frames) {
        for (const Color color : frame) {
            if (color != kClearPixel && colors.size() <= kColorSymbols.size() &&
                std::ranges::count(colors, color) == 0) {
                colors.push_back(color);
            }
        }
    }
    return colors;
}

Json frame_json(const Sprite::Frame& frame, int width, std::span<const Color> colors) {
    Json rows = Json::array();
    std::string row;
    for (const Color color : frame) {
        row += color == kClearPixel
                   ? kUnpainted
                   : kColorSymbols[std::ranges::find(colors, color) - colors.begin()];
        if (std::ssize(row) == width) {
            rows.push(std::exchange(row, {}));
        }
    }
    return rows;
}

}  // namespace

Sprite Sprite::blank(Dimensions dimensions) {
    return {dimensions,
            {Frame(static_cast<std::size_t>(dimensions.width) * dimensions.height, kClearPixel)}};
}

Sprite Sprite::from_sheet(const Image& sheet, int frame_count) {
    if (sheet.width % frame_count != 0) {
        fail("a picture {} wide cannot be cut into {} equal frames", sheet.width, frame_count);
    }
    Sprite sprite{{sheet.width / frame_count, sheet.height}, std::vector<Frame>(frame_count)};
    if (std::max(sprite.size.width, sprite.size.height) > kMaxSpriteSide) {
        fail("a frame would be {} by {}, and a side is limited to {}; scale the picture down",
             sprite.size.width, sprite.size.height, kMaxSpriteSide);
    }
    for (std::size_t index = 0; index < sheet.pixels.size(); ++index) {
        const Color color = sheet.pixels[index];
        sprite.frames[index % sheet.width / sprite.size.width].push_back(
            color.alpha == 0 ? kClearPixel : color);
    }
    return sprite;
}

Sprite Sprite::from_bytes(std::string_view bytes, Dimensions dimensions, int frame_count) {
    const std::int64_t frame_bytes = kBytesPerPixel * dimensions.width * dimensions.height;
    if (std::ssize(bytes) != frame_bytes * frame_count) {
        fail("found {}, but a sprite of {} by {} with {} needs {}",
             count_of(std::ssize(bytes), "byte"), dimensions.width, dimensions.height,
             count_of(frame_count, "frame"), frame_bytes * frame_count);
    }
    Sprite sprite{dimensions, std::vector<Frame>(frame_count)};
    for (std::int64_t offset = 0; offset < std::ssize(bytes); offset += kBytesPerPixel) {
        const auto channel = [&](int index) {
            return static_cast<std::uint8_t>(bytes[offset + index]);
        };
        sprite.frames[offset / frame_bytes].push_back(
            {channel(0), channel(1), channel(2), channel(3)});
    }
    return sprite;
}

std::string Sprite::bytes() const {
    std::string all;
    for (const Frame& frame : frames) {
        for (const Color color : frame) {
            for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha}) {
                all += static_cast<char>(channel);
            }
        }
    }
    return all;
}

Image Sprite::sheet(int first, int count) const {
    assert(first >= 0 && first + count <= std::ssize(frames));
    Image image(std::int64_t{size.width} * count, size.height);
    Rect::at({}, image.width, image.height).for_each([&](Coord pixel) {
        image.pixels[pixel.y * image.width + pixel.x] =
            frames[first + pixel.x / size.width][pixel.y * size.width + pixel.x % size.width];
    });
    return image;
}

std::optional<Image> Sprite::painted_part() const {
    const auto color_at = [&](Coord pixel) { return frames.front()[size.bounds().index(pixel)]; };
    Rect painted;
    size.bounds().for_each([&](Coord pixel) {
        painted = color_at(pixel).alpha > 0 ? painted | Rect{pixel, pixel} : painted;
    });
    if (painted.empty()) {
        return std::nullopt;
    }
    Image image(painted.width(), painted.height());
    painted.for_each([&](Coord pixel) { image.pixels[painted.index(pixel)] = color_at(pixel); });
    return image;
}

Json sprite_json(const Sprite& sprite) {
    Json json = Json::object({{"width", sprite.size.width}, {"height", sprite.size.height}});
    const std::vector<Color> colors = colors_of(sprite);
    if (colors.size() > kColorSymbols.size()) {
        return json.set("frames", sprite.frames.size()).set("rgba", encode_base64(sprite.bytes()));
    }
    Json key = Json::object();
    for (std::size_t index = 0; index < colors.size(); ++index) {
        const Color paint = colors[index];
        key.set(kColorSymbols.substr(index, 1),
                paint.alpha == Color::kFull ? color_text(paint) : tint_text(paint));
    }
    const auto rows = [&](const Sprite::Frame& frame) {
        return frame_json(frame, sprite.size.width, colors);
    };
    return json.set("key", std::move(key)).set("frames", Json::array_of(sprite.frames, rows));
}

Sprite read_sprite(JsonView json) {
    json.allow_only({"width", "height", "key", "frames", "rgba"});
    const Dimensions size{json["width"].integer(1, kMaxSpriteSide),
                          json["height"].integer(1, kMaxSpriteSide)};
    if (const std::optional<JsonView> rgba = json.find("rgba")) {
        const int count = json["frames"].integer(1, kMaxSpriteFrames);
        const std::string& text = rgba->text();
        return rgba->locate([&] { return Sprite::from_bytes(decode_base64(text), size, count); });
    }
    const std::map<char, Color> key = read_color_key(json);
    const std::vector<JsonView> frames = json["frames"].items();
    if (frames.empty() || frames.size() > kMaxSpriteFrames) {
        json["frames"].refuse(fmt::format("a sprite has 1 to {} frames", kMaxSpriteFrames));
    }
    return {size,
            map_to_vector(frames, [&](JsonView rows) { return read_frame(rows, size, key); })};
}

}  // namespace tw::world
