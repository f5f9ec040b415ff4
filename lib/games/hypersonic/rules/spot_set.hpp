// The board of Hypersonic, which is the same in every match, and sets of its tiles.
//
// Without its walls the board has 113 tiles, so a set fits in one 128-bit vector register. Each of
// its two words holds six rows, as blocks of 2 by 2 tiles in reading order. A block takes 3 bits:
//
//     0 1     the crossing, and the passage to its right
//     2 #     the passage below it, and the wall
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace tw::hypersonic {

constexpr int kWidth = 13;
constexpr int kHeight = 11;

constexpr BitGrid kGrid{kWidth, kHeight};
constexpr int kSpots = kGrid.spot_count();

template <typename Value>
using BySpot = std::array<Value, kSpots>;

// Walls stand where x and y are both odd.
constexpr bool is_floor(Spot spot) {
    const int x = kGrid.x(spot);
    const int y = kGrid.y(spot);
    return kGrid.holds(x, y) && (x % 2 == 0 || y % 2 == 0);
}

// The layout of a SpotSet. Nothing else depends on it.
namespace bits {

using Word = std::uint64_t;
using Words [[gnu::vector_size(2 * sizeof(Word))]] = Word;

constexpr int kPerWord = 64;
constexpr int kPerBlock = 3;
constexpr int kPerBlockRow = kPerBlock * (kWidth + 1) / 2;
constexpr int kBlockRowsPerWord = 3;

// No tile has this bit, so it stands for every spot that is not floor.
constexpr int kUnused = kPerWord - 1;

inline constexpr BySpot<std::uint8_t> kOfSpot = [] {
    BySpot<std::uint8_t> table{};
    for (Spot spot = 0; spot < kSpots; ++spot) {
        const int x = kGrid.x(spot);
        const int y = kGrid.y(spot);
        const int row_start =
            y / 2 / kBlockRowsPerWord * kPerWord + y / 2 % kBlockRowsPerWord * kPerBlockRow;
        const int bit = row_start + x / 2 * kPerBlock + x % 2 + y % 2 * 2;
        table[spot] = static_cast<std::uint8_t>(is_floor(spot) ? bit : kUnused);
    }
    return table;
}();

inline constexpr auto kToSpot = [] {
    std::array<std::uint8_t, std::size_t{2} * kPerWord> table{};
    for (Spot spot = 0; spot < kSpots; ++spot) {
        table[kOfSpot[spot]] = static_cast<std::uint8_t>(spot);
    }
    return table;
}();

inline constexpr BySpot<Words> kMaskOfSpot = [] {
    BySpot<Words> table{};
    for (Spot spot = 0; spot < kSpots; ++spot) {
        const Word mask = Word{is_floor(spot)} << (kOfSpot[spot] % kPerWord);
        table[spot] = kOfSpot[spot] < kPerWord ? Words{mask, 0} : Words{0, mask};
    }
    return table;
}();

// The tiles that have this place in their blocks.
constexpr Words mask_of_place(int place) {
    Words mask{};
    for (Spot spot = 0; spot < kSpots; ++spot) {
        if (kOfSpot[spot] % kPerWord % kPerBlock == place) {
            mask = mask | kMaskOfSpot[spot];
        }
    }
    return mask;
}

constexpr Words kCrossings = mask_of_place(0);
constexpr Words kRowPassages = mask_of_place(1);
constexpr Words kColumnPassages = mask_of_place(2);

}  // namespace bits

// A set of floor tiles. A wall, or a spot beside the board, can be named but is never a member.
class SpotSet {
public:
    constexpr SpotSet() = default;

    static constexpr SpotSet of(Spot spot) { return SpotSet(bits::kMaskOfSpot[spot]); }

    static constexpr SpotSet floor() {
        return SpotSet(bits::kCrossings | bits::kRowPassages | bits::kColumnPassages);
    }

    bool contains(Spot spot) const {
        const unsigned bit = bits::kOfSpot[spot];
        return ((words_[bit / bits::kPerWord] >> (bit % bits::kPerWord)) & 1U) != 0;
    }

    constexpr void add(Spot spot) { *this |= of(spot); }
    constexpr void remove(Spot spot) { *this -= of(spot); }

    constexpr SpotSet operator|(SpotSet other) const { return SpotSet(words_ | other.words_); }
    constexpr SpotSet operator&(SpotSet other) const { return SpotSet(words_ & other.words_); }
    constexpr SpotSet operator-(SpotSet other) const { return SpotSet(words_ & ~other.words_); }
    constexpr SpotSet operator^(SpotSet other) const { return SpotSet(words_ ^ other.words_); }
    constexpr SpotSet& operator|=(SpotSet other) { return *this = *this | other; }
    constexpr SpotSet& operator&=(SpotSet other) { return *this = *this & other; }
    constexpr SpotSet& operator-=(SpotSet other) { return *this = *this - other; }

    bool operator==(SpotSet other) const { return (*this ^ other).empty(); }
    bool empty() const { return (words_ | __builtin_shufflevector(words_, words_, 1, 0))[0] == 0; }
    bool meets(SpotSet other) const { return !(*this & other).empty(); }

    // Whether there is more than one tile.
    bool has_several() const {
        const bits::Words rest = words_ & (words_ - 1);
        return (rest[0] | rest[1] | bits::Word{std::min(words_[0], words_[1]) != 0}) != 0;
    }

    // The first tile that for_each visits. There must be one.
    Spot first() const {
        const bool is_high = words_[0] == 0;
        const bits::Word word = words_[0] | (words_[1] & -bits::Word{is_high});
        return spot_at(is_high, std::countr_zero(word));
    }

    // These two are for tiles in one row or column. They keep those from its start up to the first
    // that is among `stops`, or those from its end back to the last.
    SpotSet up_to_first(SpotSet stops) const {
        const bits::Words found = words_ & stops.words_;
        const bits::Words after = found ^ -found;
        return SpotSet(words_ & ~(after | -(low_word_raised(after) >> bits::kUnused)));
    }

    SpotSet back_to_last(SpotSet stops) const {
        bits::Words found = words_ & stops.words_;
        for (int shift = 1; shift < bits::kPerWord; shift *= 2) {
            found |= found >> shift;
        }
        return SpotSet(words_ & ~(found >> 1 | -(high_word_lowered(found) & 1)));
    }

    // Sums the bits in pairs, fours and bytes. Plain x86-64 makes two calls of std::popcount.
    int count() const {
        bits::Words sums = words_ - (words_ >> 1 & 0x5555555555555555U);
        sums = (sums & 0x3333333333333333U) + (sums >> 2 & 0x3333333333333333U);
        sums = (sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0fU;
        return static_cast<int>((sums[0] + sums[1]) * 0x0101010101010101U >> 56U);
    }

    // Each tile moved one step, unless that leads off the floor.
    template <Direction Way>
    SpotSet moved() const {
        using namespace bits;
        if constexpr (Way == Direction::Right) {
            return SpotSet((words_ << 1 & kRowPassages) | (words_ << 2 & kCrossings));
        } else if constexpr (Way == Direction::Left) {
            return SpotSet((words_ >> 1 & kCrossings) | (words_ >> 2 & kRowPassages));
        } else if constexpr (Way == Direction::Down) {
            return SpotSet((words_ << 2 & kColumnPassages) | (to_blocks_below() & kCrossings));
        } else {
            return SpotSet((words_ >> 2 & kCrossings) | (to_blocks_above() & kColumnPassages));
        }
    }

    // The tiles one step from any of these: all four moves, sorted by their masks.
    SpotSet neighbors() const {
        using namespace bits;
        return SpotSet(
            ((words_ << 2 | words_ >> 1 | words_ >> 2 | to_blocks_below()) & kCrossings) |
            ((words_ << 1 | words_ >> 2) & kRowPassages) |
            ((words_ << 2 | to_blocks_above()) & kColumnPassages));
    }

    // Goes block by block. For a tile and its neighbours, that is also reading order.
    template <typename Visit>
    void for_each(Visit visit) const {
        for (bits::Word low = words_[0], high = words_[1]; (low | high) != 0;) {
            const bool is_high = low == 0;
            const bits::Word word = low | (high & -bits::Word{is_high});
            high &= high - bits::Word{is_high};
            low &= low - 1;
            visit(spot_at(is_high, std::countr_zero(word)));
        }
    }

    std::vector<Spot> in_reading_order() const {
        std::vector<Spot> spots;
        spots.reserve(count());
        for_each([&](Spot spot) { spots.push_back(spot); });
        std::ranges::sort(spots);
        return spots;
    }

    std::array<bits::Word, 2> words() const { return {words_[0], words_[1]}; }

private:
    // From a column's passage to the crossing below it, within a word and from one to the
    // other.
    static constexpr int kStepDown = bits::kPerBlockRow - 2;
    static constexpr int kStepAcrossWords =
        bits::kBlockRowsPerWord * bits::kPerBlockRow - kStepDown;

    constexpr explicit SpotSet(bits::Words words) : words_(words) {}

    static Spot spot_at(bool is_high, bits::Word bit) {
        return bits::kToSpot[bits::Word{is_high} * bits::kPerWord + bit];
    }

    static bits::Words low_word_raised(bits::Words words) {
        return __builtin_shufflevector(bits::Words{}, words, 0, 2);
    }

    static bits::Words high_word_lowered(bits::Words words) {
        return __builtin_shufflevector(words, bits::Words{}, 1, 3);
    }

    bits::Words to_blocks_below() const {
        return words_ << kStepDown | low_word_raised(words_) >> kStepAcrossWords;
    }

    bits::Words to_blocks_above() const {
        return words_ >> kStepDown | high_word_lowered(words_) << kStepAcrossWords;
    }

    bits::Words words_{};
};

constexpr SpotSet kFloor = SpotSet::floor();

}  // namespace tw::hypersonic
