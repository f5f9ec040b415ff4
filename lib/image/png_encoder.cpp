#include "image/png_encoder.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstring>
#include <new>
#include <string_view>
#include <utility>
#include <vector>

#include <zlib.h>

namespace tw {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kZlibHeader = "\x78\x5e";
constexpr std::string_view kEmptyLastBlock = "\x03\x00"sv;

// Depth, colour type, and the only methods of compression, filtering and interlacing.
constexpr std::string_view kRgbLayout = "\x08\x02\0\0\0"sv;
constexpr std::string_view kRgbaLayout = "\x08\x06\0\0\0"sv;
constexpr char kUnitIsMetre = 1;
constexpr double kMmPerMetre = 1000;

// A small picture is worth squeezing; in a large one that would be most of the time.
constexpr std::int64_t kSmallPicturePixels = 2'000'000;
constexpr int kThoroughLevel = 6;
constexpr int kQuickLevel = 3;
constexpr int kMemoryLevel = 7;

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    std::string bytes = big_endian(static_cast<std::uint32_t>(data.size()));
    const std::size_t checked_from = bytes.size();
    bytes.append(type).append(data);
    const uLong check = crc32_z(0, reinterpret_cast<const Bytef*>(&bytes[checked_from]),
                                bytes.size() - checked_from);
    return bytes.append(big_endian(static_cast<std::uint32_t>(check)));
}

// Deflate blocks with no header and no last block, so that several runs can be joined.
class Deflater {
public:
    explicit Deflater(int level) {
        if (deflateInit2(&stream_, level, Z_DEFLATED, -MAX_WBITS, kMemoryLevel,
                         Z_DEFAULT_STRATEGY) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater() { deflateEnd(&stream_); }

    void add(std::span<Bytef> bytes) { run(bytes, Z_NO_FLUSH); }

    const std::string& finish() {
        run({}, Z_SYNC_FLUSH);
        return output_;
    }

private:
    static constexpr std::size_t kBufferBytes = 16'384;

    void run(std::span<Bytef> bytes, int flush) {
        stream_.next_in = bytes.data();
        stream_.avail_in = static_cast<uInt>(bytes.size());
        do {
            stream_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
            stream_.avail_out = kBufferBytes;
            deflate(&stream_, flush);
            output_.append(buffer_.data(), kBufferBytes - stream_.avail_out);
        } while (stream_.avail_out == 0);
    }

    z_stream stream_{};
    std::array<char, kBufferBytes> buffer_{};
    std::string output_;
};

void pack_rgb(std::span<const Pixel> row, Bytef* bytes) {
    for (const Pixel pixel : row) {
        const Color color = rgb(pixel);
        *bytes++ = color.red;
        *bytes++ = color.green;
        *bytes++ = color.blue;
    }
}

// Most rows have nothing to undo the alpha of, and the compiler packs those many pixels at once.
bool pack_opaque_rgba(std::span<const Pixel> row, Bytef* bytes) {
    constexpr Pixel kAlphaAndGreen = 0xff00ff00U;
    constexpr unsigned kHalf = 16;
    Pixel common = kAlphaAndGreen;
    for (const Pixel pixel : row) {
        common &= pixel;
        const Pixel others = pixel & ~kAlphaAndGreen;
        const Pixel swapped = (pixel & kAlphaAndGreen) | (others << kHalf) | (others >> kHalf);
        std::memcpy(bytes, &swapped, sizeof swapped);
        bytes += sizeof swapped;
    }
    return alpha_of(common) == Color::kFull;
}

void pack_rgba(std::span<const Pixel> row, Bytef* bytes) {
    if (std::endian::native == std::endian::little && pack_opaque_rgba(row, bytes)) {
        return;
    }
    for (const Pixel pixel : row) {
        const Color color = to_color(pixel);
        *bytes++ = color.red;
        *bytes++ = color.green;
        *bytes++ = color.blue;
        *bytes++ = color.alpha;
    }
}

}  // namespace

PngEncoder::Band PngEncoder::compress(std::span<const Pixel> rows) const {
    const std::size_t width = header_.width;
    assert(rows.size() % width == 0);
    const bool small = std::int64_t{header_.width} * header_.height <= kSmallPicturePixels;
    Deflater deflater(small ? kThoroughLevel : kQuickLevel);
    // The first byte stays 0, for no filter: flat colours and repeated art compress best as is.
    std::vector<Bytef> line(1 + width * (header_.has_alpha ? 4 : 3));
    uLong checksum = 1;
    std::int64_t length = 0;
    for (; !rows.empty(); rows = rows.subspan(width)) {
        (header_.has_alpha ? pack_rgba : pack_rgb)(rows.first(width), &line[1]);
        checksum = adler32_z(checksum, line.data(), line.size());
        length += std::ssize(line);
        deflater.add(line);
    }
    return {chunk("IDAT", deflater.finish()), static_cast<std::uint32_t>(checksum), length};
}

std::string PngEncoder::start() const {
    const std::string size = big_endian(header_.width) + big_endian(header_.height);
    const std::string density =
        big_endian(static_cast<std::uint32_t>(std::lround(header_.dpi / kMmPerInch * kMmPerMetre)));
    return std::string(kSignature) +
           chunk("IHDR", size + std::string(header_.has_alpha ? kRgbaLayout : kRgbLayout)) +
           chunk("pHYs", density + density + kUnitIsMetre) + chunk("IDAT", kZlibHeader);
}

std::string PngEncoder::append(Band band) {
    checksum_ = static_cast<std::uint32_t>(adler32_combine(checksum_, band.checksum, band.length));
    return std::move(band.chunk);
}

std::string PngEncoder::finish() const {
    return chunk("IDAT", std::string(kEmptyLastBlock) + big_endian(checksum_)) + chunk("IEND", "");
}

std::string encode_png(std::span<const Pixel> pixels, int width) {
    PngEncoder encoder({width, static_cast<int>(std::ssize(pixels) / width), true});
    std::string file = encoder.start();
    file += encoder.append(encoder.compress(pixels));
    return file + encoder.finish();
}

}  // namespace tw
