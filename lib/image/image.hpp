// Pictures as pixels, and reading them from PNG and JPEG files.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/color.hpp"

namespace tw {

constexpr std::int64_t kMaxImageSide = 16'384;
constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 25;

struct Image {
    // A transparent image. Fails, before spending any memory, if it is empty or over the limits.
    Image(std::int64_t columns, std::int64_t rows);

    int width = 0;
    int height = 0;
    std::vector<Color> pixels;  // Row by row from the top. Not premultiplied.
    bool was_turned = false;    // Its file stores it on its side or mirrored.
};

enum class ImageFormat : std::uint8_t { Png, Jpeg };

// Tells the format from the first bytes of a file, and fails if it is neither.
ImageFormat image_format(std::string_view bytes);

// Decodes a PNG or JPEG file, and turns a photograph upright. Fails if the file is damaged.
Image decode_image(std::string_view bytes);

// The same, but gives the pixels as they are stored, whatever the file says of gamma or turning.
Image decode_stored_pixels(std::string_view bytes);

}  // namespace tw
