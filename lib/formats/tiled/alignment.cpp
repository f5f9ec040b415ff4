#include "formats/tiled/alignment.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>

#include "core/random.hpp"

namespace tw::tiled {
namespace {

std::int64_t count_equal_cells(const CellValues& before, const CellValues& after, Coord shift) {
    std::int64_t count = 0;
    after.extent.for_each(
        [&](Coord cell) { count += after.at(cell) == before.at(cell - shift) ? 1 : 0; });
    return count;
}

// For the hash of each patch of 5 by 5 cells, its middle, or nothing if it occurs more than once.
std::unordered_map<std::uint64_t, std::optional<Coord>> find_patches(const CellValues& cells) {
    std::unordered_map<std::uint64_t, std::optional<Coord>> patches;
    cells.extent.for_each([&](Coord middle) {
        std::uint64_t hash = 0;
        Rect{middle - Coord{2, 2}, middle + Coord{2, 2}}.for_each(
            [&](Coord cell) { hash = mix_bits(hash + cells.at(cell) + 1); });
        if (const auto [entry, is_new] = patches.try_emplace(hash, middle); !is_new) {
            entry->second.reset();
        }
    });
    return patches;
}

// Each patch that occurs once in both maps votes for a shift. A map may have no such patch, so the
// shifts that keep one of its corners in place are always candidates.
std::vector<Coord> likely_shifts(const CellValues& before, const CellValues& after) {
    constexpr std::size_t kMostCandidates = 16;
    const auto old_patches = find_patches(before);
    std::map<std::pair<int, int>, int> votes;
    for (const auto& [hash, middle] : find_patches(after)) {
        if (const auto old = old_patches.find(hash); middle && old != old_patches.end()) {
            if (const std::optional<Coord> from = old->second) {
                ++votes[{middle->x - from->x, middle->y - from->y}];
            }
        }
    }
    std::vector<std::pair<std::pair<int, int>, int>> ranked(votes.begin(), votes.end());
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return -entry.second; });
    ranked.resize(std::min(ranked.size(), kMostCandidates));
    const Coord low = after.extent.low - before.extent.low;
    const Coord high = after.extent.high - before.extent.high;
    std::vector<Coord> shifts = {low, high, {low.x, high.y}, {high.x, low.y}};
    for (const auto& [shift, count] : ranked) {
        shifts.push_back({shift.first, shift.second});
    }
    return shifts;
}

}  // namespace

Coord shift_between(const CellValues& before, const CellValues& after) {
    const auto score = [&](Coord shift) { return count_equal_cells(before, after, shift); };
    const Coord unmoved = after.extent.low - before.extent.low;
    if (score(unmoved) == after.extent.area()) {
        return unmoved;
    }
    const Coord best = std::ranges::max(likely_shifts(before, after), {}, score);
    const bool is_resized = after.extent.high - before.extent.high != unmoved;
    return is_resized || score(best) == after.extent.area() ? best : unmoved;
}

}  // namespace tw::tiled
