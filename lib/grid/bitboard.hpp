// Sets of tiles on a rectangle of squares, one bit to a tile, for the hot paths of games. A board
// allocates only when it gets its size. Boards that are combined must come from the same BitGrid.
//
// The usual arenas fit in one BitBlock. Such a *small* board holds its block in itself, and a
// formula of small boards is a few instructions, without a loop.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "grid/bit_formula.hpp"

namespace tw {

class Bitboard {
public:
    using Word = BitBlock::Word;

    explicit Bitboard(const BitGrid& grid);

    Bitboard(const Bitboard& other) { *this = other; }

    Bitboard& operator=(const Bitboard& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        if (stride_ != other.stride_ || blocks_ != other.blocks_) [[unlikely]] {
            resize(other.stride_, other.blocks_);
        }
        *this = BitFormula{[&other](auto index) { return other.part(index); }};
        return *this;
    }

    ~Bitboard() = default;

    template <typename Evaluate>
    [[gnu::always_inline]] Bitboard& operator=(BitFormula<Evaluate> formula) {
        if (is_small()) [[likely]] {
            small_ = formula.part(OnlyBlock());
        } else {
            assign_large(formula);
        }
        return *this;
    }

    void operator&=(const TileSet auto& other) { *this = *this & other; }
    void operator|=(const TileSet auto& other) { *this = *this | other; }
    void operator-=(const TileSet auto& other) { *this = *this - other; }

    void clear() {
        *this = BitFormula{[](auto /*index*/) { return BitBlock(); }};
    }

    // Becomes the set of those tiles for whose number `chosen` holds.
    template <typename Chosen>
    void assign_where(const BitGrid& grid, Chosen chosen) {
        clear();
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width();) {
                const WordOf first{grid.spot(x, y)};
                const int room = BitBlock::kWordBits - static_cast<int>(first.bit());
                const int end = std::min(grid.width(), x + room);
                Word bits = 0;
                for (int column = end - 1; column >= x; --column) {
                    bits = 2 * bits + Word{chosen(y * grid.width() + column)};
                }
                words_[first.index()] |= bits << first.bit();
                x = end;
            }
        }
    }

    bool contains(Spot spot) const {
        return ((part(WordOf{spot}) >> WordOf{spot}.bit()) & 1U) != 0;
    }

    // A small block is changed as a whole, since reading it just after a write to one word is slow.
    void add(Spot spot) {
        if (is_small()) [[likely]] {
            small_ = small_ | BitBlock::range(spot, spot);
        } else {
            words_[WordOf{spot}.index()] |= Word{1} << WordOf{spot}.bit();
        }
    }

    void remove(Spot spot) {
        if (is_small()) [[likely]] {
            small_ = small_ & ~BitBlock::range(spot, spot);
        } else {
            words_[WordOf{spot}.index()] &= ~(Word{1} << WordOf{spot}.bit());
        }
    }

    // Adds the row of tiles from `left` to `right`, and the column from `top` to `bottom`.
    void add_cross(const BitGrid& grid, Spot left, Spot right, Spot top, Spot bottom) {
        if (is_small()) [[likely]] {
            small_ = small_ | BitBlock::range(left, right) |
                     (BitBlock::range(top, bottom) & BitBlock::column(grid.x(top), grid.stride()));
        } else {
            add_line(left, right, 1);
            add_line(top, bottom, grid.stride());
        }
    }

    bool empty() const { return !meets(*this); }

    bool meets(const Bitboard& other) const {
        return is_small() ? !(small_ & other.small_).empty() : large_meets(other);
    }

    int count() const;
    bool operator==(const Bitboard& other) const;

    // Visits the tiles that are on both boards, row by row. `visit` may remove the tile that it is
    // given.
    template <typename Visit>
    void for_each_in(const Bitboard& other, Visit visit) const {
        for (int first = 0; first < blocks_ * BitBlock::kWords; first += BitBlock::kWords) {
            // One loop over the whole block is mispredicted less often than one for each word.
            std::array<Word, BitBlock::kWords> bits{};
            unsigned filled = 0;
            for (int word = 0; word < BitBlock::kWords; ++word) {
                bits[word] = words_[first + word] & other.words_[first + word];
                filled |= unsigned{bits[word] != 0} << word;
            }
            while (filled != 0) {
                const int word = std::countr_zero(filled);
                const int bit = std::countr_zero(bits[word]);
                bits[word] &= bits[word] - 1;
                filled &= filled - unsigned{bits[word] == 0};
                visit((first + word) * BitBlock::kWordBits + bit);
            }
        }
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for_each_in(*this, visit);
    }

    // The bits of the 64 spots from `first` on. Those beyond the grid may have any value.
    Word bits_from(Spot first) const {
        const unsigned word = WordOf{first}.index();
        const unsigned bit = WordOf{first}.bit();
        const unsigned next = is_small() ? (word + 1) % BitBlock::kWords : word + 1;
        return (words_[word] >> bit) | (words_[next] << 1U << (kLastBit - bit));
    }

    BitBlock part(OnlyBlock /*only*/) const { return small_; }
    BitBlock part(int block) const { return block_at(block * BitBlock::kWords); }
    Word part(WordOf word) const { return words_[word.index()]; }

    // The board's tiles together with all that are one step from them, which may be on the ring.
    friend auto spread(const Bitboard& board) {
        return BitFormula{[&board](auto index) { return board.spread_block(index); }};
    }

private:
    static constexpr unsigned kLastBit = BitBlock::kWordBits - 1;

    bool is_small() const { return spare_ == nullptr; }

    BitBlock block_at(int word) const { return BitBlock::load(words_ + word); }

    [[gnu::always_inline]] BitBlock spread_block(OnlyBlock /*index*/) const {
        const BitBlock before = small_.words_raised();
        const BitBlock after = small_.words_lowered();
        const Word row = stride_;
        const Word rest = BitBlock::kWordBits - row;
        return small_ | (small_ << 1) | (before >> kLastBit) | (small_ >> 1) | (after << kLastBit) |
               (small_ << row) | (before >> rest) | (small_ >> row) | (after << rest);
    }

    BitBlock spread_block(int block) const {
        const int word = block * BitBlock::kWords;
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

    // The result goes to the spare words, since spread() reads on both sides of each block.
    template <typename Evaluate>
    [[gnu::noinline, gnu::flatten]] void assign_large(BitFormula<Evaluate> formula) {
        const int blocks = blocks_;
        Word* words = spare_;
        for (int block = 0; block < blocks; ++block, words += BitBlock::kWords) {
            formula.part(block).store(words);
        }
        std::swap(words_, spare_);
    }

    void resize(unsigned stride, int blocks);
    void add_line(Spot first, Spot last, int step);
    bool large_meets(const Bitboard& other) const;

    BitBlock small_;
    Word* words_ = nullptr;  // In small_ or in large_.
    Word* spare_ = nullptr;  // In large_, or null.
    unsigned stride_ = 0;
    int blocks_ = 0;
    std::vector<Word> large_;  // With empty margins for spread() to read.
};

}  // namespace tw
