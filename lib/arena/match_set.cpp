#include "arena/match_set.hpp"

#include <algorithm>

namespace tw {

bool MatchSet::insert(std::int64_t match) {
    auto bit = pages_[match / kPageSize][match % kPageSize];
    const bool is_new = !bit;
    bit = true;
    size_ += is_new ? 1 : 0;
    end_ = std::max(end_, match + 1);
    return is_new;
}

bool MatchSet::contains(std::int64_t match) const {
    const auto page = pages_.find(match / kPageSize);
    return page != pages_.end() && page->second[match % kPageSize];
}

std::optional<std::int64_t> MatchSet::first_from(std::int64_t match) const {
    for (auto page = pages_.lower_bound(match / kPageSize); page != pages_.end(); ++page) {
        const std::int64_t base = page->first * kPageSize;
        for (std::int64_t bit = std::max<std::int64_t>(match - base, 0); bit < kPageSize; ++bit) {
            if (page->second[bit]) {
                return base + bit;
            }
        }
    }
    return std::nullopt;
}

std::vector<MatchRange> MatchSet::gaps() const {
    std::vector<MatchRange> ranges;
    std::int64_t expected = 0;
    while (const std::optional<std::int64_t> member = first_from(expected)) {
        if (*member > expected) {
            ranges.push_back({expected, *member - 1});
        }
        expected = *member + 1;
    }
    return ranges;
}

}  // namespace tw
