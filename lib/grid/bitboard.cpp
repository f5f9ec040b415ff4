#include "grid/bitboard.hpp"

#include <algorithm>

namespace tw {

Bitboard::Bitboard(const BitGrid& grid) {
    resize(grid.stride(), (grid.spot_count() - 1) / BitBlock::kBits + 1);
}

void Bitboard::resize(unsigned stride, int blocks) {
    stride_ = stride;
    blocks_ = blocks;
    if (blocks == 1 && stride <= BitBlock::kMaxStride) {
        words_ = reinterpret_cast<Word*>(&small_);
        spare_ = nullptr;
        return;
    }
    const std::size_t margin = stride_ / BitBlock::kWordBits + 1;
    const std::size_t half = margin + static_cast<std::size_t>(blocks_) * BitBlock::kWords;
    large_.assign(2 * half + margin, 0);
    words_ = &large_[margin];
    spare_ = words_ + half;
}

BitBlock Bitboard::spread_block(int index) const {
    const int word = index * BitBlock::kWords;
    const BitBlock here = block_at(word);
    const BitBlock sideways = (here << 1) | (block_at(word - 1) >> kLastBit) | (here >> 1) |
                              (block_at(word + 1) << kLastBit);
    const int above = word - static_cast<int>(stride_ / BitBlock::kWordBits);
    const int below = word + static_cast<int>(stride_ / BitBlock::kWordBits);
    const Word row = stride_ % BitBlock::kWordBits;
    // Shifting twice keeps the count below 64 when a row is a whole number of words.
    const Word rest = kLastBit - row;
    return here | sideways | (block_at(above) << row) | (block_at(above - 1) >> 1 >> rest) |
           (block_at(below) >> row) | (block_at(below + 1) << 1 << rest);
}

void Bitboard::add_line(Spot first, Spot last, int step) {
    for (Spot spot = first; spot <= last; spot += step) {
        add(spot);
    }
}

bool Bitboard::large_meets(const Bitboard& other) const {
    BitBlock shared;
    for (int index = 0; index < blocks_; ++index) {
        shared = shared | (part(index) & other.part(index));
    }
    return !shared.empty();
}

int Bitboard::count() const {
    int total = 0;
    for (int word = 0; word < blocks_ * BitBlock::kWords; ++word) {
        total += std::popcount(words_[word]);
    }
    return total;
}

bool Bitboard::operator==(const Bitboard& other) const {
    return std::equal(words_, words_ + std::ptrdiff_t{blocks_} * BitBlock::kWords, other.words_);
}

}  // namespace tw
