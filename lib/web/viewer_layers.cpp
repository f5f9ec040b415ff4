#include "web/viewer_layers.hpp"

#include <set>

#include "project/layer_json.hpp"
#include "scene/ground_layers.hpp"
#include "scene/mark_layers.hpp"
#include "scene/pixel_layers.hpp"
#include "scene/ramps.hpp"
#include "scene/tile_forms.hpp"
#include "scene/tint_layers.hpp"

namespace tw {
namespace {

// How many tiles' looks are worked out for one area of a film. Beyond that, changes to the ground
// are gathered, and show a little late.
constexpr std::int64_t kMostTileLooks = 12'000'000;

// Layers of pictures, from the bottom, with their sizes.
constexpr std::array<std::pair<std::string_view, double>, 5> kPictureLayers = {
    {{kStartLayer, kSeatSize},
     {kHintLayer, 1},
     {kItemLayer, kItemSize},
     {kObjectLayer, kObjectSize},
     {kEffectLayer, 1}}};

std::vector<int> fogged_seats(const Film& film) {
    std::vector<int> seats;
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
        const auto has_fog = [seat](const Area& area) { return area.find_layer(fog_layer(seat)); };
        if (std::ranges::any_of(film.board.areas, has_fog)) {
            seats.push_back(seat);
        }
    }
    return seats;
}

// [look, count, ...] for the start, and [ticks since the last, tile, look, ...] for the changes.
class LayerWriter {
public:
    void set(std::int64_t tick, std::span<const int> looks) {
        if (looks_.empty()) {
            looks_.assign(looks.begin(), looks.end());
            write_start();
        }
        for (Tile tile = 0; tile < std::ssize(looks); ++tile) {
            change(tick, tile, looks[tile]);
        }
    }

    void change(std::int64_t tick, Tile tile, int look) {
        if (std::exchange(looks_[tile], look) != look) {
            changes_.push(tick - std::exchange(tick_, tick)).push(tile).push(look);
        }
    }

    Json finish(std::string_view role, Json looks) {
        Json json = Json::object({{"role", role}});
        json.set("looks", std::move(looks))
            .set("start", std::move(start_))
            .set("changes", std::move(changes_));
        return json;
    }

private:
    void write_start() {
        for (auto run = looks_.begin(); run != looks_.end();) {
            const auto end =
                std::find_if(run, looks_.end(), [&](int look) { return look != *run; });
            start_.push(*run).push(end - run);
            run = end;
        }
    }

    std::vector<int> looks_;
    std::int64_t tick_ = 0;
    Json start_ = Json::array();
    Json changes_ = Json::array();
};

class AreaWriter {
public:
    AreaWriter(const Film& film, int index, Artist& artist, DrawingList& drawings)
        : film_(film),
          index_(index),
          area_(film.board.areas[index]),
          forms_(*area_.grid),
          artist_(artist),
          drawings_(drawings) {}

    Json layers() {
        Json list = ground_layers();
        const auto add_all = [&](std::string_view prefix, const char* role,
                                 Color (*color_of)(std::string_view)) {
            for (const Layer& layer : area_.layers) {
                if (prefix.ends_with(':') ? layer.name().starts_with(prefix)
                                          : layer.name() == prefix) {
                    Json json = value_layer(layer, role, [&](const std::string& value) {
                        return Json::object({{"color", tint_text(color_of(value))}});
                    });
                    list.push(json.set("name", layer.name().substr(prefix.size())));
                }
            }
        };
        add_all(kTintLayer, "tint", parse_tint);
        for (const auto& [name, size] : kPictureLayers) {
            if (const Layer* layer = area_.find_layer(name)) {
                list.push(picture_layer(*layer, size));
            }
        }
        add_all(kOverlayPrefix, "overlay", parse_tint);
        add_all(kFogPrefix, "fog", fog_color);
        return list;
    }

private:
    template <typename LookOf>
    Json value_layer(const Layer& layer, const char* role, LookOf look_of) const {
        Layer values = layer;
        LayerWriter writer;
        writer.set(0, std::vector<int>(layer.codes().begin(), layer.codes().end()));
        for (const LayerTrack& track : film_.layers) {
            if (track.area != index_ || track.layer != layer.name()) {
                continue;
            }
            for (const auto& [tick, repaint] : track.changes) {
                const int code = read_layer_value(JsonView(track.values[repaint.code]),
                                                  film_.board.theme, values);
                for (const Tile tile : repaint.tiles) {
                    writer.change(tick, tile, code);
                }
            }
        }
        return writer.finish(role, Json::array_of(values.values(), [&](const std::string& value) {
                                 return value.empty() ? Json() : look_of(value);
                             }));
    }

    Json picture_layer(const Layer& layer, double size) {
        return value_layer(layer, "pictures", [&](const std::string& value) {
            SharedDrawing drawing;
            if (layer.name() == kStartLayer) {
                drawing = artist_.seats(value);
            } else {
                drawing = layer.name() == kObjectLayer ? artist_.object(value)
                                                       : artist_.expected_art(layer.name(), value);
            }
            return Json::object({{"drawing", drawings_.add(drawing)},
                                 {"scale", rounded_json(size * forms_.room(0))}});
        });
    }

    // Those at which the ground may look different. Any layer that is not drawn itself may shade
    // it.
    std::vector<std::int64_t> ground_ticks(std::size_t views) const {
        std::set<std::int64_t> all = {0};
        for (const LayerTrack& track : film_.layers) {
            const bool is_drawn = track.layer == kTintLayer ||
                                  track.layer.starts_with(kOverlayPrefix) ||
                                  track.layer.starts_with(kFogPrefix) ||
                                  std::ranges::count(kPictureLayers, track.layer,
                                                     [](auto row) { return row.first; }) > 0;
            for (std::size_t step = 0;
                 track.area == index_ && !is_drawn && step < track.changes.size(); ++step) {
                all.insert(track.changes[step].tick);
            }
        }
        const auto most = std::max<std::int64_t>(
            kMostTileLooks / area_.grid->size() / static_cast<int>(views), 1);
        const std::int64_t gap = std::ssize(all) > most ? film_.ticks / most + 1 : 1;
        std::vector<std::int64_t> ticks;
        ticks.reserve(all.size());
        for (const std::int64_t tick : all) {
            ticks.push_back(std::min((tick + gap - 1) / gap * gap, film_.ticks));
        }
        ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
        return ticks;
    }

    // One as it is, and one as each seat with fog remembers it.
    Json ground_layers() {
        std::vector<std::optional<int>> viewers = {std::nullopt};
        std::ranges::copy(fogged_seats(film_), std::back_inserter(viewers));
        std::vector<LayerWriter> writers(viewers.size());
        FilmPlayer player(film_);
        for (const std::int64_t tick : ground_ticks(viewers.size())) {
            const Area& now = player.frame_at(tick).board.areas[index_];
            for (std::size_t view = 0; view < viewers.size(); ++view) {
                writers[view].set(tick,
                                  faces_of(tile_looks(now, film_.board.theme, viewers[view])));
            }
        }
        Json list = Json::array();
        for (std::size_t view = 0; view < viewers.size(); ++view) {
            const std::optional<int> viewer = viewers[view];
            list.push(writers[view]
                          .finish("ground", faces_)
                          .set("name", viewer ? std::to_string(*viewer + 1) : ""));
        }
        return list;
    }

    std::vector<int> faces_of(const Looks& looks) {
        std::vector<int> faces(looks.by_tile.size());
        std::vector<FacesOfTerrain*> known(looks.terrains.size());
        for (Tile tile = 0; tile < std::ssize(faces); ++tile) {
            const Terrain& terrain = looks.terrains[looks.by_tile[tile]];
            FacesOfTerrain*& own = known[looks.by_tile[tile]];
            if (own == nullptr) {
                own =
                    &by_terrain_[terrain.palette + ":" + terrain.name + color_text(terrain.color)];
                own->variants = artist_.variants(terrain);
            }
            const int variant = variant_at(area_.grid->center(tile), own->variants);
            const auto [entry, is_new] =
                own->places.try_emplace({forms_.number(tile), variant}, face_count_);
            if (is_new) {
                const Face face = artist_.face(terrain, forms_.form(tile), variant, true);
                faces_.push(Json::object(
                    {{"color", tint_text(face.color)}, {"drawing", drawings_.add(face.texture)}}));
                ++face_count_;
            }
            faces[tile] = entry->second;
        }
        return faces;
    }

    struct FacesOfTerrain {
        int variants = 1;
        std::map<std::pair<int, int>, int> places;  // By form and variant.
    };

    const Film& film_;
    int index_;
    const Area& area_;
    TileForms forms_;
    Artist& artist_;
    DrawingList& drawings_;
    std::map<std::string, FacesOfTerrain> by_terrain_;
    Json faces_ = Json::array();
    int face_count_ = 0;
};

// A rectangle of squares needs only its columns; any other grid gives [x, y, form, ...].
Json geometry_json(const Area& area) {
    const Grid& grid = *area.grid;
    Json json = Json::object({{"name", area.name}, {"box", rounded_box_json(grid.bounds())}});
    json.set("forms", Json::array_of(grid.forms(), [](const Form& form) {
                 return outline_text(Path().polygon(form));
             }));
    if (area.is_rectangle_of_squares()) {
        return json.set("columns", area.layout.width);
    }
    Json tiles = Json::array();
    for (const Tile tile : grid.tiles()) {
        tiles.push(rounded_json(grid.center(tile).x))
            .push(rounded_json(grid.center(tile).y))
            .push(grid.form_index(tile));
    }
    return json.set("tiles", std::move(tiles));
}

}  // namespace

Json viewer_areas(const Film& film, Artist& artist, DrawingList& drawings) {
    Json areas = Json::array();
    for (int index = 0; index < std::ssize(film.board.areas); ++index) {
        Json area = geometry_json(film.board.areas[index]);
        area.set("layers", AreaWriter(film, index, artist, drawings).layers());
        areas.push(std::move(area));
    }
    return areas;
}

}  // namespace tw
