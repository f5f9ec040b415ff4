#include "generators/like/imitator.hpp"

#include <algorithm>
#include <map>

#include "core/ranges.hpp"
#include "edit/lookup.hpp"
#include "generators/like/slots.hpp"
#include "project/artwork.hpp"
#include "project/measures.hpp"

namespace tw::like {
namespace {

bool marks_single_places(const Layer& layer) {
    const std::string& name = layer.name();
    return name == kStartLayer || name == kLabelLayer || name == kCountryLayer ||
           std::ranges::count(kHeatLayers, name) > 0;
}

// For each of the board's terrains, by code, which kinds have it. It is empty if none has.
std::vector<std::vector<bool>> kinds_by_terrain(const Example& example,
                                                std::span<const std::string> terrains,
                                                const Layer& painted) {
    std::vector<std::vector<bool>> table(painted.values().size());
    for (std::size_t code = 1; code < table.size(); ++code) {
        for (const Tile sample : example.samples()) {
            table[code].push_back(terrains[example.area().terrain().code(sample)] ==
                                  painted.values()[code]);
        }
        table[code].resize(std::ranges::count(table[code], true) > 0 ? table[code].size() : 0);
    }
    return table;
}

void add_ties(std::span<const SlotTile> tiles, const Imitator::Images& images,
              WaveProblem& problem) {
    problem.ties.resize(problem.is_used.size());
    for (Tile tile = 0; tile < std::ssize(tiles); ++tile) {
        for (const Tile image : tiles[tile].slot >= 0 ? images(tile) : std::vector<Tile>()) {
            if (image != tile && tiles[image].slot >= 0) {
                problem.ties[tiles[tile].slot].push_back({tiles[tile].index, tiles[image]});
            }
        }
    }
}

}  // namespace

Example::Example(Project map, const PatternOptions& options, const Warn& warn)
    : map_(std::move(map)), patterns_(area(), find_kinds(warn), options) {}

std::vector<Kind> Example::find_kinds(const Warn& warn) {
    const Area& source = map_.only_area("learn from a project");
    if (source.has_free_polygons()) {
        fail("an example must be of hexagons, squares or triangles, and not of free polygons");
    }
    warn_of_what_is_not_copied(source, warn);
    for (const Layer& layer : source.layers) {
        if (!marks_single_places(layer)) {
            layers_.push_back(&layer);
        }
    }
    const DecodedArtwork* artwork = decoded_artwork(source);
    const std::vector<int> looks =
        artwork != nullptr ? artwork->tile_kinds(source) : std::vector<int>(source.grid->size());
    std::map<std::pair<int, std::vector<Layer::Code>>, Kind> known;
    std::vector<Layer::Code> codes(layers_.size());
    std::vector<Kind> kinds(source.grid->size());
    for (const Tile tile : source.grid->tiles()) {
        std::ranges::transform(layers_, codes.begin(),
                               [&](const Layer* layer) { return layer->code(tile); });
        const auto [entry, is_new] = known.try_emplace({looks[tile], codes}, samples_.size());
        if (is_new) {
            samples_.push_back(tile);
        }
        kinds[tile] = entry->second;
    }
    return kinds;
}

Imitator::Imitator(const Example& example, const Area& board, const Theme& theme,
                   const Images& images)
    : example_(example),
      terrains_(translated_terrains(example.map().theme, example.area().terrain(), theme)),
      blank_tiles_(board.grid->size()),
      wave_(make_wave(board, images)) {}

Wave Imitator::make_wave(const Area& board, const Images& images) {
    const Example& example = example_;
    if (board.layout.tile != example.area().layout.tile || board.has_free_polygons()) {
        fail("the example is of {}s, so the board must be too",
             name_of(kTileShapes, example.area().layout.tile));
    }
    const Layer& painted = board.terrain();
    const std::vector<std::vector<bool>> allowed = kinds_by_terrain(example, terrains_, painted);
    const Axes axes(board.layout.lattice());
    std::vector<Tile> tiles;
    std::vector<Coord> positions;
    for (const Tile tile : board.grid->tiles()) {
        if (painted.code(tile) == Layer::kNone || !allowed[painted.code(tile)].empty()) {
            tiles.push_back(tile);
            positions.push_back(axes.position(board.grid->cell(tile).value_or(Cell{})));
        }
    }
    Cover cover = cover_positions(positions, example.patterns().window());
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (const Layer::Code code = painted.code(tiles[index]); code != Layer::kNone) {
            cover.problem.pins.push_back({cover.tiles[index], &allowed[code]});
        } else {
            blank_tiles_[tiles[index]] = cover.tiles[index];
        }
    }
    if (images) {
        add_ties(blank_tiles_, images, cover.problem);
    }
    const bool has_pins = !cover.problem.pins.empty();
    Wave wave(example.patterns(), std::move(cover.problem));
    if (!wave.is_possible()) {
        fail(
            "the example's patterns cannot {}; wrap the example, or use a smaller pattern or more "
            "turns",
            has_pins ? "be fitted to the tiles that are painted" : "fill a board of this size");
    }
    return wave;
}

std::vector<Tile> Imitator::choose_sources(Random& random) const {
    const std::optional<std::vector<int>> chosen = wave_.solve(random);
    if (!chosen) {
        fail(
            "no map was found that is like the example everywhere; wrap the example, or use a "
            "smaller pattern or more turns");
    }
    return map_to_vector(blank_tiles_, [&](SlotTile tile) {
        return tile.slot < 0
                   ? kNoTile
                   : example_.samples()[example_.patterns().kind((*chosen)[tile.slot], tile.index)];
    });
}

void Imitator::paint(std::span<const Tile> sources, Area& board) const {
    for (const Layer* from : example_.layers()) {
        Layer& to = board.layer(from->name());
        if (from->holds_numbers()) {
            to.hold_numbers();
        }
        std::vector<Layer::Code> codes;
        for (const std::string& value :
             from->name() == kTerrainLayer ? std::span(terrains_) : from->values()) {
            codes.push_back(to.code_for(value));
        }
        for (Tile tile = 0; tile < std::ssize(sources); ++tile) {
            if (sources[tile] != kNoTile && from->code(sources[tile]) != Layer::kNone) {
                to.set(tile, codes[from->code(sources[tile])]);
            }
        }
    }
}

}  // namespace tw::like
