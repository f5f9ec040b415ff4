#include "scene/diff_view.hpp"

#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "scene/changes.hpp"
#include "scene/colors.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// People with any common colour blindness can tell these three apart.
constexpr Color kChangedColor = rgb(0xf0a000);
constexpr Color kAddedColor = rgb(0x0072b2);
constexpr Color kRemovedColor = rgb(0xc2185b);

constexpr Color kUnchangedCover = rgb(0xffffff, 165);
constexpr double kMarkScale = 0.78;  // Clear of the sides, where a wall may be what changed.
constexpr double kMarkWidth = 0.06;
constexpr double kMarkCasing = 0.1;
constexpr double kRemovedOpacity = 0.4;

std::uint64_t value_fingerprint(const Layer& layer, const std::string& value, const Theme& theme) {
    Hasher hasher;
    hasher.add(layer.name());
    if (layer.name() == kTerrainLayer) {
        // How a terrain is spelled depends on the project's palette; what it is does not.
        const Terrain terrain = theme.terrain(value);
        return hasher.add(terrain.name)
            .add(color_text(terrain.color))
            .add(terrain.image)
            .add(terrain.texture)
            .value();
    }
    const Item* item = layer.name() == kObjectLayer ? theme.item(value) : nullptr;
    return hasher.add(value).add(item != nullptr ? item->image : "").value();
}

// Sums the fingerprints of all that is on each tile, so that their order does not count.
std::vector<std::uint64_t> fingerprints(const BoardVersion& board) {
    const Grid& grid = *board.area.grid;
    std::vector<std::uint64_t> sums(grid.size());
    for (const Layer& layer : board.area.layers) {
        std::vector<std::uint64_t> by_code;
        for (const std::string& value : layer.values()) {
            by_code.push_back(value.empty() ? 0 : value_fingerprint(layer, value, board.theme));
        }
        for (const Tile tile : grid.tiles()) {
            sums[tile] += by_code[layer.code(tile)];
        }
    }
    std::map<std::string, std::uint64_t> pictures;
    for (const Mark& mark : board.area.marks) {
        const auto [picture, is_new] = pictures.try_emplace(mark.object);
        if (const Item* item = is_new ? board.theme.item(mark.object) : nullptr) {
            picture->second = Hasher().add(item->image).value();
        }
        sums[mark.tile] += picture->second;
    }
    for (const auto& [tile, contents] : tile_contents(board)) {
        for (const std::string& description : contents) {
            sums[tile] += Hasher().add(description).value();
        }
    }
    return sums;
}

Tiling unchanged_cover(const Area& area, const BoardDiff& diff) {
    Tiling tiling{area.grid};
    for (const Form& form : area.grid->forms()) {
        tiling.faces.push_back({"same", form, kUnchangedCover});
        tiling.faces.push_back({"different", form, kClear});
    }
    for (const Tile tile : area.grid->tiles()) {
        const bool differs = std::ranges::binary_search(diff.changed, tile) ||
                             std::ranges::binary_search(diff.added, tile);
        tiling.face_numbers.push_back(2 * area.grid->form_index(tile) + (differs ? 1 : 0));
    }
    return tiling;
}

SceneLayer marks(std::string name, const Grid& grid, std::span<const Tile> tiles, Color color,
                 std::optional<Color> fill) {
    SceneLayer layer{std::move(name)};
    std::map<std::vector<Vertex>, SharedDrawing> drawings;
    for (const Tile tile : tiles) {
        const Form& form = grid.form(tile);
        SharedDrawing& drawing = drawings[vertices_of(form)];
        if (!drawing) {
            const double diameter = inner_diameter(form);
            const Path path = Path().polygon(form, {kMarkScale});
            drawing = std::make_shared<Drawing>(
                Drawing{layer.name + "-mark",
                        {{path, fill, Stroke{kWhite, kMarkCasing * diameter}},
                         {path, {}, Stroke{color, kMarkWidth * diameter}}}});
        }
        layer.items.emplace_back(Stamp{drawing, {1, grid.center(tile)}});
    }
    return layer;
}

// Text stays on top, so that it can be read.
void insert_under_text(Scene& scene, Scene part) {
    constexpr std::array<std::string_view, 4> kTextLayers = {"labels", "texts", "numbers",
                                                             "coordinates"};
    const auto first = std::ranges::find_first_of(scene.layers, kTextLayers, {}, &SceneLayer::name);
    scene.layers.insert(first, std::move_iterator(part.layers.begin()),
                        std::move_iterator(part.layers.end()));
}

}  // namespace

BoardDiff compare_boards(const BoardVersion& older, const BoardVersion& newer) {
    const Grid& old_grid = *older.area.grid;
    const Grid& new_grid = *newer.area.grid;
    const std::vector<std::uint64_t> before = fingerprints(older);
    const std::vector<std::uint64_t> after = fingerprints(newer);
    BoardDiff diff;
    for (const Tile tile : new_grid.tiles()) {
        const Tile old_tile = old_grid.find(new_grid.id(tile));
        if (old_tile == kNoTile) {
            diff.added.push_back(tile);
        } else if (before[old_tile] != after[tile] ||
                   vertices_of(old_grid.form(old_tile)) != vertices_of(new_grid.form(tile))) {
            diff.changed.push_back(tile);
        }
    }
    for (const Tile tile : old_grid.tiles()) {
        if (new_grid.find(old_grid.id(tile)) == kNoTile) {
            diff.removed.push_back(tile);
        }
    }
    return diff;
}

void mark_differences(Scene& scene, const BoardDiff& diff, const Area& older, const Area& newer) {
    if (diff.empty()) {
        return;
    }
    Scene over;
    over.add({"unchanged", {unchanged_cover(newer, diff)}});
    over.add(marks("removed", *older.grid, diff.removed, kRemovedColor,
                   with_opacity(kRemovedColor, kRemovedOpacity)));
    over.add(marks("added", *newer.grid, diff.added, kAddedColor, {}));
    over.add(marks("changed", *newer.grid, diff.changed, kChangedColor, {}));
    insert_under_text(scene, std::move(over));
    for (const Tile tile : diff.removed) {
        scene.bounds.include(tile_bounds(*older.grid, tile));
    }
}

void mark_old_board(Scene& scene, const BoardDiff& diff, const Area& older, const Area& newer) {
    BoardDiff reversed{.added = diff.removed};
    for (const Tile tile : diff.changed) {
        reversed.changed.push_back(older.grid->find(newer.grid->id(tile)));
    }
    std::ranges::sort(reversed.changed);
    Scene over;
    over.add({"unchanged", {unchanged_cover(older, reversed)}});
    over.add(marks("removed", *older.grid, diff.removed, kRemovedColor, {}));
    over.add(marks("changed", *older.grid, reversed.changed, kChangedColor, {}));
    insert_under_text(scene, diff.empty() ? Scene() : std::move(over));
}

Shape change_outline(const Box& box, double width) {
    return {Path().rectangle(box.widened(width / 2)), {}, Stroke{kChangedColor, width}};
}

std::vector<LegendEntry> legend_entries(const BoardDiff& diff) {
    const auto entry = [](const char* label, const std::vector<Tile>& tiles, Color color) {
        return LegendEntry{label, static_cast<int>(tiles.size()), {flat_swatch(color)}};
    };
    return {entry("Changed", diff.changed, kChangedColor), entry("Added", diff.added, kAddedColor),
            entry("Removed", diff.removed, kRemovedColor)};
}

}  // namespace tw
