#include "image/row_deflate.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <climits>
#include <cstring>
#include <utility>
#include <vector>

#include <endian.h>

#include "image/deflate_writer.hpp"

namespace tw {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);

std::uint64_t load_word(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

// Returns how many bytes are alike, up to `most`. It may read less than a word beyond those.
std::size_t common_length(const std::uint8_t* first, const std::uint8_t* second, std::size_t most) {
    for (std::size_t length = 0; length < most; length += kWordBytes) {
        const std::uint64_t difference = load_word(first + length) ^ load_word(second + length);
        if (difference != 0) {
            return std::min(length + std::countr_zero(difference) / CHAR_BIT, most);
        }
    }
    return most;
}

template <std::size_t PixelSize>
class RowMatcher {
public:
    RowMatcher(std::span<const std::uint8_t> rows, std::size_t row_size)
        : rows_(rows), row_size_(row_size) {}

    std::string compress() {
        // The last pixels of all are left as literals, so that no word is read beyond them.
        const std::size_t last_word = rows_.size() - std::min(rows_.size(), kWordBytes);
        for (std::size_t row = 0; row < rows_.size(); row += row_size_) {
            writer_.add_literal(rows_[row]);
            const std::size_t end = row + row_size_;
            const std::size_t limit = std::min(end, last_word);
            std::size_t place = row + 1;
            while (place + PixelSize <= limit) {
                place += add_pixels(place, std::min(limit - place, DeflateWriter::kLongestMatch));
            }
            add_literals(place, end - place);
        }
        return writer_.finish();
    }

private:
    static constexpr unsigned kHashBits = 13;

    // Adds a match, or else one pixel, and returns how many bytes that covers.
    std::size_t add_pixels(std::size_t place, std::size_t most) {
        const std::size_t distance = place - remember(place);
        const std::size_t repeated = match_length(place, distance, most);
        const std::size_t above = match_length(place, row_size_, most);
        const std::size_t length = std::max(repeated, above);
        if (length == 0) {
            add_literals(place, PixelSize);
            return PixelSize;
        }
        writer_.add_match(length, repeated >= above ? distance : row_size_);
        // This lets a run of one colour go on from its last pixel, and keeps the edge that ends it.
        remember(place + length - PixelSize);
        return length;
    }

    void add_literals(std::size_t place, std::size_t count) {
        for (const std::uint8_t byte : rows_.subspan(place, count)) {
            writer_.add_literal(byte);
        }
    }

    // Returns the last place where the two pixels at this one may have been seen.
    std::size_t remember(std::size_t place) {
        constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
        constexpr std::size_t kUnusedBits = (kWordBytes - 2 * PixelSize) * CHAR_BIT;
        const std::uint64_t hash = (load_word(&rows_[place]) << kUnusedBits) * kGoldenRatio;
        return std::exchange(last_seen_[hash >> (kWordBytes * CHAR_BIT - kHashBits)],
                             static_cast<std::uint32_t>(place));
    }

    std::size_t match_length(std::size_t place, std::size_t distance, std::size_t most) const {
        if (distance > std::min(place, DeflateWriter::kFarthestMatch)) {
            return 0;
        }
        return common_length(&rows_[place], &rows_[place - distance], most) / PixelSize * PixelSize;
    }

    std::span<const std::uint8_t> rows_;
    std::size_t row_size_;
    std::vector<std::uint32_t> last_seen_ = std::vector<std::uint32_t>(1U << kHashBits);
    DeflateWriter writer_;
};

}  // namespace

std::string deflate_rows(std::span<const std::uint8_t> rows, std::size_t row_size, int pixel_size) {
    assert((pixel_size == 3 || pixel_size == 4) && (row_size - 1) % pixel_size == 0);
    assert(rows.size() % row_size == 0);
    return pixel_size == 3 ? RowMatcher<3>(rows, row_size).compress()
                           : RowMatcher<4>(rows, row_size).compress();
}

}  // namespace tw
