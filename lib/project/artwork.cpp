#include "project/artwork.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "json/writer.hpp"
#include "project/infinite.hpp"
#include "project/theme.hpp"

namespace tw {
namespace {

// The same tiles as another grid, where artwork has them.
class ArtworkGrid final : public Grid {
public:
    ArtworkGrid(std::shared_ptr<const Grid> plain, std::shared_ptr<const DecodedArtwork> artwork)
        : plain_(std::move(plain)), artwork_(std::move(artwork)), form_(artwork_->tile_outline()) {}

    int size() const override { return plain_->size(); }
    std::string id(Tile tile) const override { return plain_->id(tile); }
    Point center(Tile tile) const override { return artwork_->to_picture(plain_->center(tile)); }
    std::span<const Form> forms() const override { return {&form_, 1}; }
    int form_index(Tile /*tile*/) const override { return 0; }
    Tile neighbor(Tile tile, int side) const override { return plain_->neighbor(tile, side); }
    std::optional<Cell> cell(Tile tile) const override { return plain_->cell(tile); }
    Tile find(std::string_view id) const override { return plain_->find(id); }
    Tile find(Cell cell) const override { return plain_->find(cell); }
    std::vector<int> row_lengths() const override { return plain_->row_lengths(); }

    Tile tile_at(Point point) const override {
        return plain_->tile_at(artwork_->from_picture(point));
    }

private:
    std::shared_ptr<const Grid> plain_;
    std::shared_ptr<const DecodedArtwork> artwork_;
    Form form_;
};

}  // namespace

const DecodedArtwork* decoded_artwork(const Area& area) {
    const DecodedArtwork* decoded = area.artwork ? area.artwork->decoded.get() : nullptr;
    return decoded != nullptr && decoded->is_drawn() ? decoded : nullptr;
}

Area undepicted_part(const Area& area) {
    assert(area.artwork);
    const Area& depicted = area.artwork->depicted;
    Area rest = area;
    rest.artwork = nullptr;
    for (Layer& layer : rest.layers) {
        const Layer* depicted_layer = depicted.find_layer(layer.name());
        for (Tile tile = 0; depicted_layer != nullptr && tile < area.grid->size(); ++tile) {
            if (depicted_layer->value(tile) == layer.value(tile) &&
                depicted.terrain().value(tile) == area.terrain().value(tile)) {
                layer.set(tile, Layer::kNone);
            } else if (layer.name() == kTerrainLayer && layer.code(tile) == Layer::kNone) {
                layer.set(tile, kBlankTerrain);
            }
        }
    }
    const std::set<Line> lines(depicted.lines.begin(), depicted.lines.end());
    std::erase_if(rest.lines, [&](const Line& line) { return lines.contains(line); });
    std::set<std::string> things;
    for (const Thing& thing : depicted.things) {
        things.insert(json_text(thing_json(thing)));
    }
    std::erase_if(rest.things, [&](const Thing& thing) {
        return things.contains(json_text(thing_json(thing)));
    });
    return rest;
}

Area area_as_drawn(const Area& area) {
    if (decoded_artwork(area) == nullptr) {
        return visible_part(area);
    }
    Area pictured = area;
    pictured.grid = std::make_shared<ArtworkGrid>(area.grid, area.artwork->decoded);
    pictured.things = undepicted_part(area).things;
    for (Thing& thing : pictured.things) {
        thing.at = area.artwork->decoded->to_picture(thing.at);
    }
    return pictured;
}

}  // namespace tw
