// The steps that work out a whole layer: noise, distance, regions and smooth; and drop.

#include <algorithm>

#include "core/noise.hpp"
#include "edit/steps/clauses.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

constexpr int kPercent = 100;

// For each tile, how far the noise sinks: by `falloff` percent of its range at the rim, and not at
// all in the middle.
std::vector<std::int64_t> falloff_depths(const Adjacency& board, int falloff) {
    std::vector<std::int64_t> depths(board.size());
    if (falloff > 0) {
        const Spread inwards = spread_by_steps(board, board.rim(), TileMask(board.size(), 1));
        const std::int64_t deepest = inwards.costs[inwards.order.back()] + 1;
        for (const Tile tile : inwards.order) {
            const std::int64_t out = deepest - inwards.costs[tile];
            depths[tile] = Noise::kAmplitude * falloff / kPercent * out * out / (deepest * deepest);
        }
    }
    return depths;
}

// Each region takes a random tile of its border at a time, which makes the borders ragged.
void grow_regions(EditContext& context, Pen& pen, std::vector<Tile> border, const TileMask& over) {
    const Adjacency& board = context.adjacency();
    Random& random = context.random();
    for (int index = 0; index < std::ssize(border); ++index) {
        pen.put(border[index], pen.number_code(index + 1));
    }
    while (!border.empty()) {
        std::swap(border[random.below(static_cast<int>(border.size()))], border.back());
        const Tile tile = border.back();
        border.pop_back();
        for (const Tile other : board.beside(tile)) {
            if (over[other] != 0 && pen.layer().code(other) == Layer::kNone) {
                pen.put(other, pen.layer().code(tile));
                border.push_back(other);
            }
        }
    }
}

// The commonest value on a tile and those around it. A tie leaves the tile its own. `votes` is all
// zeros before and after.
Layer::Code majority(std::span<const Layer::Code> codes, Tile tile, std::span<const Tile> around,
                     std::vector<int>& votes) {
    Layer::Code best = codes[tile];
    votes[best] = 1;
    for (const Tile other : around) {
        ++votes[codes[other]];
    }
    int most = std::exchange(votes[best], 0);
    for (const Tile other : around) {
        if (const int count = std::exchange(votes[codes[other]], 0); count > most) {
            most = count;
            best = codes[other];
        }
    }
    return best;
}

}  // namespace

// The values are ranks, so that a threshold is a share of the tiles on every seed.
void noise_step(EditContext& context, const Step& step) {
    constexpr int kUsualSize = 8;
    const std::vector<Tile> tiles = context.images(select_tiles(context, step.words_from(1)));
    const Adjacency& board = context.adjacency();
    const Orbits& orbits = context.orbits();
    const std::int64_t size =
        step.statement.integer_setting("size", 1, kMaxBoardLength, kUsualSize);
    const Noise noise(context.random(), size * Adjacency::kUnit,
                      std::max<std::int64_t>(size / 8, 2) * Adjacency::kUnit);
    const std::vector<std::int64_t> depths =
        falloff_depths(board, step.statement.integer_setting("falloff", 0, 10 * kPercent, 0));
    std::vector<std::pair<std::int64_t, Tile>> levels;
    for (const Tile tile : tiles) {
        std::int64_t level = 0;
        for (const Tile image : orbits.of(tile)) {
            level += noise.at(board.position(image).x, board.position(image).y) - depths[image];
        }
        levels.emplace_back(level, orbits.first(tile));
    }
    std::ranges::sort(levels);
    Pen pen(context, step.word(0));
    for (std::int64_t rank = 0; rank < std::ssize(levels); ++rank) {
        pen.put(levels[rank].second, pen.number_code(1 + rank * kPercent / std::ssize(levels)));
    }
}

void distance_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(1), {"from", "over"});
    const std::vector<Tile> sources = context.images(clauses.tiles("from"));
    const Spread found = spread_by_steps(context.adjacency(), sources, clauses.over());
    Pen pen(context, step.word(0));
    pen.layer().clear();
    // The nearest tiles are written last, so a tile and its images get the least of their
    // distances.
    for (auto tile = found.order.rbegin(); tile != found.order.rend(); ++tile) {
        pen.put(*tile, pen.number_code(found.costs[*tile] + 1));
    }
}

void regions_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(1), {Clauses::kFirst, "from"});
    const std::vector<Tile> tiles = context.images(clauses.tiles(Clauses::kFirst));
    const std::vector<Tile> seeds =
        clauses.has("from") ? clauses.tiles("from") : std::vector<Tile>();
    Pen pen(context, step.word(0));
    pen.layer().clear();
    if (clauses.has("from")) {
        grow_regions(context, pen, context.orbits().one_of_each(seeds),
                     mask_of(context.adjacency(), tiles));
        return;
    }
    int count = 0;
    for (const std::vector<Tile>& part : connected_parts(context.adjacency(), tiles)) {
        if (pen.layer().code(part.front()) == Layer::kNone) {
            pen.put(part, pen.number_code(++count));
        }
    }
}

void smooth_step(EditContext& context, const Step& step) {
    constexpr int kMostRounds = 100;
    const std::vector<Tile> tiles =
        context.orbits().one_of_each(select_tiles(context, step.words_from(0)));
    const Adjacency& board = context.adjacency();
    const Pen pen(context, step, kTerrainLayer);
    std::vector<int> votes(pen.layer().values().size());
    for (int left = step.statement.integer_setting("rounds", 0, kMostRounds, 1); left > 0; --left) {
        const std::vector before(pen.layer().codes().begin(), pen.layer().codes().end());
        for (const Tile tile : tiles) {
            pen.put(tile, majority(before, tile, board.around(tile), votes));
        }
    }
}

void drop_step(EditContext& context, const Step& step) {
    std::deque<Layer>& layers = context.area().layers;
    for (const std::string& typed : step.words_from(0)) {
        const std::string name = existing_layer(context.area(), typed).name();
        if (name == kTerrainLayer) {
            fail("every map has terrain; to blank it, use brush blank all");
        }
        std::erase_if(layers, [&](const Layer& layer) { return layer.name() == name; });
    }
}

}  // namespace tw
