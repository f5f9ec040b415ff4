// Many sets of the numbers up to a bound, stored as rows of bits in one allocation.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tw::nodeworld {

class NumberSets {
public:
    NumberSets(int sets, int bound)
        : words_(bound / kBits + 1), bits_(static_cast<std::size_t>(sets) * words_) {}

    void insert(int set, int number) { word(set, number) |= bit(number); }
    void erase(int set, int number) { word(set, number) &= ~bit(number); }

    // Visits the set's numbers in ascending order while `visit` returns true. It may change other
    // sets, but not add to this one.
    template <typename Visit>
    void visit_while(int set, const Visit& visit) const {
        for (int index = 0; index < words_; ++index) {
            for (std::uint64_t left = bits_[set * words_ + index]; left != 0; left &= left - 1) {
                if (!visit(index * kBits + std::countr_zero(left))) {
                    return;
                }
            }
        }
    }

private:
    static constexpr int kBits = 64;

    static std::uint64_t bit(unsigned number) { return std::uint64_t{1} << (number % kBits); }
    std::uint64_t& word(int set, unsigned number) { return bits_[set * words_ + number / kBits]; }

    int words_;
    std::vector<std::uint64_t> bits_;
};

}  // namespace tw::nodeworld
