// A film as it is stored. Ticks, tiles and places are given as differences from the one before,
// which compress far better. The two kinds of list that run to millions of numbers, tiles and
// paths, are stored as the text of their JSON, which takes a tenth of the memory to read.

#include <algorithm>

#include "json/fields.hpp"
#include "json/parser.hpp"
#include "project/layer_json.hpp"
#include "project/project_json.hpp"
#include "replay/film.hpp"

namespace tw {
namespace {

constexpr std::int64_t kFarthestWaypoint = 1'000'000'000;
constexpr double kShortestTick = 1e-6;
constexpr double kLongestTick = 1e9;
constexpr int kMostFramesPerSecond = 10'000;

// Calls read(list) with a list that is stored as text, or, as release 0.1.0 did, as itself.
template <typename Read>
auto read_list_or_text(JsonView json, Read read) {
    if (json.json().get_if<std::string>() == nullptr) {
        return read(json);
    }
    return json.locate([&] {
        const Json list = parse_json(json.text());
        return read(JsonView(list));
    });
}

Json film_length_json(double length) {
    return round_decimal(length, 2);
}

Point read_film_point(std::span<const JsonView> parts) {
    constexpr auto kFarthest = static_cast<double>(kFarthestWaypoint);
    return {parts[0].number(-kFarthest, kFarthest), parts[1].number(-kFarthest, kFarthest)};
}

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
        changes.push(json_text(Json::array_of(
            repaint.tiles, [&](Tile tile) { return tile - std::exchange(last, tile); })));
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
    const auto read_tiles = [last_tile](JsonView steps) {
        Tile tile = 0;
        return map_to_vector(steps.items(), [&](JsonView step) {
            return tile += step.integer(0, last_tile - tile);
        });
    };
    track.changes = read_timeline<Repaint>(json["changes"], 3, film.ticks, [&](auto run) {
        return Repaint{static_cast<Layer::Code>(run[0].integer(0, last_code)),
                       read_list_or_text(run[1], read_tiles)};
    });
    return track;
}

// [ticks since the last, text, target, whether it strikes, ...]
Json statuses_json(const Timeline<ThingStatus>& statuses) {
    Json json = Json::array();
    std::int64_t last = 0;
    for (const auto& [tick, status] : statuses) {
        json.push(tick - std::exchange(last, tick)).push(status.text);
        if (const auto* at = std::get_if<Point>(&status.target)) {
            json.push(Json::array({film_length_json(at->x), film_length_json(at->y)}));
        } else {
            const auto* id = std::get_if<std::int64_t>(&status.target);
            json.push(id != nullptr ? Json(*id) : Json());
        }
        json.push(status.strikes);
    }
    return json;
}

ThingStatus read_thing_status(std::span<const JsonView> run) {
    ThingStatus status{.text = run[0].text(), .strikes = run[2].boolean()};
    if (run[1].json().is_number()) {
        status.target = run[1].long_integer(-kMaxSafeInteger, kMaxSafeInteger);
    } else if (!run[1].json().is_null()) {
        status.target = read_film_point(run[1].items(2));
    }
    return status;
}

Timeline<Waypoint> read_thing_path(JsonView json, std::int64_t end) {
    Waypoint place;
    return read_timeline<Waypoint>(json, 3, end, [&](auto run) {
        place.x += run[0].long_integer(-kFarthestWaypoint - place.x, kFarthestWaypoint - place.x);
        place.y += run[1].long_integer(-kFarthestWaypoint - place.y, kFarthestWaypoint - place.y);
        return place;
    });
}

ThingTrack read_thing_track(JsonView json, const Film& film) {
    json.allow_only({"look", "lasts", "area", "path", "health", "id", "name", "player", "status"});
    ThingTrack track{.look = json["look"].integer(0, static_cast<int>(film.looks.size()) - 1)};
    read_optional(json, "area", track.area, 0, static_cast<int>(film.board.areas.size()) - 1);
    track.path = read_list_or_text(
        json["path"], [&](JsonView path) { return read_thing_path(path, film.ticks); });
    if (track.path.empty()) {
        json["path"].refuse("a path needs a start");
    }
    track.until = track.path.front().tick + json["lasts"].long_integer(1, film.ticks + 1);
    if (const std::optional<JsonView> health = json.find("health")) {
        track.health = read_numbers(*health, film.ticks, {0, kFullHealth});
    }
    if (const std::optional<JsonView> id = json.find("id")) {
        track.id = id->long_integer(-kMaxSafeInteger, kMaxSafeInteger);
    }
    track.name = json.text_of("name");
    read_optional(json, "player", track.is_player);
    if (const std::optional<JsonView> statuses = json.find("status")) {
        track.statuses = read_timeline<ThingStatus>(*statuses, 4, film.ticks, read_thing_status);
    }
    return track;
}

Pace read_pace(JsonView json) {
    return {json["tick_seconds"].number(kShortestTick, kLongestTick),
            json["frame_ticks"].integer(1, std::numeric_limits<int>::max()),
            json["frames_per_second"].integer(1, kMostFramesPerSecond)};
}

// What the film knows of an event goes under "told", where no detail of a game's can clash with it.
Json film_event_json(const FilmEvent& event) {
    Json told = Json::object({{"sentence", sentence_json(event.sentence)}});
    if (const std::optional<BoardPlace>& place = event.place) {
        told.set("place", Json::array({film_length_json(place->at.x), film_length_json(place->at.y),
                                       place->area}));
    }
    told.set_unless_empty("seen_by",
                          Json::array_of(event.seen_by, [](int seat) { return seat + 1; }));
    write_optional(told, "turning_point", event.is_turning_point);
    Json json = event.facts;
    write_optional(json, "key", event.is_key);
    return json.set("told", std::move(told));
}

FilmEvent read_told_event(JsonView json, const Film& film) {
    FilmEvent event = read_film_event(json);
    if (const std::optional<JsonView> told = json.find("told")) {
        told->allow_only({"sentence", "place", "seen_by", "turning_point"});
        event.facts.erase("told");
        event.sentence = read_sentence((*told)["sentence"]);
        if (const std::optional<JsonView> place = told->find("place")) {
            const std::vector<JsonView> parts = place->items(3);
            event.place = {parts[2].integer(0, static_cast<int>(film.board.areas.size()) - 1),
                           read_film_point(parts)};
        }
        event.seen_by = map_to_vector(told->items_of("seen_by"), [](JsonView seat) {
            return seat.integer(1, kMaxPlayers) - 1;
        });
        read_optional(*told, "turning_point", event.is_turning_point);
    }
    return event;
}

Timeline<std::string> read_texts(JsonView json, std::int64_t end) {
    return read_timeline<std::string>(json, 2, end, [](auto run) { return run[0].text(); });
}

Json overlay_key_json(const OverlayKey& key) {
    return Json::object(
        {{"overlay", key.overlay}, {"color", tint_text(key.color)}, {"meaning", key.meaning}});
}

OverlayKey read_overlay_key(JsonView json) {
    json.allow_only({"overlay", "color", "meaning"});
    const std::string& color = json["color"].text();
    return {json["overlay"].text(), json["color"].locate([&] { return parse_tint(color); }),
            json["meaning"].text()};
}

void read_captions(JsonView json, Film& film) {
    film.progress_title = json["progress_title"].text();
    for (const JsonView seat : json["progress"].items()) {
        film.progress.push_back(
            read_numbers(seat, film.ticks, {-kMaxSafeInteger, kMaxSafeInteger}));
    }
    film.captions = read_texts(json["captions"], film.ticks);
    film.holdings = map_to_vector(json.items_of("holdings"),
                                  [&](JsonView seat) { return read_texts(seat, film.ticks); });
    film.legend = map_to_vector(json.items_of("legend"), read_overlay_key);
    film.about = json.text_of("about");
    if (const std::optional<JsonView> origin = json.find("origin")) {
        film.origin = read_film_point(origin->items(2));
    }
    if (const std::optional<JsonView> verdict = json.find("verdict")) {
        film.verdict = read_sentence(*verdict);
    }
    for (const JsonView note : json.items_of("notes")) {
        if (film.notes.emplace_back(read_bot_note(note)).area >= std::ssize(film.board.areas)) {
            note["area"].refuse("the board has no such area");
        }
    }
}

}  // namespace

FilmEvent read_film_event(JsonView json) {
    const std::optional<JsonView> seat = json.find("seat");
    json["type"].text();
    return {.tick = json["tick"].long_integer(0, kMaxSafeInteger),
            .seat = seat ? seat->integer(1, kMaxPlayers) - 1 : kNoSeat,
            .is_key = json.find("key").has_value(),
            .facts = json.json()};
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
    json.set("path", json_text(path)).set_unless_empty("health", timeline_json(track.health));
    write_optional(json, "id", track.id);
    write_optional(json, "name", track.name);
    write_optional(json, "player", track.is_player);
    json.set_unless_empty("status", statuses_json(track.statuses));
    return json;
}

Json film_captions_json(const Film& film) {
    Json json = Json::object({{"ticks", film.ticks},
                              {"tick_seconds", film.pace.tick_seconds},
                              {"frame_ticks", film.pace.frame_ticks},
                              {"frames_per_second", film.pace.frames_per_second},
                              {"about", film.about},
                              {"verdict", sentence_json(film.verdict)},
                              {"progress_title", film.progress_title}});
    json.set("origin",
             Json::array({film_length_json(film.origin.x), film_length_json(film.origin.y)}));
    json.set("progress", Json::array_of(film.progress, timeline_json<std::int64_t>));
    json.set("holdings", Json::array_of(film.holdings, timeline_json<std::string>));
    json.set("captions", timeline_json(film.captions));
    json.set("legend", Json::array_of(film.legend, overlay_key_json));
    json.set("notes", Json::array_of(film.notes, bot_note_json));
    return json;
}

Json film_json(const Film& film) {
    Json json = film_captions_json(film);
    json.set("board", project_json(film.board));
    json.set("layers", Json::array_of(film.layers, layer_track_json));
    json.set("looks", Json::array_of(film.looks, thing_json));
    json.set("things", Json::array_of(film.things, thing_track_json));
    json.set("events", Json::array_of(film.events, film_event_json));
    return json;
}

Film read_film(JsonView json) {
    json.allow_only({"ticks", "tick_seconds", "frame_ticks", "frames_per_second", "board", "layers",
                     "looks", "things", "progress_title", "progress", "captions", "events",
                     "holdings", "legend", "notes", "about", "verdict", "origin"});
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
    film.events = map_to_vector(json["events"].items(),
                                [&](JsonView event) { return read_told_event(event, film); });
    read_captions(json, film);
    return film;
}

}  // namespace tw
