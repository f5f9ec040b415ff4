// Finds the items of a long list that may touch a window, as each page of a large board must.
// It keeps a box round each block of consecutive items, since those usually lie close together.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/geometry.hpp"

namespace tw {

class BlockIndex {
public:
    // Items are numbered from 0, and bounds(number) gives the box of one.
    template <typename Bounds>
    BlockIndex(int count, Bounds bounds) : count_(count), blocks_(count / kBlockSize + 1) {
        for (int number = 0; number < count; ++number) {
            blocks_[number / kBlockSize].include(bounds(number));
        }
    }

    // Calls visit(number) in order, for all items that touch the window and for some that do not.
    template <typename Visit>
    void for_each_near(const Box& window, Visit visit) const {
        for (int first = 0; first < count_; first += kBlockSize) {
            if (blocks_[first / kBlockSize].touches(window)) {
                for (int number = first; number < std::min(first + kBlockSize, count_); ++number) {
                    visit(number);
                }
            }
        }
    }

private:
    static constexpr int kBlockSize = 32;

    int count_;
    std::vector<Box> blocks_;
};

}  // namespace tw
