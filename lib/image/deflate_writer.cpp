#include "image/deflate_writer.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <queue>
#include <span>
#include <string_view>
#include <utility>

#include <endian.h>

namespace tw {
namespace {

constexpr unsigned kByteBits = 8;
constexpr unsigned kLongestCode = 15;
constexpr unsigned kEndOfBlock = 256;
constexpr unsigned kFirstLengthSymbol = 257;
constexpr unsigned kLiteralAndLengthSymbols = 286;

// Bits as they are sent, the lowest first.
struct BitString {
    std::uint64_t value = 0;
    unsigned count = 0;

    BitString then(BitString next) const {
        return {value | next.value << count, count + next.count};
    }
};

class BitWriter {
public:
    // There must be room for a whole word beyond all that is written.
    explicit BitWriter(char* start) : next_(start) {}

    // Takes at most 56 bits.
    void write(BitString bits) {
        pending_ = pending_.then(bits);
        const std::uint64_t word = htole64(pending_.value);
        std::memcpy(next_, &word, sizeof word);
        const unsigned bytes = pending_.count / kByteBits;
        next_ += bytes;
        pending_ = {pending_.value >> bytes * kByteBits, pending_.count % kByteBits};
    }

    void pad_to_byte() { write({0, (kByteBits - pending_.count) % kByteBits}); }
    const char* end() const { return next_; }

private:
    char* next_;
    BitString pending_;
};

// Returns the depth of each symbol in a Huffman tree, or 0 if its count is 0.
std::vector<unsigned> huffman_depths(std::span<const std::uint32_t> counts) {
    using Node = std::pair<std::uint32_t, std::size_t>;  // Its count and its number.
    std::priority_queue<Node, std::vector<Node>, std::greater<>> roots;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] > 0) {
            roots.emplace(counts[symbol], symbol);
        }
    }
    std::vector<std::size_t> parents(counts.size());  // 0 for none.
    while (roots.size() > 1) {
        Node joined{0, parents.size()};
        for (int child = 0; child < 2; ++child, roots.pop()) {
            joined.first += roots.top().first;
            parents[roots.top().second] = joined.second;
        }
        parents.push_back(0);
        roots.push(joined);
    }
    std::vector<unsigned> depths(parents.size());
    for (std::size_t node = parents.size(); node-- > 0;) {
        depths[node] = parents[node] == 0 ? 0 : depths[parents[node]] + 1;
    }
    depths.resize(counts.size());
    return depths;
}

// A Huffman code is sent from its highest bit.
BitString reversed(unsigned code, unsigned length) {
    BitString bits;
    while (length-- > 0) {
        bits = bits.then({code >> length & 1U, 1});
    }
    return bits;
}

// Returns the canonical Huffman code of each symbol.
std::vector<BitString> huffman_codes(std::vector<std::uint32_t> counts) {
    // A tree needs two leaves.
    counts[0] += 1;
    counts[1] += 1;
    std::vector<unsigned> lengths = huffman_depths(counts);
    // Counts that differ less give a shallower tree.
    while (std::ranges::max(lengths) > kLongestCode) {
        for (std::uint32_t& count : counts) {
            count = (count + 1) / 2;
        }
        lengths = huffman_depths(counts);
    }
    std::vector<BitString> codes(counts.size());
    unsigned next = 0;
    for (unsigned length = 1; length <= kLongestCode; ++length, next *= 2) {
        for (std::size_t symbol = 0; symbol < codes.size(); ++symbol) {
            if (lengths[symbol] == length) {
                codes[symbol] = reversed(next++, length);
            }
        }
    }
    return codes;
}

// Returns the symbol of a literal or a length, and the extra bits that follow it.
std::pair<unsigned, BitString> symbol_of(unsigned value) {
    if (value < kEndOfBlock) {
        return {value, {}};
    }
    const unsigned excess = value - kEndOfBlock;
    if (excess == DeflateWriter::kLongestMatch - DeflateWriter::kShortestMatch) {
        return {kLiteralAndLengthSymbols - 1, {}};
    }
    // Each power of two has four symbols.
    const unsigned extra_bits = std::bit_width(excess | 4U) - 3;
    return {kFirstLengthSymbol + 4 * extra_bits + (excess >> extra_bits),
            {excess & ((1U << extra_bits) - 1), extra_bits}};
}

// Every code length is sent in four bits. Coding those in turn would save only 100 bytes a block.
void write_block_header(std::span<const BitString> codes, std::span<const BitString> distance_codes,
                        BitWriter& writer) {
    constexpr BitString kDynamicBlock{0b100, 3};
    constexpr unsigned kSymbolCountBits = 5;
    constexpr unsigned kLengthSymbols = 19;
    constexpr unsigned kRepeatSymbols = 3;  // These come first, and are not used.
    writer.write(kDynamicBlock.then({codes.size() - kFirstLengthSymbol, kSymbolCountBits})
                     .then({distance_codes.size() - 1, kSymbolCountBits})
                     .then({kLengthSymbols - 4, 4}));
    for (unsigned index = 0; index < kLengthSymbols; ++index) {
        writer.write({index < kRepeatSymbols ? 0U : 4U, 3});
    }
    for (const auto& alphabet : {codes, distance_codes}) {
        for (const BitString& code : alphabet) {
            writer.write(reversed(code.count, 4));
        }
    }
}

// An empty stored block is the only way to reach a whole byte.
void write_padding(BitWriter& writer) {
    constexpr BitString kStoredBlock{0, 3};
    constexpr BitString kZeroAndItsComplement{0xffff0000, 32};
    writer.write(kStoredBlock);
    writer.pad_to_byte();
    writer.write(kZeroAndItsComplement);
}

}  // namespace

void DeflateWriter::write_block() {
    constexpr std::size_t kMostTokenBytes = 6;
    constexpr std::size_t kMostOtherBytes = 256;
    std::vector<std::uint32_t> counts(kLiteralAndLengthSymbols);
    counts[kEndOfBlock] = 1;
    for (unsigned value = 0; value < kValues; ++value) {
        counts[symbol_of(value).first] += value_counts_[value];
    }
    const std::vector<BitString> codes = huffman_codes(std::move(counts));
    std::vector<BitString> distance_codes =
        huffman_codes({distance_counts_.begin(), distance_counts_.begin() + kNoDistance});

    const std::size_t start = output_.size();
    output_.resize(start + token_count_ * kMostTokenBytes + kMostOtherBytes);
    BitWriter writer(&output_[start]);
    write_block_header(codes, distance_codes, writer);

    // With these tables, literals and matches are written alike and without a branch.
    std::array<BitString, kValues> value_bits;
    for (unsigned value = 0; value < kValues; ++value) {
        const auto [symbol, extra] = symbol_of(value);
        value_bits[value] = codes[symbol].then(extra);
    }
    std::array<unsigned, kNoDistance + 1> extra_bits{};
    for (unsigned symbol = 2; symbol < kNoDistance; ++symbol) {
        extra_bits[symbol] = symbol / 2 - 1;
    }
    distance_codes.emplace_back();
    for (const Token& token : std::span(tokens_).first(token_count_)) {
        writer.write(value_bits[token.value]
                         .then(distance_codes[token.distance_symbol])
                         .then({token.distance_extra, extra_bits[token.distance_symbol]}));
    }
    writer.write(codes[kEndOfBlock]);
    write_padding(writer);

    output_.resize(writer.end() - output_.data());
    token_count_ = 0;
    value_counts_ = {};
    distance_counts_ = {};
}

std::string DeflateWriter::finish() {
    if (token_count_ > 0) {
        write_block();
    }
    return std::move(output_);
}

}  // namespace tw
