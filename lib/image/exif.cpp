#include "image/exif.hpp"

#include <array>
#include <memory>

#include <libexif/exif-data.h>

namespace tw {
namespace {

// What sets each orientation upright. The columns and rows are reversed before the transposition.
struct Reorientation {
    bool transposes;
    bool reverses_columns;
    bool reverses_rows;
};

constexpr std::array<Reorientation, 8> kReorientations = {{{false, false, false},
                                                           {false, true, false},
                                                           {false, true, true},
                                                           {false, false, true},
                                                           {true, false, false},
                                                           {true, false, true},
                                                           {true, true, true},
                                                           {true, true, false}}};

}  // namespace

int exif_orientation(std::span<const unsigned char> segment) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(segment.data(), static_cast<unsigned>(segment.size())),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < sizeof(ExifShort)) {
        return kUpright;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return orientation >= 1 && orientation <= std::ssize(kReorientations) ? orientation : kUpright;
}

Image set_upright(const Image& stored, int orientation) {
    const auto [transposes, reverses_columns, reverses_rows] = kReorientations.at(orientation - 1);
    Image upright(transposes ? stored.height : stored.width,
                  transposes ? stored.width : stored.height);
    for (std::size_t index = 0; index < stored.pixels.size(); ++index) {
        const std::size_t column = index % stored.width;
        const std::size_t row = index / stored.width;
        const std::size_t x = reverses_columns ? stored.width - 1 - column : column;
        const std::size_t y = reverses_rows ? stored.height - 1 - row : row;
        upright.pixels[transposes ? x * upright.width + y : y * upright.width + x] =
            stored.pixels[index];
    }
    return upright;
}

}  // namespace tw
