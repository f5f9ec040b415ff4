// A film as it is stored. Ticks, tiles and places are given as differences from the one before,
// which compress far better.

#include <algorithm>

#include "json/fields.hpp"
#include "project/layer_json.hpp"
#include "project/project_json.hpp"
#include "replay/film.hpp"

namespace tw {
namespace {

constexpr std::int64_t kFarthestWaypoint = 1'000'000'000;
constexpr double kShortestTick = 1e-6;
constexpr double kLongestTick = 1e9;
constexpr int kMostFramesPerSecond = 10'000;

// [ticks since the last, value, ...]
template <typename Value>
Json timeline_json(const Timeline<Value>& timeline) {
    Json json = Json::array();
    std::int64_t last = 0;
    for (const auto& [tick, value] : timeline) {
        json.push(tick - std::exchange(last, tick)).push(value);
    }
    return json;
}

// Calls read(items) for each run of `width` items, of which the first says when.
template <typename Value, typename Read>
Timeline<Value> read_timeline(JsonView json, std::size_t width, std::int64_t end, Read read) {
    const std::vector<JsonView> items = json.items();
    if (items.size() % width != 0) {
        json.refuse(fmt::format("expected runs of {} values", width));
    }
    Timeline<Value> timeline;
    std::int64_t tick = 0;
    for (std::size_t index = 0; index < items.size(); index += width) {
        tick += items[index].long_integer(0, end - tick);
        timeline.push_back({tick, read(std::span(items).subspan(index + 1, width - 1))});
    }
    return timeline;
}

Timeline<std::int64_t> read_numbers(JsonView json, std::int64_t end, Archive::Range range) {
    return read_timeline<std::int64_t>(json, 2, end, [range](std::span<const JsonView> run) {
        return run[0].long_integer(range.lowest, range.highest);
    });
}

Json layer_track_json(const LayerTrack& track) {
    Json changes = Json::array();
    std::int64_t last_tick = 0;
    for (const auto& [tick, repaint] : track.changes) {
        Tile last = 0;
        changes.push(tick - std::exchange(last_tick, tick)).push(repaint.code);
        changes.push(Json::array_of(repaint.tiles,
                                    [&](Tile tile) { return tile - std::exchange(last, tile); }));
    }
    Json json =
        Json::object({{"area", track.area}, {"layer", track.layer}, {"values", track.values}});
    json.set("changes", std::move(changes));
    return json;
}

LayerTrack read_layer_track(JsonView json, const Film& film) {
    json.allow_only({"area", "layer", "values", "changes"});
    LayerTrack track{json["area"].integer(0, static_cast<int>(film.board.areas.size()) - 1),
                     json["layer"].text()};
    Layer trial(track.layer, 0);
    for (const JsonView value : json["values"].items()) {
        read_layer_value(value, film.board.theme, trial);
        track.values.push_back(value.json());
    }
    const int last_tile = film.board.areas[track.area].grid->size() - 1;
    const int last_code =
        static_cast<int>(std::min<std::size_t>(track.values.size(), UINT16_MAX)) - 1;
    track.changes = read_timeline<Repaint>(json["changes"], 3, film.ticks, [&](auto run) {
        Repaint repaint{static_cast<Layer::Code>(run[0].integer(0, last_code))};
        Tile tile = 0;
        for (const JsonView step : run[1].items()) {
            tile += step.integer(0, last_tile - tile);
            repaint.tiles.push_back(tile);
        }
        return repaint;
    });
    return track;
}

Json thing_track_json(const ThingTrack& track) {
    Json path = Json::array();
    Timed<Waypoint> last;
    for (const Timed<Waypoint>& next : track.path) {
        path.push(next.tick - last.tick)
            .push(next.value.x - last.value.x)
            .push(next.value.y - last.value.y);
        last = next;
    }
    Json json =
        Json::object({{"look", track.look}, {"lasts", track.until - track.path.front().tick}});
    write_optional(json, "area", track.area);
    json.set("path", std::move(path)).set_unless_empty("health", timeline_json(track.health));
    return json;
}

ThingTrack read_thing_track(JsonView json, const Film& film) {
    json.allow_only({"look", "lasts", "area", "path", "health"});
    ThingTrack track{.look = json["look"].integer(0, static_cast<int>(film.looks.size()) - 1)};
    read_optional(json, "area", track.area, 0, static_cast<int>(film.board.areas.size()) - 1);
    Waypoint place;
    track.path = read_timeline<Waypoint>(json["path"], 3, film.ticks, [&](auto run) {
        place.x += run[0].long_integer(-kFarthestWaypoint - place.x, kFarthestWaypoint - place.x);
        place.y += run[1].long_integer(-kFarthestWaypoint - place.y, kFarthestWaypoint - place.y);
        return place;
    });
    if (track.path.empty()) {
        json["path"].refuse("a path needs a start");
    }
    track.until = track.path.front().tick + json["lasts"].long_integer(1, film.ticks + 1);
    if (const std::optional<JsonView> health = json.find("health")) {
        track.health = read_numbers(*health, film.ticks, {0, kFullHealth});
    }
    return track;
}

Pace read_pace(JsonView json) {
    return {json["tick_seconds"].number(kShortestTick, kLongestTick),
            json["frame_ticks"].integer(1, std::numeric_limits<int>::max()),
            json["frames_per_second"].integer(1, kMostFramesPerSecond)};
}

void read_captions_and_events(JsonView json, Film& film) {
    film.progress_title = json["progress_title"].text();
    for (const JsonView seat : json["progress"].items()) {
        film.progress.push_back(
            read_numbers(seat, film.ticks, {-kMaxSafeInteger, kMaxSafeInteger}));
    }
    film.captions = read_timeline<std::string>(json["captions"], 2, film.ticks,
                                               [](auto run) { return run[0].text(); });
    for (const JsonView event : json["events"].items()) {
        event["tick"].long_integer(0, kMaxSafeInteger);
        event["type"].text();
        film.events.push_back(event.json());
    }
}

}  // namespace

Json film_json(const Film& film) {
    Json json = Json::object({{"ticks", film.ticks},
                              {"tick_seconds", film.pace.tick_seconds},
                              {"frame_ticks", film.pace.frame_ticks},
                              {"frames_per_second", film.pace.frames_per_second}});
    json.set("board", project_json(film.board));
    json.set("layers", Json::array_of(film.layers, layer_track_json));
    json.set("looks", Json::array_of(film.looks, thing_json));
    json.set("things", Json::array_of(film.things, thing_track_json));
    json.set("progress_title", film.progress_title);
    json.set("progress", Json::array_of(film.progress, timeline_json<std::int64_t>));
    json.set("captions", timeline_json(film.captions)).set("events", film.events);
    return json;
}

Film read_film(JsonView json) {
    json.allow_only({"ticks", "tick_seconds", "frame_ticks", "frames_per_second", "board", "layers",
                     "looks", "things", "progress_title", "progress", "captions", "events"});
    Film film{read_pace(json), json["ticks"].long_integer(0, kMaxSafeInteger / 2),
              read_project(json["board"])};
    for (const JsonView track : json["layers"].items()) {
        film.layers.push_back(read_layer_track(track, film));
        track.locate([&] {
            return &film.board.areas[film.layers.back().area].layer(film.layers.back().layer);
        });
    }
    film.looks = map_to_vector(json["looks"].items(), read_thing);
    film.things = map_to_vector(json["things"].items(),
                                [&](JsonView track) { return read_thing_track(track, film); });
    read_captions_and_events(json, film);
    return film;
}

}  // namespace tw
