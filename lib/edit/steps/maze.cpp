// The step that carves a maze.

#include <algorithm>

#include "edit/steps/network.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

// Opens one tile at a time, depth first, and only one that touches a single open tile. That leaves
// walls one tile thick on any lattice.
class MazeCarver {
public:
    MazeCarver(EditContext& context, std::span<const Tile> tiles)
        : board_(context.adjacency()),
          orbits_(context.orbits()),
          random_(context.random()),
          may_open_(mask_of(board_, tiles)),
          is_open_(board_.size()) {}

    // On squares, passages keep to every second row and column. Returns their crossings.
    std::vector<Tile> keep_to_lanes(std::span<const Tile> tiles) {
        const auto cell_of = [&](Tile tile) {
            return board_.grid().cell(orbits_.first(tile)).value_or(Cell{});
        };
        const Cell corner = cell_of(std::ranges::min(tiles));
        std::vector<Tile> crossings;
        for (const Tile tile : tiles) {
            const Cell cell = cell_of(tile);
            const int off_lanes =
                ((cell.row - corner.row) & 1) + ((cell.column - corner.column) & 1);
            may_open_[tile] = off_lanes < 2 ? 1 : 0;
            if (off_lanes == 0) {
                crossings.push_back(tile);
            }
        }
        is_crossing_ = mask_of(board_, crossings);
        return crossings;
    }

    void carve_from(Tile start) {
        std::vector<Tile> path;
        if (can_open(start, 0)) {
            open(path.emplace_back(start));
        }
        std::vector<Tile> choices;
        while (!path.empty()) {
            choices.clear();
            std::ranges::copy_if(board_.beside(path.back()), std::back_inserter(choices),
                                 [&](Tile tile) { return can_open(tile, 1) && leads_on(tile); });
            if (choices.empty()) {
                path.pop_back();
            } else {
                open(path.emplace_back(random_.pick(choices)));
            }
        }
    }

    void add_loops(std::span<const Tile> tiles, int percent) {
        for (const Tile tile : orbits_.one_of_each(tiles)) {
            if (can_open(tile, 2) && random_.below(100) < percent) {
                open(tile);
            }
        }
    }

    void open(Tile tile) {
        for (const Tile image : orbits_.of(tile)) {
            if (std::exchange(is_open_[image], 1) == 0) {
                opened_.push_back(image);
            }
        }
    }

    const std::vector<Tile>& opened() const { return opened_; }
    const TileMask& may_open() const { return may_open_; }

private:
    bool can_open(Tile tile, int open_neighbors) const {
        return may_open_[tile] != 0 && is_open_[tile] == 0 &&
               std::ranges::count_if(board_.beside(tile), [&](Tile other) {
                   return is_open_[other] != 0;
               }) == open_neighbors;
    }

    // A lane that ended between two crossings would leave a notch in the wall.
    bool leads_on(Tile tile) const {
        return is_crossing_.empty() || is_crossing_[tile] != 0 ||
               std::ranges::any_of(board_.beside(tile), [&](Tile other) {
                   return is_crossing_[other] != 0 && is_open_[other] == 0;
               });
    }

    const Adjacency& board_;
    const Orbits& orbits_;
    Random& random_;
    TileMask may_open_;
    TileMask is_open_;
    TileMask is_crossing_;  // Empty unless there are lanes.
    std::vector<Tile> opened_;
};

}  // namespace

void maze_step(EditContext& context, const Step& step) {
    const std::vector<Tile> tiles = context.images(select_tiles(context, step.words_from(1)));
    const Area& area = context.area();
    const bool has_lanes =
        !tiles.empty() && area.layout.tile == TileShape::Square && !area.has_free_polygons();
    MazeCarver carver(context, tiles);
    std::vector<Tile> starts = has_lanes ? carver.keep_to_lanes(tiles) : tiles;
    context.random().shuffle(std::span(starts));
    for (const Tile start : starts) {
        carver.carve_from(start);
    }
    // The copies under a symmetry have grown apart, and so has what lies behind a narrow place.
    for (const TileMask& over : {carver.may_open(), mask_of(context.adjacency(), tiles)}) {
        const auto parts = connected_parts(context.adjacency(), carver.opened());
        for (const std::vector<Tile>& way : joining_ways(context, parts, {over})) {
            std::ranges::for_each(way, [&](Tile tile) { carver.open(tile); });
        }
    }
    carver.add_loops(tiles, step.statement.integer_setting("loops", 0, 100, 0));
    const Pen pen(context, kTerrainLayer);
    pen.put(carver.opened(), pen.code(step.word(0)));
}

}  // namespace tw
