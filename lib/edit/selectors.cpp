#include "edit/selectors.hpp"

#include <algorithm>

#include "edit/laying.hpp"
#include "edit/number_range.hpp"
#include "edit/selection.hpp"
#include "edit/spread.hpp"

namespace tw {
namespace {

constexpr NameTable<Point, 4> kEdges = {
    {{"top", {0, -1}}, {"bottom", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}};

template <bool IsInside>
void keep_by_others(SelectorCall& job) {
    const TileMask others = mask_of(job.context.adjacency(), job.others);
    std::erase_if(job.tiles, [&](Tile tile) { return (others[tile] != 0) != IsInside; });
}

void keep_random(SelectorCall& job) {
    std::vector<Tile> tiles = job.context.orbits().one_of_each(job.tiles);
    Random& random = job.context.random();
    const int size = static_cast<int>(tiles.size());
    const int count = NumberRange::amount(job.argument).draw(random, size);
    for (int index = 0; index < count; ++index) {
        std::swap(tiles[index], tiles[random.between(index, size - 1)]);
    }
    tiles.resize(count);
    job.tiles = std::move(tiles);
}

// Takes tiles in random order until no more fit. Their images keep the distance too.
void keep_apart(SelectorCall& job) {
    const std::int64_t steps = checked_integer(job.argument, 1, kMaxBoardLength);
    const Orbits& orbits = job.context.orbits();
    std::vector<Tile> candidates = orbits.one_of_each(std::exchange(job.tiles, {}));
    job.context.random().shuffle(std::span(candidates));
    TileMask is_too_near(job.context.adjacency().size());
    Surroundings surroundings(job.context.adjacency());
    for (const Tile tile : candidates) {
        if (is_too_near[orbits.first(tile)] != 0) {
            continue;
        }
        const std::vector<Tile>& near = surroundings.within({&tile, 1}, steps - 1);
        const auto is_image = [&](Tile other) { return orbits.first(other) == orbits.first(tile); };
        if (std::ranges::count_if(near, is_image) == 1) {
            job.tiles.push_back(tile);
            std::ranges::for_each(near, [&](Tile other) { is_too_near[orbits.first(other)] = 1; });
        }
    }
}

void keep_largest(SelectorCall& job) {
    const auto parts = connected_parts(job.context.adjacency(), job.tiles);
    if (!parts.empty()) {
        job.tiles = *std::ranges::max_element(
            parts, {}, [](const std::vector<Tile>& part) { return part.size(); });
    }
}

void keep_farthest(SelectorCall& job) {
    const Adjacency& board = job.context.adjacency();
    const TileMask over = mask_of(board, std::exchange(job.tiles, {}));
    const std::vector<Tile> order = spread_by_steps(board, job.others, over).order;
    if (!order.empty() && over[order.back()] != 0) {
        job.tiles = {order.back()};
    }
}

template <int Sign>
void keep_extreme(SelectorCall& job) {
    const std::vector<std::int64_t> numbers = numbers_in(job.context.area(), job.argument);
    std::erase_if(job.tiles, [&](Tile tile) { return numbers[tile] == 0; });
    if (!job.tiles.empty()) {
        job.tiles = {
            std::ranges::max(job.tiles, {}, [&](Tile tile) { return Sign * numbers[tile]; })};
    }
}

void add_near(SelectorCall& job) {
    const std::int64_t steps =
        job.argument.empty() ? 1 : checked_integer(job.argument, 0, kMaxBoardLength);
    job.tiles = Surroundings(job.context.adjacency()).within(job.others, steps);
}

void add_beside(SelectorCall& job) {
    const NumberRange wanted = NumberRange::amount(job.argument.empty() ? "1.." : job.argument);
    const Adjacency& board = job.context.adjacency();
    std::vector<std::uint8_t> counts(board.size());
    TileMask is_counted(board.size());
    for (const Tile tile : job.others) {
        if (std::exchange(is_counted[tile], 1) == 0) {
            std::ranges::for_each(board.beside(tile), [&](Tile other) { ++counts[other]; });
        }
    }
    for (Tile tile = 0; tile < board.size(); ++tile) {
        if (wanted.out_of(std::ssize(board.beside(tile))).contains(counts[tile])) {
            job.tiles.push_back(tile);
        }
    }
}

// An edge is the tiles of the rim that are less than a row from the outermost one that way.
void add_edge(SelectorCall& job) {
    constexpr double kDepth = 0.6;
    const Point way = require_named(kEdges, job.argument, "edge").value;
    const Grid& grid = job.context.grid();
    const auto reach = [&](Tile tile) {
        return grid.center(tile).x * way.x + grid.center(tile).y * way.y;
    };
    job.tiles = job.context.adjacency().rim();
    const double farthest = reach(std::ranges::max(job.tiles, {}, reach));
    std::erase_if(job.tiles, [&](Tile tile) { return reach(tile) < farthest - kDepth; });
}

void add_lines(SelectorCall& job) {
    job.tiles = tiles_on_lines(job.context, job.argument);
}

// An infinite board holds only the tiles that are drawn or named, so these would miss some.
template <void (*Add)(SelectorCall&)>
void on_finite_board(SelectorCall& job) {
    if (job.context.area().is_infinite()) {
        fail("near, beside and edge need a board with a rim; use size=N, a box or some rings");
    }
    Add(job);
}

constexpr std::array<Selector, 12> kSelectors = {{
    {"and", " TILES", true, keep_by_others<true>},
    {"not", " TILES", true, keep_by_others<false>},
    {"random", ":AMOUNT", true, keep_random},
    {"apart", ":STEPS", true, keep_apart},
    {"largest", "", true, keep_largest},
    {"farthest", " TILES", true, keep_farthest},
    {"highest", ":LAYER", true, keep_extreme<1>},
    {"lowest", ":LAYER", true, keep_extreme<-1>},
    {"near", "[:STEPS] TILES", false, on_finite_board<add_near>},
    {"beside", "[:AMOUNT] TILES", false, on_finite_board<add_beside>},
    {"edge", ":top|bottom|left|right", false, on_finite_board<add_edge>},
    {"line", ":KIND", false, add_lines},
}};

}  // namespace

std::span<const Selector> selectors() {
    return kSelectors;
}

}  // namespace tw
