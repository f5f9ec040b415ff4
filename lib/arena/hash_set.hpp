// A set of well-mixed 64-bit hashes in one flat array. With millions, std::unordered_set takes
// longer than parsing the results that they stand for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tw {

class HashSet {
public:
    // Returns false if the hash was already in the set.
    bool insert(std::uint64_t hash) {
        if (2 * size_ >= slots_.size()) {
            grow();
        }
        hash = std::max(hash, kEmpty + 1);
        const bool is_new = std::exchange(slot_for(hash), hash) == kEmpty;
        size_ += is_new ? 1 : 0;
        return is_new;
    }

private:
    static constexpr std::uint64_t kEmpty = 0;

    std::uint64_t& slot_for(std::uint64_t hash) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = hash & mask;
        while (slots_[index] != kEmpty && slots_[index] != hash) {
            index = (index + 1) & mask;
        }
        return slots_[index];
    }

    void grow() {
        for (const std::uint64_t hash :
             std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size(), kEmpty))) {
            if (hash != kEmpty) {
                slot_for(hash) = hash;
            }
        }
    }

    std::vector<std::uint64_t> slots_{kEmpty};  // A power of two of them, at most half full.
    std::size_t size_ = 0;
};

}  // namespace tw
