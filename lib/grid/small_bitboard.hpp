// A Bitboard for a rectangle whose size is known when compiling. It is a plain value of a few
// words, so a search can keep it in registers and copy it freely. Spots are those of BitGrid.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "grid/bit_grid.hpp"

namespace tw {

template <int Width, int Height>
class SmallBitboard {
public:
    using Word = std::uint64_t;

    static constexpr BitGrid kGrid{Width, Height};

    static constexpr SmallBitboard of(Spot spot) {
        return made_of([&](int word) { return Word{word == word_of(spot)} << bit_of(spot); });
    }

    constexpr bool contains(Spot spot) const {
        return ((words_[word_of(spot)] >> bit_of(spot)) & 1U) != 0;
    }

    constexpr void add(Spot spot) { *this |= of(spot); }
    constexpr void remove(Spot spot) { *this -= of(spot); }

    constexpr SmallBitboard operator|(const SmallBitboard& other) const {
        return made_of([&](int word) { return words_[word] | other.words_[word]; });
    }

    constexpr SmallBitboard operator&(const SmallBitboard& other) const {
        return made_of([&](int word) { return words_[word] & other.words_[word]; });
    }

    constexpr SmallBitboard operator-(const SmallBitboard& other) const {
        return made_of([&](int word) { return words_[word] & ~other.words_[word]; });
    }

    constexpr SmallBitboard& operator|=(const SmallBitboard& other) {
        return *this = *this | other;
    }
    constexpr SmallBitboard& operator&=(const SmallBitboard& other) {
        return *this = *this & other;
    }
    constexpr SmallBitboard& operator-=(const SmallBitboard& other) {
        return *this = *this - other;
    }

    // Comparing the arrays would call memcmp.
    constexpr bool operator==(const SmallBitboard& other) const {
        return made_of([&](int word) { return words_[word] ^ other.words_[word]; }).empty();
    }

    // Each tile moved one step. Those at the edge land on the ring, which the caller masks off.
    template <Direction Way>
    constexpr SmallBitboard moved() const {
        constexpr int kStep = kGrid.next(0, Way);
        return made_of([&](int word) {
            if constexpr (kStep > 0) {
                return (words_[word] << kStep) | (word_at(word - 1) >> (kWordBits - kStep));
            } else {
                return (words_[word] >> -kStep) | (word_at(word + 1) << (kWordBits + kStep));
            }
        });
    }

    // The tiles one step from any of these, which may include the ring.
    constexpr SmallBitboard neighbors() const {
        return moved<Direction::Up>() | moved<Direction::Right>() | moved<Direction::Down>() |
               moved<Direction::Left>();
    }

    constexpr bool empty() const {
        Word any = 0;
        for (const Word word : words_) {
            any |= word;
        }
        return any == 0;
    }

    constexpr bool meets(const SmallBitboard& other) const { return !(*this & other).empty(); }

    constexpr int count() const {
        int total = 0;
        for (const Word word : words_) {
            total += std::popcount(word);
        }
        return total;
    }

    // Row by row.
    template <typename Visit>
    constexpr void for_each(Visit visit) const {
        for (int word = 0; word < kWords; ++word) {
            for (Word bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(word * kWordBits + std::countr_zero(bits));
            }
        }
    }

    constexpr const auto& words() const { return words_; }

private:
    static constexpr int kWordBits = 64;
    static constexpr int kWords = (kGrid.spot_count() + kWordBits - 1) / kWordBits;
    static_assert(kGrid.stride() < kWordBits);

    template <typename Formula>
    static constexpr SmallBitboard made_of(Formula formula) {
        return [&]<int... Words>(std::integer_sequence<int, Words...> /*words*/) {
            SmallBitboard board;
            board.words_ = {formula(Words)...};
            return board;
        }(std::make_integer_sequence<int, kWords>());
    }

    static constexpr int word_of(Spot spot) { return static_cast<int>(unsigned(spot) / kWordBits); }
    static constexpr unsigned bit_of(Spot spot) { return unsigned(spot) % kWordBits; }

    constexpr Word word_at(int word) const { return word >= 0 && word < kWords ? words_[word] : 0; }

    std::array<Word, kWords> words_{};
};

}  // namespace tw
