// Frames of opaque pixels as a GIF that loops. Each frame holds only what changed, with the best
// 255 colours for that part.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "image/pixel.hpp"

struct GifFileType;

namespace tw {

constexpr int kMaxGifSide = 4096;

class GifEncoder {
public:
    // Fails if a side is longer than kMaxGifSide.
    GifEncoder(int width, int height);

    // Adds a frame of width × height pixels, row by row. Viewers do not honour a delay below 2.
    void add(std::span<const Pixel> pixels, int hundredths_of_a_second);

    // Returns the file. No frame may be added afterwards.
    std::string finish();

private:
    void write_frame(std::span<const Pixel> pixels, int delay);

    int width_;
    int height_;
    std::vector<Pixel> previous_frame_;
    std::unique_ptr<std::string> bytes_;  // At a lasting address, for giflib to write to.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace tw
