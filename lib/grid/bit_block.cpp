#include "grid/bit_block.hpp"

namespace tw {
namespace {

constexpr BitBlock block_of_spots(int first, int end, int step) {
    std::array<BitBlock::Word, BitBlock::kWords> words{};
    for (int spot = first; spot < end; spot += step) {
        words[spot / BitBlock::kWordBits] |= BitBlock::Word{1} << (spot % BitBlock::kWordBits);
    }
    return {BitBlock::Pair{words[0], words[1]}, BitBlock::Pair{words[2], words[3]}};
}

}  // namespace

constexpr decltype(kSpotsBefore) kSpotsBefore = [] {
    std::remove_const_t<decltype(kSpotsBefore)> table;
    for (int end = 0; end <= BitBlock::kBits; ++end) {
        table[end] = block_of_spots(0, end, 1);
    }
    return table;
}();

constexpr decltype(kColumns) kColumns = [] {
    std::remove_const_t<decltype(kColumns)> table;
    auto* next = table.begin();
    for (int stride = 1; stride <= BitBlock::kMaxStride; ++stride) {
        for (int x = 0; x < stride; ++x) {
            *next++ = block_of_spots(x, BitBlock::kBits, stride);
        }
    }
    return table;
}();

}  // namespace tw
