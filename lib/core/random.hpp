// Seeded random numbers (SplitMix64), with our own distributions: those of the standard library
// differ between vendors, and a seed must mean the same everywhere.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

namespace tw {

using Seed = std::int64_t;

// A fresh seed from the system, short enough to type.
Seed random_seed();

// The seed for work that was given none: the variable TILEWRIGHT_SEED, or else a fresh one.
Seed default_seed();

// Spreads every bit of `value` over the whole result.
constexpr std::uint64_t mix_bits(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

class Random {
public:
    // Probabilities are in thousandths, so this is a probability of 1.
    static constexpr int kCertain = 1000;

    // The streams of one seed are independent, so one use of chance cannot disturb another.
    explicit Random(Seed seed, std::uint64_t stream = 0)
        : state_(mix_bits(mix_bits(static_cast<std::uint64_t>(seed) + kIncrement) + stream)) {}

    std::uint64_t next() {
        state_ += kIncrement;
        return mix_bits(state_);
    }

    // A number from 0 to bound - 1, or 0 if `bound` is 0. The bias is at most bound in 2^32.
    int below(int bound) {
        assert(bound >= 0);
        return static_cast<int>(((next() >> kHalf) * static_cast<std::uint64_t>(bound)) >> kHalf);
    }

    // Both ends are included.
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool chance(int thousandths) { return below(kCertain) < thousandths; }

    // One of the items, each as likely. There must be one.
    template <typename Items>
    const auto& pick(const Items& items) {
        assert(items.size() > 0);
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename Item>
    void shuffle(std::span<Item> items) {
        for (auto left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    friend class Archive;

    static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15U;
    static constexpr unsigned kHalf = 32;

    std::uint64_t state_;
};

}  // namespace tw
