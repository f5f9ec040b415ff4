#include "generators/like/patterns.hpp"

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/ranges.hpp"

namespace tw::like {
namespace {

// The rows and columns by which a copy of the example is moved to lie beside it.
Cell wrapping_period(const Area& example, const Axes& axes) {
    const Cell period{example.layout.height, example.grid->size() / example.layout.height};
    if (example.layout.shape != BoardShape::Rectangle) {
        fail("only a rectangle can be wrapped");
    }
    for (const Cell shift : {Cell{period.row, 0}, Cell{0, period.column}}) {
        const auto moved_by = [&](Cell cell) {
            return axes.position({cell.row + shift.row, cell.column + shift.column}) -
                   axes.position(cell);
        };
        if (moved_by({0, 0}) != moved_by({1, 1}) || moved_by({0, 0}) != moved_by({0, 1})) {
            fail("the example's edges do not fit together; give it an even number of {}",
                 shift.row > 0 ? "rows" : "columns");
        }
    }
    return period;
}

// The example's kinds by position. If it wraps, copies of it lie all around.
PositionTable<Kind> kind_table(const Area& example, std::span<const Kind> kinds, const Axes& axes,
                               const PatternOptions& options) {
    const Cell period = options.wraps ? wrapping_period(example, axes) : Cell{};
    const int reach =
        options.wraps ? 1 + 2 * options.size / std::min(period.row, period.column) : 0;
    std::vector<Coord> positions;
    Rect::around({}, reach).for_each([&](Coord copy) {
        for (const Tile tile : example.grid->tiles()) {
            const Cell cell = example.grid->cell(tile).value_or(Cell{});
            positions.push_back(axes.position(
                {cell.row + copy.y * period.row, cell.column + copy.x * period.column}));
        }
    });
    PositionTable<Kind> table(steps_holding(positions), kNoKind);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        table.set(positions[index], kinds[index % kinds.size()]);
    }
    return table;
}

// How often each pattern occurs. Each place is found once, from the tile at the window's first
// position.
std::map<std::vector<Kind>, int> count_patterns(const Area& example, std::span<const Kind> kinds,
                                                std::span<const Coord> window,
                                                const PatternOptions& options) {
    const Axes axes(example.layout.lattice());
    const PositionTable<Kind> table = kind_table(example, kinds, axes, options);
    std::map<std::vector<Kind>, int> counts;
    std::vector<Kind> pattern(window.size());
    for (const LinearMap& turn : axes.turns(options.turns)) {
        for (const Tile tile : example.grid->tiles()) {
            const Coord anchor =
                axes.position(example.grid->cell(tile).value_or(Cell{})) - turn(window.front());
            if (anchor.x % kThirds != 0) {
                continue;
            }
            std::ranges::transform(window, pattern.begin(),
                                   [&](Coord offset) { return table.at(anchor + turn(offset)); });
            if (std::ranges::count(pattern, kNoKind) == 0) {
                ++counts[pattern];
            }
        }
        if (std::ssize(counts) > kMostPatterns) {
            fail(
                "the example has more than {}; use a smaller pattern, fewer turns, or an example "
                "with fewer kinds of tile",
                count_of(kMostPatterns, "pattern"));
        }
    }
    return counts;
}

}  // namespace

Patterns::Patterns(const Area& example, std::span<const Kind> kinds, const PatternOptions& options)
    : window_(Axes(example.layout.lattice()).neighborhood(options.size)) {
    for (const auto& [pattern, occurrences] : count_patterns(example, kinds, window_, options)) {
        kinds_.insert(kinds_.end(), pattern.begin(), pattern.end());
        weights_.push_back(occurrences);
    }
    if (weights_.empty()) {
        fail("the example is too small to hold a pattern {} across",
             count_of(options.size, "tile"));
    }
    neighbors_.resize(first_word(count(), 0));
    for (int side = 0; side < kSides; ++side) {
        match_overlaps(side);
    }
}

void Patterns::match_overlaps(int side) {
    // Each pair is one tile's index in a pattern and in its neighbour.
    std::vector<std::array<int, 2>> shared;
    for (int index = 0; index < std::ssize(window_); ++index) {
        const auto other =
            std::ranges::find(window_, window_[index] - kSideOffsets[side] * kThirds);
        if (other != window_.end()) {
            shared.push_back({index, static_cast<int>(other - window_.begin())});
        }
    }
    const auto shared_part = [&](int pattern, int role) {
        return map_to_vector(shared, [&](const auto& pair) { return kind(pattern, pair[role]); });
    };
    std::map<std::vector<Kind>, std::vector<int>> by_part;
    for (int neighbor = 0; neighbor < count(); ++neighbor) {
        by_part[shared_part(neighbor, 1)].push_back(neighbor);
    }
    for (int pattern = 0; pattern < count(); ++pattern) {
        for (const int neighbor : by_part[shared_part(pattern, 0)]) {
            neighbors_[first_word(pattern, side) + neighbor / kWordBits] |=
                Word{1} << (neighbor % kWordBits);
        }
    }
}

}  // namespace tw::like
