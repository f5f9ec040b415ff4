// 256 spots of a bitboard, as a value that the compiler keeps in registers.
#pragma once

#include <array>
#include <cstdint>

namespace tw {

struct BitBlock {
    using Word = std::uint64_t;

    // Two words, which every 64-bit processor handles in one instruction.
    using Pair = Word __attribute__((vector_size(2 * sizeof(Word))));

    static constexpr int kWordBits = 64;
    static constexpr int kWords = 4;
    static constexpr int kBits = kWords * kWordBits;

    Pair low{};
    Pair high{};

    // The words need not be aligned as pairs.
    static BitBlock load(const Word* words) {
        return {Pair{words[0], words[1]}, Pair{words[2], words[3]}};
    }

    void store(Word* words) const {
        words[0] = low[0];
        words[1] = low[1];
        words[2] = high[0];
        words[3] = high[1];
    }

    BitBlock operator&(BitBlock other) const { return {low & other.low, high & other.high}; }
    BitBlock operator|(BitBlock other) const { return {low | other.low, high | other.high}; }
    BitBlock operator~() const { return {~low, ~high}; }

    // These shift each word by itself.
    BitBlock operator<<(Word bits) const { return {low << bits, high << bits}; }
    BitBlock operator>>(Word bits) const { return {low >> bits, high >> bits}; }

    // These move each word to the next place, or to the one before.
    BitBlock words_raised() const { return {middle_of(Pair{}, low), middle_of(low, high)}; }
    BitBlock words_lowered() const { return {middle_of(low, high), middle_of(high, Pair{})}; }

    // Unlike Pair{first[1], second[0]}, this does not become a slow load from two recent stores.
    static Pair middle_of(Pair first, Pair second) {
        return __builtin_shufflevector(first, second, 1, 2);
    }

    bool empty() const {
        const Pair any = low | high;
        return (any[0] | any[1]) == 0;
    }

    // Every spot or none, without a branch.
    static BitBlock all_if(bool wanted);

    // The spots from `first` to `last`, both included.
    static BitBlock range(int first, int last);

    // Column `x` of a grid whose rows are `stride` spots apart, which is at most kMaxStride.
    static constexpr int kMaxStride = 32;
    static BitBlock column(int x, int stride);
};

// For each spot, all those before it.
extern const std::array<BitBlock, BitBlock::kBits + 1> kSpotsBefore;

// The columns of stride 1, then those of stride 2, and so on.
extern const std::array<BitBlock, (BitBlock::kMaxStride + 1) * BitBlock::kMaxStride / 2> kColumns;

inline BitBlock BitBlock::all_if(bool wanted) {
    const Pair mask = kSpotsBefore[std::size_t{wanted} * kBits].low;
    return {mask, mask};
}

inline BitBlock BitBlock::range(int first, int last) {
    return kSpotsBefore[last + 1] & ~kSpotsBefore[first];
}

inline BitBlock BitBlock::column(int x, int stride) {
    return kColumns[static_cast<unsigned>((stride - 1) * stride) / 2 + x];
}

}  // namespace tw
