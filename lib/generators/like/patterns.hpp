// The small neighbourhoods that occur in an example, and which of them can overlap.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "grid/axes.hpp"
#include "project/area.hpp"

namespace tw::like {

constexpr int kLargestPattern = 5;
constexpr int kMostPatterns = 16'384;
constexpr int kSides = kSideOffsets.size();

// A set of patterns is a row of words, with a bit for each pattern.
using Word = std::uint64_t;
constexpr int kWordBits = 64;

// Tiles of the example that are interchangeable have one kind, counted from 0.
using Kind = std::int32_t;
constexpr Kind kNoKind = -1;

struct PatternOptions {
    int size = 3;        // From 1 to kLargestPattern.
    int turns = 1;       // As Axes::turns takes it.
    bool wraps = false;  // The example's opposite edges are joined.
};

class Patterns {
public:
    // `kinds` has the kind of each of the example's tiles. Fails if the example has no pattern, or
    // too many.
    Patterns(const Area& example, std::span<const Kind> kinds, const PatternOptions& options);

    int count() const { return static_cast<int>(weights_.size()); }
    // The positions of a pattern's tiles, from the point at which it is placed.
    std::span<const Coord> window() const { return window_; }
    // The kind at window()[index].
    Kind kind(int pattern, int index) const { return kinds_[pattern * window_.size() + index]; }
    // How often it occurs in the example.
    int weight(int pattern) const { return weights_[pattern]; }

    // The length of a set of these patterns.
    int words() const { return (count() + kWordBits - 1) / kWordBits; }
    // For each of kSideOffsets, the set of patterns that agree with this one if they are placed one
    // step that way.
    const Word* neighbors(int pattern) const { return &neighbors_[first_word(pattern, 0)]; }

private:
    std::size_t first_word(int pattern, int side) const {
        return (std::size_t{kSides} * pattern + side) * words();
    }
    void match_overlaps(int side);

    std::vector<Coord> window_;
    std::vector<Kind> kinds_;
    std::vector<int> weights_;
    std::vector<Word> neighbors_;
};

}  // namespace tw::like
