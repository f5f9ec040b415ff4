#include "web/viewer_layers.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "project/layer_json.hpp"
#include "project/pixel_art.hpp"
#include "scene/layer_looks.hpp"
#include "scene/terrain_layers.hpp"
#include "scene/tile_forms.hpp"
#include "scene/tile_looks.hpp"

namespace tw {
namespace {

// So many tiles' looks are worked out for one area of a film. Beyond that, changes to the terrain
// are gathered, and show a little late.
constexpr std::int64_t kMaxTileLooks = 12'000'000;

constexpr TintKind kLightTint{"light", kGlowLayer, parse_color};

// Whether the viewer draws a layer of this name itself. Any other may shade the terrain.
bool is_drawn_layer(std::string_view name) {
    return kPlainTint.matches(name) || kOverlayTint.matches(name) || kFogTint.matches(name) ||
           kLightTint.matches(name) || std::ranges::count(kIconLayers, name, &IconLayer::name) > 0;
}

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

// Encodes a layer's start as [look, count, ...] and its changes as "[ticks since,look,tiles
// on,...],...". Fog changes millions of times in a long match, and text takes a tenth of the memory
// of an array.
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
        if (std::exchange(looks_[tile], look) == look) {
            return;
        }
        if (!changes_.empty() && tick == tick_ && look == look_) {
            changes_.pop_back();
        } else {
            changes_ += fmt::format("{}[{},{}", changes_.empty() ? "" : ",", tick - tick_, look);
        }
        changes_ += fmt::format(",{}]", tile - tile_);
        tick_ = tick;
        tile_ = tile;
        look_ = look;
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
    Tile tile_ = 0;
    int look_ = 0;
    std::string changes_;
};

class AreaWriter {
public:
    AreaWriter(const Film& film, int index, Artist& artist, DrawingList& drawings)
        : film_(film),
          index_(index),
          area_(film.board.areas[index]),
          artist_(artist),
          drawings_(drawings),
          faces_(*area_.grid, artist, true) {}

    Json layers() {
        Json list = terrain_layers();
        add_tints(list, kPlainTint);
        for (const IconLayer& kind : kIconLayers) {
            if (const Layer* layer = area_.find_layer(kind.name)) {
                list.push(icons(*layer, kind));
            }
        }
        add_tints(list, kLightTint);
        add_tints(list, kOverlayTint);
        add_tints(list, kFogTint);
        return list;
    }

private:
    template <typename LookOf>
    Json value_layer(const Layer& layer, std::string_view role, LookOf look_of) const {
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

    void add_tints(Json& list, const TintKind& kind) const {
        const auto look_of = [&](const std::string& value) {
            return Json::object({{"color", tint_text(kind.color(value))}});
        };
        for (const Layer& layer : area_.layers) {
            if (kind.matches(layer.name())) {
                Json json = value_layer(layer, kind.name, look_of);
                list.push(std::move(json.set("name", layer.name().substr(kind.prefix.size()))));
            }
        }
    }

    Json icons(const Layer& layer, const IconLayer& kind) {
        return value_layer(layer, "pictures", [&](const std::string& value) {
            return Json::object(
                {{"name", fmt::format("{} {}", kind.name, value)},
                 {"drawing", drawings_.add(kind.icon(artist_, value))},
                 {"scale", rounded_json(kind.size * inner_diameter(area_.grid->form(0)))}});
        });
    }

    // Returns the ticks at which the terrain may look different.
    std::vector<std::int64_t> terrain_ticks(std::size_t views) const {
        std::set<std::int64_t> all = {0};
        for (const LayerTrack& track : film_.layers) {
            if (track.area == index_ && !is_drawn_layer(track.layer)) {
                for (const auto& change : track.changes) {
                    all.insert(change.tick);
                }
            }
        }
        const auto most =
            std::max<std::int64_t>(kMaxTileLooks / area_.grid->size() / static_cast<int>(views), 1);
        const std::int64_t gap = std::ssize(all) > most ? film_.ticks / most + 1 : 1;
        std::vector<std::int64_t> ticks;
        ticks.reserve(all.size());
        for (const std::int64_t tick : all) {
            ticks.push_back(std::min((tick + gap - 1) / gap * gap, film_.ticks));
        }
        ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
        return ticks;
    }

    // Returns the terrain as it is, and then as each seat with fog remembers it.
    Json terrain_layers() {
        std::vector<std::optional<int>> viewers = {std::nullopt};
        std::ranges::copy(fogged_seats(film_), std::back_inserter(viewers));
        std::vector<LayerWriter> writers(viewers.size());
        FilmPlayer player(film_);
        for (const std::int64_t tick : terrain_ticks(viewers.size())) {
            const Area& now = player.frame_at(tick).board.areas[index_];
            for (std::size_t view = 0; view < viewers.size(); ++view) {
                writers[view].set(tick,
                                  faces_of(tile_looks(now, film_.board.theme, viewers[view])));
            }
        }
        const Json looks = Json::array_of(faces_.faces(), [this](const Face& face) {
            return Json::object({{"name", face.name},
                                 {"color", tint_text(face.color)},
                                 {"drawing", drawings_.add(face.texture)}});
        });
        Json list = Json::array();
        for (std::size_t view = 0; view < viewers.size(); ++view) {
            const std::optional<int> viewer = viewers[view];
            Json layer = writers[view].finish("ground", looks);
            list.push(std::move(layer.set("name", viewer ? std::to_string(*viewer + 1) : "")));
        }
        return list;
    }

    // A terrain keeps its number from tick to tick, though its place in `looks` may change.
    std::vector<int> faces_of(const TileLooks& looks) {
        std::vector<int> numbers;
        for (const Terrain& terrain : looks.terrains) {
            const std::string key =
                terrain.palette + ":" + terrain.name + color_text(terrain.color);
            if (!terrain_numbers_.contains(key)) {
                terrain_numbers_[key] = faces_.add_terrain(terrain);
            }
            numbers.push_back(terrain_numbers_[key]);
        }
        std::vector<int> faces(looks.by_tile.size());
        for (Tile tile = 0; tile < std::ssize(faces); ++tile) {
            faces[tile] = faces_.face_number(numbers[looks.by_tile[tile]], tile);
        }
        return faces;
    }

    const Film& film_;
    int index_;
    const Area& area_;
    Artist& artist_;
    DrawingList& drawings_;
    FaceTable faces_;
    std::map<std::string, int> terrain_numbers_;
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
