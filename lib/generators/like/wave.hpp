// Wave function collapse: chooses a pattern for each slot of a rectangle, so that neighbours agree
// where they overlap.
//
// Slots are decided row by row, and each choice narrows what the slots near it may have. A choice
// that leaves one with nothing is taken back. If a slot has no choice left, the slots around it are
// cleared and decided again, so a large map seldom has to start afresh.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "generators/like/domains.hpp"

namespace tw::like {

// One tile of the pattern in a slot.
struct SlotTile {
    int slot = -1;  // Counted row by row.
    int index = 0;  // In the patterns' window.
};

struct WaveProblem {
    // A tile that must have one of the kinds for which `allowed` is true.
    struct Pin {
        SlotTile tile;
        const std::vector<bool>* allowed;
    };

    // A tile that must have the same kind as the one at `index` in some slot.
    struct Tie {
        int index;
        SlotTile other;
    };

    int width = 0;
    // Which slots need a pattern. Those in the outermost rows and columns must not.
    std::vector<std::uint8_t> is_used;
    std::vector<Pin> pins;               // They are needed only while a Wave is made.
    std::vector<std::vector<Tie>> ties;  // By slot, or empty. Each must be there both ways.
};

// A problem, with its pins and edges propagated once for any number of solutions.
class Wave {
public:
    // The patterns must outlive the wave.
    Wave(const Patterns& patterns, WaveProblem problem);

    // False if it is plain already that there is no solution.
    bool is_possible() const { return is_possible_; }

    // A pattern for each used slot, or nothing if none was found in a reasonable time. Many threads
    // may call it at once.
    std::optional<std::vector<int>> solve(Random& random) const;

private:
    const Patterns& patterns_;
    WaveProblem problem_;
    Domains start_;
    bool is_possible_;
};

}  // namespace tw::like
