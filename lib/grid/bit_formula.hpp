// The operators `&`, `|` and `-` on bitboards. They make a formula, which is worked out in one pass
// when it is assigned to a board: `ring = spread(ring) & unvisited`. A formula refers to its
// boards, so it must not outlive them.
#pragma once

#include <concepts>

#include "grid/bit_block.hpp"
#include "grid/bit_grid.hpp"

namespace tw {

// A part of a board is asked for by the index of a block, or by one of these two.
struct OnlyBlock {};
struct WordOf {
    Spot spot;

    unsigned index() const { return static_cast<unsigned>(spot) / BitBlock::kWordBits; }
    unsigned bit() const { return static_cast<unsigned>(spot) % BitBlock::kWordBits; }
};

template <typename Evaluate>
struct BitFormula {
    Evaluate part;  // Returns that part of the result.

    // This works out only one word. The formula must not have a spread().
    bool contains(Spot spot) const {
        return ((part(WordOf{spot}) >> WordOf{spot}.bit()) & 1U) != 0;
    }
};

template <typename Evaluate>
BitFormula(Evaluate) -> BitFormula<Evaluate>;

// A board or a formula.
template <typename Set>
concept TileSet = requires(const Set& set) {
    { set.part(OnlyBlock()) } -> std::same_as<BitBlock>;
};

class Bitboard;

// What a formula keeps of an operand: a board's address, or a copy of another formula.
template <typename Set>
auto as_operand(const Set& set) {
    if constexpr (std::same_as<Set, Bitboard>) {
        return [&set](auto index) { return set.part(index); };
    } else {
        return set.part;
    }
}

auto combine_sets(const TileSet auto& left, const TileSet auto& right, auto combine) {
    return BitFormula{[first = as_operand(left), second = as_operand(right), combine](auto index) {
        return combine(first(index), second(index));
    }};
}

auto operator&(const TileSet auto& left, const TileSet auto& right) {
    return combine_sets(left, right, [](auto first, auto second) { return first & second; });
}

auto operator|(const TileSet auto& left, const TileSet auto& right) {
    return combine_sets(left, right, [](auto first, auto second) { return first | second; });
}

auto operator-(const TileSet auto& left, const TileSet auto& right) {
    return combine_sets(left, right, [](auto first, auto second) { return first & ~second; });
}

}  // namespace tw
