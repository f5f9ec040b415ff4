#include <zlib.h>

#include "core/random.hpp"
#include "image/deflate_writer.hpp"
#include "image/row_deflate.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

using Bytes = std::vector<std::uint8_t>;

bool inflates_to(std::string blocks, const Bytes& expected) {
    blocks.append("\x03\x00", 2);  // An empty last block.
    Bytes bytes(expected.size() + 1);
    z_stream stream{};
    REQUIRE(inflateInit2(&stream, -MAX_WBITS) == Z_OK);
    stream.next_in = reinterpret_cast<Bytef*>(blocks.data());
    stream.avail_in = static_cast<uInt>(blocks.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const int status = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return status == Z_STREAM_END && stream.avail_in == 0 && bytes == expected;
}

// Returns rows in which most pixels repeat the one before or the one above.
Bytes patchy_rows(int width, int height, int pixel_size, Random& random) {
    const int row_size = 1 + width * pixel_size;
    Bytes rows;
    for (int y = 0; y < height; ++y) {
        rows.push_back(0);
        for (int x = 0; x < width; ++x) {
            const int back = y > 0 && random.chance(700) ? row_size : pixel_size;
            const bool is_new = x == 0 || random.chance(20);
            for (int channel = 0; channel < pixel_size; ++channel) {
                rows.push_back(is_new ? static_cast<std::uint8_t>(random.next())
                                      : rows[rows.size() - back]);
            }
        }
    }
    return rows;
}

TEST_CASE("zlib inflates matches of every length and distance") {
    Random random(1);
    DeflateWriter writer;
    Bytes expected;
    for (std::size_t distance = 1; distance <= DeflateWriter::kFarthestMatch; ++distance) {
        expected.push_back(static_cast<std::uint8_t>(random.next()));
        writer.add_literal(expected.back());
        const std::size_t length = 3 + (distance < 256 ? distance : 0);
        writer.add_match(length, distance);
        for (std::size_t count = 0; count < length; ++count) {
            expected.push_back(expected[expected.size() - distance]);
        }
    }
    CHECK(inflates_to(writer.finish(), expected));
}

TEST_CASE("zlib inflates literals whose best code would be too long") {
    DeflateWriter writer;
    Bytes expected;
    std::size_t count = 4;
    for (std::uint8_t byte = 10; byte < 26; ++byte, count = count * 17 / 10 + 1) {
        expected.insert(expected.end(), count, byte);
    }
    for (const std::uint8_t byte : expected) {
        writer.add_literal(byte);
    }
    CHECK(inflates_to(writer.finish(), expected));
}

TEST_CASE("zlib inflates rows of any width") {
    Random random(2);
    for (const int pixel_size : {3, 4}) {
        // The row above is within reach up to 8,191 pixels of four bytes, or 10,922 of three.
        for (const int width : {1, 2, 3, 87, 500, 8191, 8192, 10'922, 10'923}) {
            const Bytes rows = patchy_rows(width, width == 1 ? 1 : 3, pixel_size, random);
            const std::string blocks = deflate_rows(rows, 1 + width * pixel_size, pixel_size);
            CHECK(inflates_to(blocks, rows));
            CHECK((width < 8191 || blocks.size() < rows.size() / 3));
        }
    }
}

}  // namespace
}  // namespace tw
