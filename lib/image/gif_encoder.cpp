#include "image/gif_encoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <unordered_map>

#include <gif_lib.h>

#include "core/error.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostColors = 255;
constexpr int kColorBits = 8;
constexpr int kLongestDelay = 0xffff;

struct ColorCount {
    Pixel pixel;
    int count;
};

int channel_of(const ColorCount& entry, unsigned shift) {
    return static_cast<std::uint8_t>(entry.pixel >> shift);
}

// A box of colours, with the channel and the value at which it is best split.
struct ColorBox {
    explicit ColorBox(std::span<ColorCount> members) : entries(members) {
        std::int64_t pixels = 0;
        for (const ColorCount& entry : entries) {
            pixels += entry.count;
        }
        for (const unsigned channel : {kRedShift, kGreenShift, 0U}) {
            const auto value = [channel](const ColorCount& entry) {
                return channel_of(entry, channel);
            };
            const auto [low, high] = std::ranges::minmax(entries, {}, value);
            const std::int64_t length = value(high) - value(low);
            if (length * length * pixels > split_priority) {
                split_priority = length * length * pixels;
                shift = channel;
                middle = (value(high) + value(low)) / 2;
            }
        }
    }

    std::span<ColorCount> entries;
    std::int64_t split_priority = 0;
    unsigned shift = 0;
    int middle = 0;
};

// Each box is given its most frequent colour, so that flat colours stay exact from frame to frame.
// `slots` comes in with each colour's count, and leaves with its index in the returned palette.
std::vector<GifColorType> choose_colors(std::unordered_map<Pixel, int>& slots) {
    std::vector<ColorCount> entries;
    entries.reserve(slots.size());
    for (const auto& [pixel, count] : slots) {
        entries.push_back({pixel, count});
    }
    std::ranges::sort(entries, {}, &ColorCount::pixel);
    std::vector<ColorBox> boxes(1, ColorBox(entries));
    while (boxes.size() < std::min(kMostColors, entries.size())) {
        ColorBox& widest = *std::ranges::max_element(boxes, {}, &ColorBox::split_priority);
        const std::span<ColorCount> all = widest.entries;
        const auto upper = std::ranges::stable_partition(all, [&](const ColorCount& entry) {
            return channel_of(entry, widest.shift) <= widest.middle;
        });
        widest = ColorBox(all.first(all.size() - upper.size()));
        boxes.emplace_back(all.last(upper.size()));
    }
    std::vector<GifColorType> table;
    table.reserve(boxes.size());
    for (const ColorBox& box : boxes) {
        for (const ColorCount& entry : box.entries) {
            slots[entry.pixel] = static_cast<int>(table.size());
        }
        const Color color = rgb(std::ranges::max(box.entries, {}, &ColorCount::count).pixel);
        table.push_back({color.red, color.green, color.blue});
    }
    return table;
}

int append_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void close_gif(GifFileType* file) {
    EGifCloseFile(file, nullptr);
}

void check_gif(int status) {
    if (status != GIF_OK) {
        fail("cannot encode the GIF");
    }
}

}  // namespace

GifEncoder::GifEncoder(int width, int height)
    : width_(width),
      height_(height),
      bytes_(std::make_unique<std::string>()),
      file_(EGifOpen(bytes_.get(), append_bytes, nullptr), close_gif) {
    if (std::max(width, height) > kMaxGifSide) {
        fail("a GIF of {} by {} pixels is over the limit of {} a side", width, height, kMaxGifSide);
    }
    check_gif(file_ ? GIF_OK : GIF_ERROR);
    constexpr std::string_view kApplication = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kLoopForever = {1, 0, 0};
    EGifSetGifVersion(file_.get(), true);
    check_gif(EGifPutScreenDesc(file_.get(), width, height, kColorBits, 0, nullptr));
    check_gif(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file_.get(), kApplication.size(), kApplication.data()));
    check_gif(EGifPutExtensionBlock(file_.get(), kLoopForever.size(), kLoopForever.data()));
    check_gif(EGifPutExtensionTrailer(file_.get()));
}

void GifEncoder::add(std::span<const Pixel> pixels, int hundredths_of_a_second) {
    assert(file_ && std::ssize(pixels) == std::int64_t{width_} * height_);
    // No opaque pixel is 0, so all of the first frame counts as changed.
    previous_frame_.resize(pixels.size());
    if (std::ranges::equal(pixels, previous_frame_)) {
        // A frame cannot be empty.
        previous_frame_.front() = 0;
    }
    write_frame(pixels, std::min(hundredths_of_a_second, kLongestDelay));
    std::ranges::copy(pixels, previous_frame_.begin());
}

void GifEncoder::write_frame(std::span<const Pixel> pixels, int delay) {
    std::unordered_map<Pixel, int> slots;
    int left = width_;
    int right = 0;
    int top = height_;
    int bottom = 0;
    for (int index = 0; index < std::ssize(pixels); ++index) {
        if (pixels[index] != previous_frame_[index]) {
            ++slots[pixels[index]];
            left = std::min(left, index % width_);
            right = std::max(right, index % width_ + 1);
            top = std::min(top, index / width_);
            bottom = index / width_ + 1;
        }
    }
    std::vector<GifColorType> table = choose_colors(slots);
    const int unchanged = static_cast<int>(table.size());
    table.resize(std::bit_ceil(table.size() + 1));
    const ColorMapObject colors{static_cast<int>(table.size()), std::countr_zero(table.size()),
                                false, table.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check_gif(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check_gif(EGifPutImageDesc(file_.get(), left, top, right - left, bottom - top, false, &colors));
    std::vector<GifPixelType> row(right - left);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const int index = y * width_ + x;
            row[x - left] = static_cast<GifPixelType>(
                pixels[index] == previous_frame_[index] ? unchanged : slots[pixels[index]]);
        }
        check_gif(EGifPutLine(file_.get(), row.data(), right - left));
    }
}

std::string GifEncoder::finish() {
    file_.reset();
    return std::move(*bytes_);
}

}  // namespace tw
