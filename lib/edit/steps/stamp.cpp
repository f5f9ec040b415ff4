// The step that copies a small map onto the board.

#include <algorithm>

#include "edit/lookup.hpp"
#include "edit/spread.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/stencil.hpp"
#include "edit/steps/steps.hpp"
#include "project/artwork.hpp"

namespace tw {
namespace {

// Copies the values of a map's tiles to a board, whose theme may be another.
class Prefab {
public:
    Prefab(EditContext& context, const Project& map)
        : area_(map.only_area("stamp")), context_(context) {
        if (area_.layout.tile != context.area().layout.tile || area_.has_free_polygons()) {
            fail("the map to stamp must be of {}s, as the board is",
                 name_of(kTileShapes, context.area().layout.tile));
        }
        terrains_ = translated_terrains(map.theme, area_.terrain(), context.project.theme);
        for (const Tile tile : area_.grid->tiles()) {
            const auto has_value = [&](const Layer& layer) {
                return layer.code(tile) != Layer::kNone;
            };
            if (std::ranges::any_of(area_.layers, has_value)) {
                tiles_.push_back(tile);
                cells_.push_back(area_.grid->cell(tile).value_or(Cell{}));
            }
        }
        if (tiles_.empty()) {
            fail("the map to stamp is blank; paint it first");
        }
    }

    const Area& area() const { return area_; }
    std::span<const Cell> cells() const { return cells_; }

    void paint(std::span<const Tile> targets) const {
        for (const Layer& from : area_.layers) {
            const Pen pen(context_, from.name());
            if (from.holds_numbers()) {
                pen.layer().hold_numbers();
            }
            const auto values = from.name() == kTerrainLayer ? std::span(terrains_) : from.values();
            for (std::size_t index = 0; index < targets.size(); ++index) {
                if (const Layer::Code code = from.code(tiles_[index]); code != Layer::kNone) {
                    pen.put(targets[index], pen.layer().code_for(values[code]));
                }
            }
        }
    }

private:
    const Area& area_;
    EditContext& context_;
    std::vector<std::string> terrains_;
    std::vector<Tile> tiles_;  // Those that are not blank.
    std::vector<Cell> cells_;
};

}  // namespace

void stamp_map(EditContext& context, const Step& step, const Project& prefab) {
    const Prefab source(context, prefab);
    warn_of_what_is_not_copied(source.area(), step.warn);
    if (decoded_artwork(source.area()) != nullptr) {
        step.warn(
            "the step copies terrains, and not the map's own art; dress the board with tileset");
    }
    const std::vector<Tile> within = context.images(select_tiles(context, step.words_from(1)));
    Stencil stencil(context, step, source.area().layout.lattice(), source.cells(), within);
    const Orbits& orbits = context.orbits();
    TileMask is_taken(context.grid().size());
    const auto is_free = [&](std::size_t /*index*/, Tile tile) {
        return is_taken[orbits.first(tile)] == 0;
    };
    Quota quota(context, step, "1");
    std::vector<Placement> placements = stencil.placements(within);
    context.random().shuffle(std::span(placements));
    for (const Placement placement : placements) {
        if (quota.is_met()) {
            break;
        }
        // A copy that lay on its own image would be torn.
        const std::span<const Tile> tiles = stencil.under(placement, is_free);
        if (!tiles.empty() &&
            (context.symmetry.copies() == 1 || orbits.one_of_each(tiles).size() == tiles.size())) {
            source.paint(tiles);
            std::ranges::for_each(tiles, [&](Tile tile) { is_taken[orbits.first(tile)] = 1; });
            quota.add();
        }
    }
    quota.check();
}

}  // namespace tw
