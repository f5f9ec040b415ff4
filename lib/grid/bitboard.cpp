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
