#include "formats/tiled/model/gids.hpp"

#include <array>
#include <charconv>
#include <climits>
#include <limits>

#include "core/base64.hpp"
#include "formats/tiled/model/limits.hpp"
#include "io/compression.hpp"

namespace tw::tiled {
namespace {

constexpr std::int64_t kLastGid = std::numeric_limits<Gid>::max();

void check_count(std::size_t found, std::size_t count) {
    if (found != count) {
        fail("the data holds {}, but the size is {}",
             count_of(static_cast<std::int64_t>(found), "cell"), count);
    }
}

std::vector<Gid> listed_gids(JsonView data, std::size_t count) {
    std::vector<Gid> gids;
    for (const JsonView item : data.items(count)) {
        gids.push_back(static_cast<Gid>(item.long_integer(0, kLastGid)));
    }
    return gids;
}

std::vector<Gid> comma_separated_gids(std::string_view text, std::size_t count) {
    std::vector<Gid> gids;
    for (text = trim(text); !text.empty() && gids.size() <= count;) {
        const std::size_t comma = std::min(text.find(','), text.size());
        gids.push_back(static_cast<Gid>(checked_integer(text.substr(0, comma), 0, kLastGid)));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    if (gids.size() > count) {
        fail("the data holds more cells than the size, which is {}", count);
    }
    check_count(gids.size(), count);
    return gids;
}

std::string decompressed(std::string bytes, const std::string& compression, std::size_t size) {
    if (compression.empty()) {
        return bytes;
    }
    if (compression == "zlib" || compression == "gzip") {
        return inflate_zlib_or_gzip(bytes, size);
    }
    if (compression != "zstd") {
        fail("unknown compression {}; choose from zlib, gzip, zstd", quote(compression));
    }
    return decompress_zstd(bytes, size);
}

std::vector<Gid> little_endian_gids(std::string_view bytes, std::size_t count) {
    if (bytes.size() % sizeof(Gid) != 0) {
        fail("the data ends in the middle of a cell");
    }
    check_count(bytes.size() / sizeof(Gid), count);
    std::vector<Gid> gids(count);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        gids[index / sizeof(Gid)] |= Gid{static_cast<unsigned char>(bytes[index])}
                                     << (index % sizeof(Gid) * CHAR_BIT);
    }
    return gids;
}

}  // namespace

void check_cell_count(std::int64_t cells) {
    if (cells > kMaxCellsInLayers) {
        fail("the layers together are over the limit of {}", count_of(kMaxCellsInLayers, "cell"));
    }
}

std::vector<Gid> read_gids(JsonView data, JsonView layer, std::size_t count) {
    if (data.json().get_if<std::string>() == nullptr) {
        return listed_gids(data, count);
    }
    const std::string& text = data.text();
    const std::string encoding = to_lower(layer.text_of("encoding", "csv"));
    const std::string compression = to_lower(layer.text_of("compression"));
    return data.locate([&] {
        if (encoding == "csv" || encoding == "xml") {
            return comma_separated_gids(text, count);
        }
        if (encoding != "base64") {
            fail("unknown encoding {}; choose from csv, base64", quote(encoding));
        }
        return little_endian_gids(
            decompressed(decode_base64(text), compression, count * sizeof(Gid)), count);
    });
}

std::string packed_gids(std::span<const Gid> gids, std::string_view compression) {
    std::string bytes(gids.size() * sizeof(Gid), '\0');
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        bytes[index] =
            static_cast<char>(gids[index / sizeof(Gid)] >> (index % sizeof(Gid) * CHAR_BIT));
    }
    if (compression == "zstd") {
        return encode_base64(compress_zstd(bytes));
    }
    return encode_base64(compression.empty()     ? bytes
                         : compression == "gzip" ? gzip(bytes)
                                                 : deflate_zlib(bytes));
}

std::string gids_text(std::span<const Gid> gids, int width, JsonView layer) {
    if (equal_ignoring_case(layer.text_of("encoding"), "base64")) {
        return packed_gids(gids, to_lower(layer.text_of("compression")));
    }
    std::string text;
    std::array<char, std::numeric_limits<Gid>::digits10 + 1> digits{};
    for (std::size_t index = 0; index < gids.size(); ++index) {
        if (index % width == 0) {
            text += '\n';
        }
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), gids[index]).ptr);
        text += index + 1 < gids.size() ? ',' : '\n';
    }
    return text;
}

}  // namespace tw::tiled
