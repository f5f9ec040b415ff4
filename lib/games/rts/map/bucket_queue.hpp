// A priority queue for searches whose costs are small integers that never decrease.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace tw::rts {

template <typename Item>
class BucketQueue {
public:
    // A pushed cost may be at most this much above the cost last popped.
    static constexpr int kWindow = 63;

    BucketQueue() { clear(0); }

    void clear(int lowest_cost) {
        newest_.fill(kNoEntry);
        entries_.clear();
        filled_ = 0;
        cost_ = lowest_cost;
    }

    bool empty() const { return filled_ == 0; }

    // The cost of the entry last popped.
    int cost() const { return cost_; }

    // The cheapest cost in the queue, which must not be empty.
    int next_cost() const { return cost_ + std::countr_zero(std::rotr(filled_, cost_ & kWindow)); }

    void push(const Item& item, int cost) {
        assert(cost >= cost_ && cost <= cost_ + kWindow);
        const int bucket = cost & kWindow;
        entries_.push_back(
            {item, std::exchange(newest_[bucket], static_cast<int>(entries_.size()))});
        filled_ |= std::uint64_t{1} << bucket;
    }

    // Removes the newest of the cheapest entries, which keeps A* on one line when many routes tie.
    Item pop() {
        assert(!empty());
        cost_ = next_cost();
        const int bucket = cost_ & kWindow;
        const Entry& entry = entries_[newest_[bucket]];
        newest_[bucket] = entry.older;
        filled_ ^= std::uint64_t{entry.older == kNoEntry} << bucket;
        return entry.item;
    }

    // Removes all the cheapest entries, and visits them in the order in which pop() would.
    template <typename Visit>
    void pop_all(Visit visit) {
        assert(!empty());
        cost_ = next_cost();
        const int bucket = cost_ & kWindow;
        filled_ ^= std::uint64_t{1} << bucket;
        for (int entry = std::exchange(newest_[bucket], kNoEntry); entry != kNoEntry;
             entry = entries_[entry].older) {
            visit(entries_[entry].item);
        }
    }

private:
    static constexpr int kNoEntry = -1;

    struct Entry {
        Item item;
        int older;  // The previous entry of the same bucket.
    };

    std::vector<Entry> entries_;
    std::array<int, kWindow + 1> newest_{};
    std::uint64_t filled_ = 0;  // A bit for each bucket that holds something.
    int cost_ = 0;
};

}  // namespace tw::rts
