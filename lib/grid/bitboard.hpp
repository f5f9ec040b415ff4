// Sets of tiles on a rectangle of squares, one bit to a tile, for the hot paths of games.
//
// A ring of unused places surrounds the rectangle, so a step off the edge needs no check and never
// wraps into another row. Boards are sized once; no operation on them allocates.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace tw {

enum class Direction : std::uint8_t { Up, Right, Down, Left, None };

constexpr std::array<Direction, 4> kDirections = {Direction::Up, Direction::Right, Direction::Down,
                                                  Direction::Left};

constexpr Direction opposite(Direction direction) {
    return direction == Direction::None ? direction
                                        : static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

// A tile's place in a bitboard.
using Spot = std::int32_t;
constexpr Spot kNowhere = -1;

class BitGrid {
public:
    BitGrid(int width, int height)
        : width_(width), height_(height), steps_{-stride(), 1, stride(), -1, 0} {}

    int width() const { return width_; }
    int height() const { return height_; }
    int stride() const { return width_ + 1; }
    int spot_count() const { return stride() * (height_ + 2); }

    Spot spot(int x, int y) const { return (y + 1) * stride() + x; }
    int x(Spot spot) const { return spot % stride(); }
    int y(Spot spot) const { return spot / stride() - 1; }

    Spot next(Spot spot, Direction way, int steps = 1) const {
        return spot + steps * steps_[static_cast<int>(way)];
    }

    // In steps, with nothing in the way.
    int distance(Spot from, Spot to) const {
        return std::abs(x(from) - x(to)) + std::abs(y(from) - y(to));
    }

private:
    int width_;
    int height_;
    std::array<int, kDirections.size() + 1> steps_;
};

// Boards that meet in one operation must come from the same BitGrid.
class Bitboard {
public:
    using Word = std::uint64_t;
    static constexpr unsigned kWordBits = 64;

    explicit Bitboard(const BitGrid& grid)
        : size_(index_of(grid.spot_count() - 1) + 1),
          row_words_(index_of(grid.stride())),
          row_bits_(grid.stride() % kWordBits),
          storage_(size_ + 2 * guard()) {}

    bool contains(Spot spot) const { return (word(index_of(spot)) & bit_of(spot)) != 0; }
    void add(Spot spot) { words()[index_of(spot)] |= bit_of(spot); }
    void remove(Spot spot) { words()[index_of(spot)] &= ~bit_of(spot); }

    // Sets every word to formula(index), and says whether any tile is left. One call can combine
    // several boards in a single pass.
    template <typename Formula>
    bool assign(Formula formula) {
        Word any = 0;
        Word* const target = words();
        for (int index = 0; index < size_; ++index) {
            target[index] = formula(index);
            any |= target[index];
        }
        return any != 0;
    }

    void clear() {
        assign([](int /*index*/) { return Word{0}; });
    }

    void add(const Bitboard& other) {
        assign([&](int index) { return word(index) | other.word(index); });
    }

    void remove(const Bitboard& other) {
        assign([&](int index) { return word(index) & ~other.word(index); });
    }

    Word word(int index) const { return storage_[guard() + index]; }

    // A word of this board together with all tiles one step from it.
    Word spread(int index) const {
        const Word* const here = &storage_[guard() + index];
        const Word* const above = here - row_words_;
        const Word* const below = here + row_words_;
        // Shifting twice keeps the count below 64 when a row is a whole number of words.
        const unsigned rest = kWordBits - 1 - row_bits_;
        return here[0] | (here[0] << 1U) | (here[-1] >> (kWordBits - 1)) | (here[0] >> 1U) |
               (here[1] << (kWordBits - 1)) | (above[0] << row_bits_) | (above[-1] >> 1U >> rest) |
               (below[0] >> row_bits_) | (below[1] << 1U << rest);
    }

    // Visits the tiles that are on both boards. `visit` may remove the tile that it is given.
    template <typename Visit>
    void for_each_in(const Bitboard& other, Visit visit) const {
        for (int index = 0; index < size_; ++index) {
            for (Word bits = word(index) & other.word(index); bits != 0; bits &= bits - 1) {
                visit(static_cast<Spot>(index * kWordBits + std::countr_zero(bits)));
            }
        }
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for_each_in(*this, visit);
    }

    bool empty() const {
        Word any = 0;
        for (int index = 0; index < size_; ++index) {
            any |= word(index);
        }
        return any == 0;
    }

    int count() const {
        int total = 0;
        for (int index = 0; index < size_; ++index) {
            total += std::popcount(word(index));
        }
        return total;
    }

    bool operator==(const Bitboard&) const = default;

private:
    static int index_of(Spot spot) {
        return static_cast<int>(static_cast<unsigned>(spot) / kWordBits);
    }
    static Word bit_of(Spot spot) { return Word{1} << (static_cast<unsigned>(spot) % kWordBits); }
    Word* words() { return &storage_[guard()]; }

    // Empty words at both ends let spread() read past them.
    int guard() const { return row_words_ + 1; }

    int size_;
    int row_words_;
    unsigned row_bits_;
    std::vector<Word> storage_;
};

}  // namespace tw
