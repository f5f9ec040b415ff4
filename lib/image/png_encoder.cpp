#include "image/png_encoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstring>
#include <new>
#include <string_view>
#include <utility>
#include <vector>

#include <endian.h>
#include <libdeflate.h>
#include <zlib.h>

#include "image/row_deflate.hpp"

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
constexpr int kMemoryLevel = 7;

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    std::string bytes = big_endian(static_cast<std::uint32_t>(data.size()));
    const std::size_t checked_from = bytes.size();
    bytes.append(type).append(data);
    return bytes.append(
        big_endian(libdeflate_crc32(0, &bytes[checked_from], bytes.size() - checked_from)));
}

// Returns deflate blocks with no header and no last block, so that several can be joined.
std::string deflate_thoroughly(std::span<Bytef> bytes) {
    constexpr std::size_t kFlushBytes = 16;
    std::string output(deflateBound(nullptr, bytes.size()) + kFlushBytes, '\0');
    z_stream stream{};
    if (deflateInit2(&stream, kThoroughLevel, Z_DEFLATED, -MAX_WBITS, kMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    deflate(&stream, Z_SYNC_FLUSH);
    output.resize(stream.total_out);
    deflateEnd(&stream);
    return output;
}

// A whole word is quicker to store than three bytes, and the next pixel overwrites the fourth.
void pack_rgb(std::span<const Pixel> row, Bytef* bytes) {
#pragma GCC unroll 4
    for (const Pixel pixel : row.first(row.size() - 1)) {
        const std::uint32_t word = htobe32(pixel << kChannelBits);
        std::memcpy(bytes, &word, sizeof word);
        bytes += 3;
    }
    const Color last = rgb(row.back());
    std::ranges::copy(std::array{last.red, last.green, last.blue}, bytes);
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
    const int pixel_size = header_.has_alpha ? 4 : 3;
    const std::size_t row_size = 1 + width * pixel_size;
    // A row's first byte stays 0, for no filter: flat colours and repeated art compress best as is.
    std::vector<Bytef> bytes(rows.size() / width * row_size);
    for (std::size_t row = 0; row < rows.size() / width; ++row) {
        (header_.has_alpha ? pack_rgba : pack_rgb)(rows.subspan(row * width, width),
                                                   &bytes[row * row_size + 1]);
    }
    const bool small = std::int64_t{header_.width} * header_.height <= kSmallPicturePixels;
    const std::string blocks =
        small ? deflate_thoroughly(bytes) : deflate_rows(bytes, row_size, pixel_size);
    return {chunk("IDAT", blocks), libdeflate_adler32(1, bytes.data(), bytes.size()),
            std::ssize(bytes)};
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
    const std::size_t band_size = std::max<std::size_t>(kSmallPicturePixels / width, 1) * width;
    for (std::size_t first = 0; first < pixels.size(); first += band_size) {
        file += encoder.append(
            encoder.compress(pixels.subspan(first, std::min(band_size, pixels.size() - first))));
    }
    return file + encoder.finish();
}

}  // namespace tw
