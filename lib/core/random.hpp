// Seeded random numbers (SplitMix64), with our own distributions: those of the standard library
// differ between vendors, and a seed must mean the same everywhere.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace tw {

using Seed = std::int64_t;

// A fresh seed from the system, short enough to type.
Seed draw_seed();

// For work that was given no seed: that of the variable TILEWRIGHT_SEED, or else a fresh one.
Seed default_seed();

// Spreads every bit of `value` over the whole result.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

class Random {
public:
    static constexpr int kCertain = 1000;

    // The streams of one seed are independent, so one use of chance cannot disturb another.
    explicit Random(Seed seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(static_cast<std::uint64_t>(seed) + kIncrement) + stream)) {}

    std::uint64_t next() {
        state_ += kIncrement;
        return scramble(state_);
    }

    // From 0 to bound - 1. No result is favoured by more than bound in 2^32.
    int below(int bound) {
        return static_cast<int>(((next() >> kHalf) * static_cast<std::uint64_t>(bound)) >> kHalf);
    }

    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool chance(int thousandths) { return below(kCertain) < thousandths; }

    // One of the items, each as likely. There must be one.
    template <typename Items>
    const auto& pick(const Items& items) {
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
