// Writes a PNG file band by band. Each band is compressed by itself, which libpng cannot do, so
// all cores can share the costliest part of making a picture and none needs the whole of it.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "image/pixel.hpp"

namespace tw {

constexpr double kScreenDpi = 96;
constexpr double kMmPerInch = 25.4;

struct PngHeader {
    int width = 1;
    int height = 1;
    bool has_alpha = false;
    double dpi = kScreenDpi;
};

// The file is start(), then append() of every band from the top, then finish().
class PngEncoder {
public:
    struct Band {
        std::string chunk;
        std::uint32_t checksum = 0;  // Of the rows before compression.
        std::int64_t length = 0;     // Likewise.
    };

    explicit PngEncoder(PngHeader header) : header_(header) {}

    // Takes whole rows. Any number of threads may call this at once.
    Band compress(std::span<const Pixel> rows) const;

    std::string start() const;
    std::string append(Band band);
    std::string finish() const;

private:
    PngHeader header_;
    std::uint32_t checksum_ = 1;  // The Adler-32 of nothing.
};

// Encodes a whole picture at once, with its opacity.
std::string encode_png(std::span<const Pixel> pixels, int width);

}  // namespace tw
