#include "generators/like/domains.hpp"

#include <algorithm>

namespace tw::like {

Domains::Domains(const Patterns& patterns, int width, std::span<const std::uint8_t> is_used)
    : patterns_(patterns),
      words_(patterns.words()),
      steps_{1, width, -1, -width},
      states_(is_used.size()),
      supported_(words_),
      support_(offset(kSides)) {
    constexpr std::int64_t kMostWords = std::int64_t{1} << 27;
    if (std::ssize(states_) * words_ > kMostWords) {
        fail("the example has {}, too many for a map of this size",
             count_of(patterns.count(), "pattern"));
    }
    sets_.assign(states_.size() * words_, ~Word{0});
    for (int slot = 0; slot < std::ssize(states_); ++slot) {
        sets_[offset(slot + 1) - 1] >>= words_ * kWordBits - patterns.count();
        states_[slot] = is_used[slot] != 0 ? State::Settled : State::Unused;
        enqueue(slot);
    }
}

void Domains::restore(int slot, const Domains& earlier) {
    if (states_[slot] != State::Unused) {
        std::copy_n(&earlier.sets_[offset(slot)], words_, &sets_[offset(slot)]);
        enqueue(slot);
        for (const int step : steps_) {
            enqueue(slot + step);
        }
    }
}

bool Domains::propagate(int most) {
    while (!queue_.empty()) {
        std::swap(queue_, round_);
        queue_.clear();
        for (const int slot : round_) {
            states_[slot] = State::Settled;
            if (!has_more_than(slot, most) && !narrow_neighbors(slot)) {
                return false;
            }
        }
    }
    return true;
}

void Domains::undo() {
    for (int change = static_cast<int>(changed_.size()) - 1; change >= 0; --change) {
        std::copy_n(&old_sets_[offset(change)], words_, &sets_[offset(changed_[change])]);
        states_[changed_[change]] = State::Settled;
    }
    queue_.clear();
    commit();
}

void Domains::commit() {
    can_undo_ = true;
    changed_.clear();
    old_sets_.clear();
}

void Domains::enqueue(int slot) {
    if (states_[slot] == State::Settled) {
        states_[slot] = State::Queued;
        queue_.push_back(slot);
    }
}

bool Domains::has_more_than(int slot, int most) const {
    for (const Word word : std::span(&sets_[offset(slot)], words_)) {
        for (Word bits = word; bits != 0; bits &= bits - 1) {
            if (--most < 0) {
                return true;
            }
        }
    }
    return false;
}

void Domains::find_support(int slot) {
    // Far from any decision, one slot after another has the same large set.
    const std::span<const Word> set(&sets_[offset(slot)], words_);
    if (std::ranges::mismatch(set, supported_).in1 == set.end()) {
        return;
    }
    std::ranges::copy(set, supported_.begin());
    std::ranges::fill(support_, 0);
    for_each(slot, [this](int pattern) {
        std::transform(support_.begin(), support_.end(), patterns_.neighbors(pattern),
                       support_.begin(), std::bit_or());
    });
}

bool Domains::narrow_neighbors(int slot) {
    find_support(slot);
    for (int side = 0; side < kSides; ++side) {
        const int other = slot + steps_[side];
        if (states_[other] != State::Unused && !narrow(other, &support_[offset(side)])) {
            return false;
        }
    }
    return true;
}

bool Domains::narrow(int slot, const Word* allowed) {
    const std::span<Word> set(&sets_[offset(slot)], words_);
    if (std::equal(set.begin(), set.end(), allowed,
                   [](Word bits, Word mask) { return (bits & ~mask) == 0; })) {
        return true;
    }
    if (can_undo_) {
        changed_.push_back(slot);
        std::ranges::copy(set, std::back_inserter(old_sets_));
    }
    Word left = 0;
    for (Word& word : set) {
        left |= word &= *allowed++;
    }
    enqueue(slot);
    return left != 0;
}

}  // namespace tw::like
