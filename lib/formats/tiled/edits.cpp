#include "formats/tiled/edits.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "formats/tiled/terrain_painter.hpp"
#include "json/writer.hpp"
#include "project/layer_json.hpp"

namespace tw::tiled {
namespace {

bool differs(const Area& first, const Area& second, std::string_view layer, Tile tile) {
    return first.value(layer, tile) != second.value(layer, tile);
}

std::set<std::string> thing_texts(std::span<const Thing> things) {
    std::set<std::string> texts;
    for (const Thing& thing : things) {
        texts.insert(json_text(thing_json(thing)));
    }
    return texts;
}

bool has_changed(const Area& area, const Area& depicted) {
    const auto has_changes = [&](const Layer& layer) {
        return std::ranges::any_of(area.grid->tiles(), [&](Tile tile) {
            return differs(area, depicted, layer.name(), tile);
        });
    };
    return area.lines != depicted.lines ||
           thing_texts(area.things) != thing_texts(depicted.things) ||
           std::ranges::any_of(area.layers, has_changes) ||
           std::ranges::any_of(depicted.layers, has_changes);
}

class EditWriter {
public:
    EditWriter(const Project& project, const Area& area, const EditedMap& old)
        : theme_(project.theme),
          seed_(old.seed),
          is_dressing_(old.dress != nullptr),
          area_(area),
          map_(old.map),
          mapping_(area, map_.geometry),
          catalog_(map_, old.dress),
          layers_(map_),
          editor_(old.bundled, map_.geometry),
          depicted_(old.depicted),
          lines_(area.lines.begin(), area.lines.end()),
          things_(thing_texts(area.things)) {}

    Artwork write(const Warn& warn) && {
        remove_objects();
        remove_values();
        paint(warn);
        for (const Layer& layer : area_.layers | std::views::drop(1)) {
            add_values(layer);
        }
        layers_.store(editor_);
        for (const auto& [name, objects] : objects_) {
            editor_.add_objects(name, objects);
        }
        return {std::move(editor_).map(), std::move(depicted_)};
    }

private:
    // The layers in which an object gives a value.
    static std::vector<std::string> layers_of(const ObjectMeaning& meaning) {
        std::vector<std::string> names(meaning.is_start ? 1 : 0, std::string(kStartLayer));
        for (const Assignment& assignment : meaning.assignments) {
            names.push_back(assignment.layer);
        }
        return names;
    }

    bool is_outdated(const ObjectMeaning& meaning) const {
        const auto was_changed = [&](const std::string& layer) {
            return !depicted_.value(layer, meaning.tile).empty() &&
                   differs(area_, depicted_, layer, meaning.tile);
        };
        return std::ranges::any_of(layers_of(meaning), was_changed) ||
               std::ranges::any_of(meaning.lines,
                                   [&](const Line& line) { return !lines_.contains(line); }) ||
               (meaning.thing && !things_.contains(json_text(thing_json(*meaning.thing))));
    }

    // An object goes if any part of what it stands for has changed. The rest is then written anew.
    void remove_objects() {
        ObjectInterpreter interpreter(map_, area_);
        std::vector<ObjectMeaning> removed;
        for (std::size_t number = 0; number < map_.layers.size(); ++number) {
            std::set<std::size_t> indices;
            for (const Object& object : map_.layers[number].objects()) {
                ObjectMeaning meaning = has_meaning(object, map_)
                                            ? interpreter.meaning_of(object, map_.layers[number])
                                            : ObjectMeaning{};
                if (is_outdated(meaning)) {
                    indices.insert(object.index);
                    removed.push_back(std::move(meaning));
                }
            }
            if (!indices.empty()) {
                editor_.remove_objects(number, indices);
            }
        }
        forget(removed);
    }

    void forget(std::span<const ObjectMeaning> removed) {
        std::set<Line> lines;
        for (const ObjectMeaning& meaning : removed) {
            lines.insert(meaning.lines.begin(), meaning.lines.end());
            for (const std::string& layer : layers_of(meaning)) {
                depicted_.layer(layer).set(meaning.tile, Layer::kNone);
            }
        }
        std::erase_if(depicted_.lines, [&](const Line& line) { return lines.contains(line); });
        std::erase_if(depicted_.things, [&](const Thing& thing) {
            return !things_.contains(json_text(thing_json(thing)));
        });
    }

    // Takes out the cells that give a value which has changed, other than a terrain.
    void remove_values() {
        for (std::size_t index = 1; index < depicted_.layers.size(); ++index) {
            const Layer& layer = depicted_.layers[index];
            for (const Tile tile : area_.grid->tiles()) {
                if (layer.code(tile) != Layer::kNone &&
                    differs(area_, depicted_, layer.name(), tile)) {
                    remove_value(layer.name(), tile);
                }
            }
        }
    }

    void remove_value(const std::string& layer, Tile tile) {
        depicted_.layer(layer).set(tile, Layer::kNone);
        for (CellLayers::Entry& entry : layers_.entries) {
            Gid& gid = entry.gids[mapping_.index_of(tile)];
            const std::vector<Assignment>& assignments = layers_.assignments(gid);
            if (std::ranges::count(assignments, layer, &Assignment::layer) > 0) {
                gid = kEmptyCell;
                for (const Assignment& assignment : assignments) {
                    depicted_.layer(assignment.layer).set(tile, Layer::kNone);
                }
            }
        }
    }

    // The ground is painted first, and then what lies over it.
    void paint(const Warn& warn) {
        const Layer& terrain = area_.terrain();
        std::vector<const Brush*> by_code;
        std::vector<Layer::Code> depicted_codes;
        for (const std::string& value : terrain.values()) {
            by_code.push_back(catalog_.terrain(theme_, value));
            depicted_codes.push_back(depicted_.layers.front().code_for(value));
        }
        std::vector<const Brush*> ground(map_.geometry.extent.area());
        std::vector<const Brush*> overlays(ground.size());
        for (const Tile tile : area_.grid->tiles()) {
            const Layer::Code code = terrain.code(tile);
            const Brush* brush = by_code[code];
            if (brush != nullptr && depicted_.terrain().code(tile) != depicted_codes[code]) {
                (brush->is_overlay() ? overlays : ground)[mapping_.index_of(tile)] = brush;
                depicted_.layers.front().set(tile, depicted_codes[code]);
            }
        }
        lay_ground(ground, overlays, by_code);
        paint_terrain(layers_, ground, seed_, warn);
        paint_terrain(layers_, overlays, seed_, warn);
    }

    // An overlay that would lie on nothing gets the ground that its terrain borders on most.
    void lay_ground(std::vector<const Brush*>& ground, std::span<const Brush* const> overlays,
                    std::span<const Brush* const> by_code) {
        const Layer& terrain = area_.terrain();
        std::map<Layer::Code, std::map<Layer::Code, int>> borders;
        std::vector<Tile> floating;
        for (const Tile tile : area_.grid->tiles()) {
            const std::size_t index = mapping_.index_of(tile);
            const auto is_empty = [&](const auto& entry) {
                const Gid gid = entry.gids[index];
                return is_dressing_ ? terrain_name(layers_.assignments(gid)).empty()
                                    : gid == kEmptyCell;
            };
            if (overlays[index] == nullptr || !std::ranges::all_of(layers_.entries, is_empty)) {
                continue;
            }
            floating.push_back(tile);
            area_.grid->for_each_neighbor(tile, [&](Tile other) {
                const Brush* brush = by_code[terrain.code(other)];
                if (brush != nullptr && !brush->is_overlay() && !brush->erases()) {
                    ++borders[terrain.code(tile)][terrain.code(other)];
                    ++borders[Layer::kNone][terrain.code(other)];
                }
            });
        }
        for (const Tile tile : floating) {
            // One that borders on no ground takes that of the other overlays.
            const Layer::Code code = terrain.code(tile);
            const auto& counts = borders[borders.contains(code) ? code : Layer::kNone];
            const auto most =
                std::ranges::max_element(counts, {}, [](auto one) { return one.second; });
            ground[mapping_.index_of(tile)] = most != counts.end() ? by_code[most->first] : nullptr;
        }
    }

    void add_values(const Layer& layer) {
        const auto by_code = map_to_vector(layer.values(), [&](const std::string& value) {
            return value.empty() ? nullptr : catalog_.tiles_for(theme_, layer.name(), value);
        });
        const auto gives_value = [&](Gid gid) {
            return std::ranges::count(layers_.assignments(gid), layer.name(), &Assignment::layer) >
                   0;
        };
        const std::optional<std::size_t> home = layers_.layer_with_most(gives_value);
        Json objects = Json::array();
        for (const Tile tile : area_.grid->tiles()) {
            const Variants* variants = by_code[layer.code(tile)];
            if (variants == nullptr || !differs(area_, depicted_, layer.name(), tile)) {
                continue;
            }
            const Json value = layer.value_json(layer.code(tile));
            const Gid gid = variants->pick(seed_, mapping_.cell_of(tile));
            Gid* cell = home ? &layers_.entries[*home].gids[mapping_.index_of(tile)] : nullptr;
            if (cell != nullptr && *cell == kEmptyCell && gives_value(gid)) {
                *cell = gid;
            } else {
                objects.push(value_object(layer, tile, gid, !gives_value(gid)));
            }
            Layer& depicted = depicted_.layer(layer.name());
            depicted.set(tile, read_layer_value(JsonView(value), theme_, depicted));
        }
        objects_.emplace_back(layer.name() + 's', std::move(objects));
    }

    Json value_object(const Layer& layer, Tile tile, Gid gid, bool needs_property) {
        const MapTile own = map_.tile(gid);
        const Point size = own.art.size();
        const Box box = box_around(standing_middle(map_, mapping_.cell_of(tile), size), size);
        Json object =
            editor_.new_tile_object(layer.value(tile), "", gid, box, map_.anchor_of(own.tileset));
        if (needs_property) {
            const Json property =
                property_json(layer.name(), layer.exported_json(layer.code(tile)));
            object.set("properties", Json::array({property}));
        }
        return object;
    }

    const Theme& theme_;
    Seed seed_;
    bool is_dressing_;
    const Area& area_;
    const Map& map_;
    CellMapping mapping_;
    TileCatalog catalog_;
    CellLayers layers_;
    MapEditor editor_;
    Area depicted_;
    std::set<Line> lines_;  // Those of the area as it is now, like the things.
    std::set<std::string> things_;
    std::vector<std::pair<std::string, Json>> objects_;  // New ones, by the names of their layers.
};

}  // namespace

std::shared_ptr<const Artwork> edited_artwork(const Project& project, const Area& area,
                                              const EditedMap& old, const Warn& warn) {
    Artwork artwork = EditWriter(project, area, old).write(warn);
    artwork.decoded =
        decode_artwork(std::make_shared<const Source>(JsonView(artwork.source), old.images), area);
    return std::make_shared<Artwork>(std::move(artwork));
}

void apply_edits(const Project& project, Area& area, const Warn& warn) {
    const Source& source = *source_of(area);
    const Artwork& old = *area.artwork;
    if (!source.is_world && has_changed(area, old.depicted)) {
        area.artwork = edited_artwork(project, area,
                                      {old.source, source.maps.front().map, source.images,
                                       old.depicted, project.seed().value_or(0)},
                                      warn);
    }
}

}  // namespace tw::tiled
