// A priority queue for searches whose costs are small integers that never decrease.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "grid/plane.hpp"

namespace tw::rts {

class BucketQueue {
public:
    // A pushed cost may be at most this much above the cost last popped.
    static constexpr int kWindow = 63;

    void clear(int lowest_cost) {
        entries_.clear();
        filled_ = 0;
        cost_ = lowest_cost;
    }

    bool empty() const { return filled_ == 0; }

    // The cost of the entry last popped.
    int cost() const { return cost_; }

    // The cheapest cost in the queue, which must not be empty.
    int next_cost() const { return cost_ + std::countr_zero(std::rotr(filled_, cost_ & kWindow)); }

    void push(PlaneIndex index, int cost) {
        assert(cost >= cost_ && cost <= cost_ + kWindow);
        const int bucket = cost & kWindow;
        const std::uint64_t bit = std::uint64_t{1} << bucket;
        entries_.push_back({index, (filled_ & bit) != 0 ? newest_[bucket] : kNoEntry});
        newest_[bucket] = static_cast<int>(entries_.size()) - 1;
        filled_ |= bit;
    }

    // Removes the newest of the cheapest entries, which keeps A* on one line when many routes tie.
    PlaneIndex pop() {
        assert(!empty());
        cost_ = next_cost();
        const int bucket = cost_ & kWindow;
        const Entry entry = entries_[newest_[bucket]];
        newest_[bucket] = entry.older;
        filled_ ^= (entry.older == kNoEntry ? std::uint64_t{1} : 0) << bucket;
        return entry.index;
    }

private:
    static constexpr int kNoEntry = -1;

    struct Entry {
        PlaneIndex index;
        int older;  // The previous entry of the same bucket.
    };

    std::vector<Entry> entries_;
    std::array<int, kWindow + 1> newest_{};
    std::uint64_t filled_ = 0;  // A bit for each bucket that holds something.
    int cost_ = 0;
};

}  // namespace tw::rts
