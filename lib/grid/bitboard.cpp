#include "grid/bitboard.hpp"

namespace tw {

Bitboard::Bitboard(const BitGrid& grid)
    : size_(static_cast<int>((word_of(grid.spot_count() - 1) / kBlockWords + 1) * kBlockWords)),
      row_words_(static_cast<int>(word_of(grid.stride()))),
      row_bits_(grid.stride() % kWordBits),
      storage_(size_ + 2 * (row_words_ + kChunkWords)),
      words_(&storage_[row_words_ + kChunkWords]) {}

Bitboard::Bitboard(const Bitboard& other)
    : size_(other.size_),
      row_words_(other.row_words_),
      row_bits_(other.row_bits_),
      storage_(other.storage_),
      words_(&storage_[row_words_ + kChunkWords]) {}

int Bitboard::count() const {
    int total = 0;
    for_each([&](Spot /*spot*/) { ++total; });
    return total;
}

}  // namespace tw
