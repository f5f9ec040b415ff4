// The patterns that each slot may still have, one bit to a pattern, kept consistent with those of
// its neighbours.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "generators/like/patterns.hpp"

namespace tw::like {

// A function that returns false has left a slot with no pattern, and must be followed by undo().
class Domains {
public:
    // The slots are a rectangle of this width, row by row. Each used one may have every pattern,
    // and is due for propagation. The patterns must outlive this.
    Domains(const Patterns& patterns, int width, std::span<const std::uint8_t> is_used);

    template <typename Visit>
    void for_each(int slot, Visit visit) const {
        for (int word = 0; word < words_; ++word) {
            for (Word bits = sets_[offset(slot) + word]; bits != 0; bits &= bits - 1) {
                visit(word * kWordBits + std::countr_zero(bits));
            }
        }
    }

    template <typename Keep>
    bool keep_if(int slot, Keep keep) {
        kept_.assign(words_, 0);
        for_each(slot, [&](int pattern) {
            kept_[pattern / kWordBits] |= Word{keep(pattern)} << (pattern % kWordBits);
        });
        return narrow(slot, kept_.data());
    }

    // Gives the slot the set that it has in `earlier`. This cannot be undone.
    void restore(int slot, const Domains& earlier);

    // Narrows the neighbours of every slot that has changed, until nothing changes. A large set
    // rules out little around it and costs the most to go through, so one with more than `most`
    // patterns is left until it has shrunk.
    bool propagate(int most);

    // Takes back all that was narrowed since the last commit(). Before the first, nothing can be.
    void undo();
    void commit();

private:
    enum class State : std::uint8_t { Unused, Settled, Queued };

    std::size_t offset(int slot) const { return static_cast<std::size_t>(slot) * words_; }
    void enqueue(int slot);
    bool has_more_than(int slot, int most) const;
    void find_support(int slot);
    bool narrow_neighbors(int slot);
    bool narrow(int slot, const Word* allowed);

    const Patterns& patterns_;
    int words_;
    std::array<int, kSides> steps_;  // From a slot to its neighbours, in the order of kSideOffsets.
    std::vector<State> states_;
    std::vector<Word> sets_;
    std::vector<Word> kept_;
    std::vector<Word> supported_;  // The set that was last propagated.
    std::vector<Word> support_;    // What that allows on each side.
    std::vector<int> queue_;
    std::vector<int> round_;  // The part of the queue that is being worked through.
    bool can_undo_ = false;
    std::vector<int> changed_;
    std::vector<Word> old_sets_;  // For each of changed_.
};

}  // namespace tw::like
