// A set of match numbers, which takes one bit for each.
#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace tw {

struct MatchRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    std::int64_t size() const { return last - first + 1; }
    bool contains(std::int64_t match) const { return match >= first && match <= last; }
    bool operator==(const MatchRange&) const = default;
};

class MatchSet {
public:
    // Returns false if the match was already in the set.
    bool insert(std::int64_t match);

    bool contains(std::int64_t match) const;
    std::int64_t size() const { return size_; }

    // One more than the highest member, or 0 if there is none.
    std::int64_t end() const { return end_; }

    // The lowest member that is not below `match`.
    std::optional<std::int64_t> first_from(std::int64_t match) const;

    // The ranges of numbers that are missing below the highest member.
    std::vector<MatchRange> gaps() const;

private:
    static constexpr std::int64_t kPageSize = 4096;

    std::map<std::int64_t, std::bitset<kPageSize>> pages_;
    std::int64_t size_ = 0;
    std::int64_t end_ = 0;
};

}  // namespace tw
