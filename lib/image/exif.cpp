#include "image/exif.hpp"

#include <array>
#include <climits>

namespace tw {
namespace {

struct Turning {
    bool transposes;
    bool mirrors;  // The stored columns.
    bool flips;    // The stored rows.
};

constexpr std::array<Turning, 8> kTurnings = {{{false, false, false},
                                               {false, true, false},
                                               {false, true, true},
                                               {false, false, true},
                                               {true, false, false},
                                               {true, false, true},
                                               {true, true, true},
                                               {true, true, false}}};

// 0 past the end.
std::size_t number_at(std::string_view bytes, std::size_t offset, std::size_t length,
                      bool is_big_endian) {
    std::size_t number = 0;
    for (std::size_t index = 0; index < length && offset + length <= bytes.size(); ++index) {
        const char byte = bytes[offset + (is_big_endian ? index : length - 1 - index)];
        number = number << CHAR_BIT | static_cast<unsigned char>(byte);
    }
    return number;
}

int orientation_in(std::string_view tiff) {
    constexpr std::size_t kOrientationTag = 0x112;
    constexpr std::size_t kEntryBytes = 12;
    constexpr std::size_t kValueOffset = 8;
    const bool is_big_endian = tiff.starts_with("MM");
    const std::size_t directory = number_at(tiff, 4, 4, is_big_endian);
    for (std::size_t index = 0; index < number_at(tiff, directory, 2, is_big_endian); ++index) {
        const std::size_t entry = directory + 2 + index * kEntryBytes;
        const std::size_t value = number_at(tiff, entry + kValueOffset, 2, is_big_endian);
        if (number_at(tiff, entry, 2, is_big_endian) == kOrientationTag && value >= 1 &&
            value <= kTurnings.size()) {
            return static_cast<int>(value);
        }
    }
    return kUpright;
}

}  // namespace

int exif_orientation(std::string_view file) {
    constexpr std::string_view kExifMark("Exif\0\0", 6);
    constexpr std::size_t kSegmentHead = 4;  // A marker and a length.
    if (!file.starts_with("\xff\xd8")) {
        return kUpright;
    }
    for (file.remove_prefix(2); file.size() > kSegmentHead && file.starts_with('\xff');) {
        const std::size_t length = 2 + number_at(file, 2, 2, true);
        const std::string_view content = file.substr(kSegmentHead, length - kSegmentHead);
        if (file[1] == '\xe1' && content.starts_with(kExifMark)) {
            return orientation_in(content.substr(kExifMark.size()));
        }
        file.remove_prefix(std::min(length, file.size()));
    }
    return kUpright;
}

Image set_upright(Image stored, int orientation) {
    if (orientation == kUpright) {
        return stored;
    }
    const auto [transposes, mirrors, flips] = kTurnings.at(orientation - 1);
    Image upright(transposes ? stored.height : stored.width,
                  transposes ? stored.width : stored.height);
    for (std::size_t index = 0; index < stored.pixels.size(); ++index) {
        const std::size_t column = index % stored.width;
        const std::size_t row = index / stored.width;
        const std::size_t x = mirrors ? stored.width - 1 - column : column;
        const std::size_t y = flips ? stored.height - 1 - row : row;
        upright.pixels[transposes ? x * upright.width + y : y * upright.width + x] =
            stored.pixels[index];
    }
    return upright;
}

}  // namespace tw
