// The steps that find ways, and lay them as terrain or as lines: connect and route.

#include <algorithm>

#include "edit/laying.hpp"
#include "edit/number_range.hpp"
#include "edit/steps/clauses.hpp"
#include "edit/steps/network.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

NetworkOptions network_options(EditContext& context, const Step& step, TileMask over) {
    constexpr std::int64_t kHighestPrice = 1'000'000;
    NetworkOptions options{std::move(over), {}, step.statement.integer_setting("loops", 0, 100, 0)};
    if (const std::optional<std::string> layer = step.statement.setting("cost")) {
        options.prices = numbers_in(context.area(), *layer);
        for (std::int64_t& price : options.prices) {
            if (price < 0 || price > kHighestPrice) {
                fail("costs are from 1 to {}, but the layer {} has {}", kHighestPrice,
                     quote(*layer), price);
            }
            price = std::max<std::int64_t>(price, 1);
        }
    }
    return options;
}

// A terrain goes on all but the two ends of each way.
void lay_ways(EditContext& context, const std::string& what,
              std::span<const std::vector<Tile>> ways) {
    if (names_line(context, what)) {
        for (const std::vector<Tile>& way : ways) {
            lay_through(context, what, way);
        }
        return;
    }
    const Pen pen(context, kTerrainLayer);
    const Layer::Code code = pen.code(what);
    for (const std::span<const Tile> way : ways) {
        if (way.size() > 2) {
            pen.put(way.subspan(1, way.size() - 2), code);
        }
    }
}

// Lets each tile drain to any lower neighbour that drains already, and not always to the lowest,
// which would make rivers straight.
void meander(EditContext& context, Spread& found, const TileMask& over,
             std::span<const std::int64_t> heights) {
    const Adjacency& board = context.adjacency();
    TileMask drains(board.size());
    std::vector<Tile> lower;
    for (const Tile tile : found.order) {
        Tile& next = found.parents[tile];
        if (next != kNoTile && found.parents[next] != kNoTile) {
            lower.clear();
            std::ranges::copy_if(board.beside(tile), std::back_inserter(lower), [&](Tile other) {
                return other == next || (drains[other] != 0 && heights[other] < heights[tile]);
            });
            next = context.random().pick(lower);
        }
        drains[tile] = over[tile] != kEndOnly ? 1 : 0;
    }
}

// Lowers whatever a way would have to climb, as a river cuts a gorge.
void cut_gorges(EditContext& context, const std::string& layer, std::vector<std::int64_t> heights,
                std::span<const std::vector<Tile>> ways) {
    const Orbits& orbits = context.orbits();
    Pen pen(context, layer);
    for (bool is_done = false; !std::exchange(is_done, true);) {
        for (const std::vector<Tile>& way : ways) {
            for (std::size_t place = 1; place < way.size(); ++place) {
                const std::int64_t above = heights[orbits.first(way[place - 1])];
                if (std::int64_t& height = heights[orbits.first(way[place])]; height > above) {
                    height = above;
                    pen.put(way[place], pen.number_code(above));
                    is_done = false;
                }
            }
        }
    }
}

}  // namespace

void connect_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(1), {Clauses::kFirst, "over"});
    const std::vector<Tile> tiles = context.images(clauses.tiles(Clauses::kFirst));
    std::vector<std::vector<Tile>> parts;
    if (names_line(context, step.word(0))) {
        std::ranges::for_each(tiles, [&](Tile tile) { parts.push_back({tile}); });
    } else {
        parts = connected_parts(context.adjacency(), tiles);
    }
    lay_ways(context, step.word(0),
             joining_ways(context, parts, network_options(context, step, clauses.over())));
}

void route_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(1), {"from", "to", "over"});
    const std::vector<Tile> sources = context.orbits().one_of_each(clauses.tiles("from"));
    const std::vector<Tile> targets = context.images(clauses.tiles("to"));
    const NetworkOptions options =
        network_options(context, step, with_ends(clauses.over(), sources));
    const std::optional<std::string> down = step.statement.setting("down");
    if (down && !options.prices.empty()) {
        fail("cost= and down= exclude each other; give one");
    }
    const std::vector<std::int64_t> heights =
        down ? numbers_in(context.area(), *down) : std::vector<std::int64_t>();
    Spread found = down ? spread_by_height(context.adjacency(), targets, options.over, heights)
                        : spread_over(context.adjacency(), targets, options);
    if (down) {
        meander(context, found, options.over, heights);
    }
    std::vector<std::vector<Tile>> ways;
    for (const Tile source : sources) {
        if (ways.emplace_back(found.way_back(source)).empty()) {
            throw Rejection(
                fmt::format("there is no way from {}", context.grid().describe(source)));
        }
    }
    if (down) {
        cut_gorges(context, *down, heights, ways);
    }
    lay_ways(context, step.word(0), ways);
}

}  // namespace tw
