// Codes literals and matches as deflate blocks (RFC 1951). Finding the matches is up to the caller.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

namespace tw {

class DeflateWriter {
public:
    static constexpr std::size_t kShortestMatch = 3;
    static constexpr std::size_t kLongestMatch = 258;
    static constexpr std::size_t kFarthestMatch = 32'768;

    void add_literal(std::uint8_t byte) { add({byte, kNoDistance, 0}); }

    // Repeats `length` bytes from `distance` bytes back.
    void add_match(std::size_t length, std::size_t distance) {
        assert(length >= kShortestMatch && length <= kLongestMatch);
        assert(distance >= 1 && distance <= kFarthestMatch);
        // Each power of two has two symbols, and the lower bits follow the symbol as they are.
        const auto offset = static_cast<unsigned>(distance - 1);
        const unsigned extra_bits = std::bit_width(offset | 2U) - 2;
        add({static_cast<std::uint16_t>(kFirstMatch + length - kShortestMatch),
             static_cast<std::uint16_t>(2 * extra_bits + (offset >> extra_bits)),
             static_cast<std::uint16_t>(offset & ((1U << extra_bits) - 1))});
    }

    // Returns the blocks. They end on a whole byte and none is marked as the last, so that the
    // results of several writers can be joined.
    std::string finish();

private:
    static constexpr std::size_t kFirstMatch = 256;
    static constexpr std::size_t kValues = 512;
    static constexpr std::uint16_t kNoDistance = 30;
    static constexpr std::size_t kTokensPerBlock = 32'768;

    struct Token {
        std::uint16_t value;  // A byte, or from kFirstMatch on a length.
        std::uint16_t distance_symbol;
        std::uint16_t distance_extra;
    };

    void add(Token token) {
        ++value_counts_[token.value];
        ++distance_counts_[token.distance_symbol];
        tokens_[token_count_++] = token;
        if (token_count_ == kTokensPerBlock) {
            write_block();
        }
    }

    void write_block();

    std::vector<Token> tokens_ = std::vector<Token>(kTokensPerBlock);
    std::size_t token_count_ = 0;
    std::array<std::uint32_t, kValues> value_counts_{};
    std::array<std::uint32_t, kNoDistance + 1> distance_counts_{};
    std::string output_;
};

}  // namespace tw
