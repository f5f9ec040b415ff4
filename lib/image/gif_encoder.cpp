#include "image/gif_encoder.hpp"

#include <array>
#include <bit>
#include <unordered_map>

#include <gif_lib.h>

#include "core/error.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostColors = 255;
constexpr int kColorBits = 8;
constexpr int kLongestDelay = 0xffff;

struct Tone {
    Pixel pixel;
    int count;
};

int channel_of(const Tone& tone, unsigned shift) {
    return static_cast<std::uint8_t>(tone.pixel >> shift);
}

// A box of colours, and the channel in which it is longest.
struct Cut {
    explicit Cut(std::span<Tone> some) : tones(some) {
        std::int64_t pixels = 0;
        for (const Tone& tone : tones) {
            pixels += tone.count;
        }
        for (const unsigned channel : {kRedShift, kGreenShift, 0U}) {
            const auto value = [channel](const Tone& tone) { return channel_of(tone, channel); };
            const auto [low, high] = std::ranges::minmax(tones, {}, value);
            const std::int64_t length = value(high) - value(low);
            if (length * length * pixels > need) {
                need = length * length * pixels;
                shift = channel;
                middle = (value(high) + value(low)) / 2;
            }
        }
    }

    std::span<Tone> tones;
    std::int64_t need = 0;
    unsigned shift = 0;
    int middle = 0;
};

// Each box is given its most frequent colour, so that flat colours stay exact from frame to frame.
// The counts in `places` become places in the table.
std::vector<GifColorType> choose_colors(std::unordered_map<Pixel, int>& places) {
    std::vector<Tone> tones;
    tones.reserve(places.size());
    for (const auto& [pixel, count] : places) {
        tones.push_back({pixel, count});
    }
    std::ranges::sort(tones, {}, &Tone::pixel);
    std::vector<Cut> cuts(1, Cut(tones));
    while (cuts.size() < std::min(kMostColors, tones.size())) {
        Cut& widest = *std::ranges::max_element(cuts, {}, &Cut::need);
        const std::span<Tone> all = widest.tones;
        const auto upper = std::ranges::stable_partition(
            all, [&](const Tone& tone) { return channel_of(tone, widest.shift) <= widest.middle; });
        widest = Cut(all.first(all.size() - upper.size()));
        cuts.emplace_back(all.last(upper.size()));
    }
    std::vector<GifColorType> table;
    table.reserve(cuts.size());
    for (const Cut& cut : cuts) {
        for (const Tone& tone : cut.tones) {
            places[tone.pixel] = static_cast<int>(table.size());
        }
        const Color color = rgb(std::ranges::max(cut.tones, {}, &Tone::count).pixel);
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
    // No opaque pixel is 0, so all of the first frame counts as changed.
    shown_.resize(pixels.size());
    if (std::ranges::equal(pixels, shown_)) {
        // A frame cannot be empty.
        shown_.front() = 0;
    }
    write_frame(pixels, std::min(hundredths_of_a_second, kLongestDelay));
    std::ranges::copy(pixels, shown_.begin());
}

void GifEncoder::write_frame(std::span<const Pixel> pixels, int delay) {
    std::unordered_map<Pixel, int> places;
    int left = width_;
    int right = 0;
    int top = height_;
    int bottom = 0;
    for (int index = 0; index < std::ssize(pixels); ++index) {
        if (pixels[index] != shown_[index]) {
            ++places[pixels[index]];
            left = std::min(left, index % width_);
            right = std::max(right, index % width_ + 1);
            top = std::min(top, index / width_);
            bottom = index / width_ + 1;
        }
    }
    std::vector<GifColorType> table = choose_colors(places);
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
                pixels[index] == shown_[index] ? unchanged : places[pixels[index]]);
        }
        check_gif(EGifPutLine(file_.get(), row.data(), right - left));
    }
}

std::string GifEncoder::finish() {
    file_.reset();
    return std::move(*bytes_);
}

}  // namespace tw
