// Sets of tiles on a rectangle of squares, one bit to a tile, for the hot paths of games. A board
// is sized once; no operation on it allocates. Boards that meet must come from the same BitGrid.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"

namespace tw {

// Which word of a bitboard a chunk starts at.
using WordIndex = std::ptrdiff_t;

class Bitboard {
public:
    using Word = std::uint64_t;

    // Two words, which every 64-bit processor handles in one instruction.
    using Chunk = Word __attribute__((vector_size(2 * sizeof(Word))));

    explicit Bitboard(const BitGrid& grid);
    Bitboard(const Bitboard& other);
    Bitboard(Bitboard&&) noexcept = default;
    Bitboard& operator=(Bitboard&&) noexcept = default;
    ~Bitboard() = default;

    Bitboard& operator=(const Bitboard& other) {
        if (this != &other) {
            assign([&](WordIndex word_index) { return other.chunk(word_index); });
        }
        return *this;
    }

    bool contains(Spot spot) const { return (words_[word_of(spot)] & bit_of(spot)) != 0; }
    void add(Spot spot) { words_[word_of(spot)] |= bit_of(spot); }
    void remove(Spot spot) { words_[word_of(spot)] &= ~bit_of(spot); }

    // Sets every chunk to formula(place), and says whether any tile is left. One call can thus
    // combine several boards in a single pass.
    template <typename Formula>
    bool assign(Formula formula) {
        Chunk any{};
        Word* const words = words_;
        const WordIndex size = size_;
        WordIndex word_index = 0;
        do {
            const Chunk first = formula(word_index);
            const Chunk second = formula(word_index + kChunkWords);
            store_block(words + word_index, first, second);
            any |= first | second;
            word_index += kBlockWords;
        } while (word_index < size);
        return (any[0] | any[1]) != 0;
    }

    // Becomes the union of those boards for whose index `chosen` holds.
    template <typename Chosen>
    void assign_union(std::span<const Bitboard> boards, Chosen chosen) {
        for (WordIndex word_index = 0; word_index < size_; word_index += kBlockWords) {
            Chunk first{};
            Chunk second{};
            for (std::size_t index = 0; index < boards.size(); ++index) {
                const Word mask = Word{0} - Word{chosen(index)};
                first |= boards[index].chunk(word_index) & mask;
                second |= boards[index].chunk(word_index + kChunkWords) & mask;
            }
            store_block(words_ + word_index, first, second);
        }
    }

    void clear() {
        assign([](WordIndex /*word_index*/) { return Chunk{}; });
    }

    void add(const Bitboard& other) {
        assign([&](WordIndex word_index) { return chunk(word_index) | other.chunk(word_index); });
    }

    void remove(const Bitboard& other) {
        assign([&](WordIndex word_index) { return chunk(word_index) & ~other.chunk(word_index); });
    }

    // A chunk may start at any word, so it is copied and not cast.
    Chunk chunk(WordIndex word_index) const {
        Chunk loaded;
        std::memcpy(&loaded, words_ + word_index, sizeof loaded);
        return loaded;
    }

    // A chunk of this board together with all tiles one step from it.
    Chunk spread(WordIndex word_index) const {
        constexpr unsigned kLastBit = kWordBits - 1;
        const Chunk here = chunk(word_index);
        const Chunk sideways = (here << 1U) | (chunk(word_index - 1) >> kLastBit) | (here >> 1U) |
                               (chunk(word_index + 1) << kLastBit);
        const WordIndex above = word_index - row_words_;
        const WordIndex below = word_index + row_words_;
        // Shifting twice keeps the count below 64 when a row is a whole number of words.
        const unsigned rest = kLastBit - row_bits_;
        return here | sideways | (chunk(above) << row_bits_) | (chunk(above - 1) >> 1U >> rest) |
               (chunk(below) >> row_bits_) | (chunk(below + 1) << 1U << rest);
    }

    // Visits the tiles that are on both boards. `visit` may remove the tile that it is given.
    template <typename Visit>
    void for_each_in(const Bitboard& other, Visit visit) const {
        for (WordIndex word_index = 0; word_index < size_; ++word_index) {
            for (Word bits = words_[word_index] & other.words_[word_index]; bits != 0;
                 bits &= bits - 1) {
                visit(static_cast<Spot>(word_index * kWordBits + std::countr_zero(bits)));
            }
        }
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for_each_in(*this, visit);
    }

    bool meets(const Bitboard& other) const {
        Chunk any{};
        for (WordIndex word_index = 0; word_index < size_; word_index += kChunkWords) {
            any |= chunk(word_index) & other.chunk(word_index);
        }
        return (any[0] | any[1]) != 0;
    }

    bool empty() const { return !meets(*this); }
    int count() const;
    bool operator==(const Bitboard& other) const { return storage_ == other.storage_; }

private:
    static constexpr unsigned kWordBits = 64;
    static constexpr WordIndex kChunkWords = 2;

    // The usual arenas fit in one block, so their loops run once.
    static constexpr WordIndex kBlockWords = 2 * kChunkWords;

    static void store_block(Word* words, Chunk first, Chunk second) {
        std::memcpy(words, &first, sizeof first);
        std::memcpy(words + kChunkWords, &second, sizeof second);
    }

    static WordIndex word_of(Spot spot) { return static_cast<unsigned>(spot) / kWordBits; }
    static Word bit_of(Spot spot) { return Word{1} << (static_cast<unsigned>(spot) % kWordBits); }

    int size_;
    int row_words_;
    unsigned row_bits_;
    std::vector<Word> storage_;  // With empty words at both ends for spread() to read.
    Word* words_;
};

}  // namespace tw
