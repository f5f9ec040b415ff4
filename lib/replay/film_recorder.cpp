#include "replay/film_recorder.hpp"

#include <algorithm>
#include <cmath>

#include "json/writer.hpp"

namespace tw {
namespace {

// How far a filmed thing may be from its true place, in hundredths of a tile.
constexpr double kTolerance = 4;

constexpr Box kAnySpeed{{-Box::kFar, -Box::kFar}, {Box::kFar, Box::kFar}};

template <typename Value>
void extend(Timeline<Value>& timeline, std::int64_t tick, const Value& value) {
    if (timeline.empty() || timeline.back().value != value) {
        timeline.push_back({tick, value});
    }
}

bool looks_alike(const Thing& one, const Thing& other) {
    return one.kind == other.kind && one.size == other.size && one.seat == other.seat &&
           one.level == other.level && one.label == other.label && one.color == other.color;
}

Point speed_between(const Timed<Waypoint>& from, const Timed<Waypoint>& to) {
    return Point{static_cast<double>(to.value.x - from.value.x),
                 static_cast<double>(to.value.y - from.value.y)} *
           (1 / static_cast<double>(to.tick - from.tick));
}

template <typename Value>
void extend_each(std::vector<Timeline<Value>>& timelines, std::int64_t tick,
                 const std::vector<Value>& values) {
    timelines.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        extend(timelines[index], tick, values[index]);
    }
}

// An event names its tile as "at" or "node", or with "x" and "y".
std::optional<Point> tile_named_in(const Json& details) {
    const auto point = [](JsonView x, JsonView y) {
        return Point{x.number(-Box::kFar, Box::kFar), y.number(-Box::kFar, Box::kFar)};
    };
    for (const char* key : {"at", "node"}) {
        const Json* value = details.find(key);
        const auto* parts = value != nullptr ? value->get_if<Json::Array>() : nullptr;
        if (parts != nullptr && parts->size() >= 2) {
            return point(JsonView((*parts)[0]), JsonView((*parts)[1]));
        }
    }
    const Json* x = details.find("x");
    const Json* y = details.find("y");
    return x != nullptr && y != nullptr ? std::optional(point(JsonView(*x), JsonView(*y)))
                                        : std::nullopt;
}

// The seats that have fog, and none of it on that place.
std::vector<int> witnesses_of(const Project& board, const BoardPlace& place, int seats) {
    const Area& area = board.areas[place.area];
    const Tile tile = area.grid->tile_at(place.at);
    std::vector<int> witnesses;
    for (int seat = 0; seat < seats && tile != kNoTile; ++seat) {
        const Layer* fog = area.find_layer(fog_layer(seat));
        if (fog != nullptr && fog->code(tile) == Layer::kNone) {
            witnesses.push_back(seat);
        }
    }
    return witnesses;
}

}  // namespace

FilmRecorder::FilmRecorder(const GameFacts& game, Project map)
    : film_{.pace = game.pace, .progress_title = std::string(game.progress)},
      frame_{std::move(map)} {}

void FilmRecorder::record(Match& match, std::span<const Event> events,
                          std::span<const BotNote> notes) {
    frame_.infos.clear();
    match.show(frame_);
    film_.ticks = match.ticks();
    if (!has_started_) {
        film_.board = frame_.board;
        film_.legend = frame_.legend;
        if (const std::optional<BoardPlace> first = match.locate(frame_, 0, {})) {
            film_.origin = {std::floor(first->at.x), std::floor(first->at.y)};
        }
    }
    for (int area = 0; area < std::ssize(frame_.board.areas); ++area) {
        for (const Layer& layer : frame_.board.areas[area].layers) {
            record_layer(area, layer);
        }
        for (const Thing& thing : frame_.board.areas[area].things) {
            record_thing(area, thing);
        }
    }
    has_started_ = true;
    for (auto entry = tracked_things_.begin(); entry != tracked_things_.end();) {
        const bool is_gone = entry->second.seen_at != film_.ticks;
        if (is_gone) {
            end_track(entry->second, film_.ticks);
        }
        entry = is_gone ? tracked_things_.erase(entry) : std::next(entry);
    }
    extend_each(film_.progress, film_.ticks, frame_.progress);
    extend_each(film_.holdings, film_.ticks, frame_.holdings);
    extend(film_.captions, film_.ticks, frame_.caption);
    for (const Event& event : events) {
        record_event(match, event);
    }
    for (const BotNote& note : notes) {
        record_note(match, note);
    }
}

// An event that names no tile happened where its seat's player is.
std::optional<BoardPlace> FilmRecorder::place_of(const Match& match, const Event& event) const {
    if (const std::optional<Point> tile = tile_named_in(event.details)) {
        return match.locate(frame_, std::max(event.seat, 0), *tile);
    }
    const auto figure = figures_.find(event.seat);
    return figure != figures_.end() ? std::optional(figure->second) : std::nullopt;
}

void FilmRecorder::record_event(const Match& match, const Event& event) {
    const Json facts = event_json(event);
    FilmEvent& filmed = film_.events.emplace_back(read_film_event(JsonView(facts)));
    filmed.place = place_of(match, event);
    if (filmed.place) {
        filmed.seen_by = witnesses_of(frame_.board, *filmed.place, match.seat_count());
    }
}

// A point that is nowhere on the board is left out.
void FilmRecorder::record_note(const Match& match, BotNote note) {
    if (note.seat >= match.seat_count()) {
        fail("there is a note of seat {}, which did not play", note.seat + 1);
    }
    for (BotMark& mark : note.marks) {
        for (const Point point : std::exchange(mark.points, {})) {
            if (const std::optional<BoardPlace> place = match.locate(frame_, note.seat, point)) {
                note.area = place->area;
                mark.points.push_back(place->at);
            }
        }
    }
    std::erase_if(note.marks, [](const BotMark& mark) { return mark.points.empty(); });
    film_.notes.push_back(std::move(note));
}

void FilmRecorder::record_layer(int area, const Layer& layer) {
    const std::span<const Layer::Code> codes = layer.codes();
    const auto [entry, is_new] = layers_.try_emplace({area, layer.name()});
    WatchedLayer& watched = entry->second;
    if (is_new) {
        watched = {film_.layers.size(), {codes.begin(), codes.end()}};
        film_.layers.push_back({area, layer.name()});
        if (has_started_) {
            std::ranges::fill(watched.codes, Layer::kNone);
        }
    }
    if (std::equal(codes.begin(), codes.end(), watched.codes.begin())) {
        return;
    }
    std::map<Layer::Code, std::vector<Tile>> changed;
    for (Tile tile = 0; tile < std::ssize(codes); ++tile) {
        if (std::exchange(watched.codes[tile], codes[tile]) != codes[tile]) {
            changed[codes[tile]].push_back(tile);
        }
    }
    LayerTrack& track = film_.layers[watched.track];
    for (auto& [code, tiles] : changed) {
        track.changes.push_back({film_.ticks, {code, std::move(tiles)}});
    }
    while (track.values.size() < layer.values().size()) {
        track.values.push_back(layer.value_json(static_cast<Layer::Code>(track.values.size())));
    }
}

void FilmRecorder::record_thing(int area, const Thing& thing) {
    const Waypoint place{std::lround(thing.at.x * Waypoint::kPerTile),
                         std::lround(thing.at.y * Waypoint::kPerTile)};
    const auto [entry, is_new] = tracked_things_.try_emplace({area, thing.id});
    TrackedThing& tracked = entry->second;
    if (!is_new && looks_alike(film_.looks[film_.things[tracked.track].look], thing)) {
        move(tracked, place);
    } else {
        if (!is_new) {
            end_track(tracked, film_.ticks);
        }
        tracked = {film_.things.size(), 0, {film_.ticks, place}, kAnySpeed};
        film_.things.push_back({area, look_of(thing), 0, {tracked.latest}});
    }
    tracked.seen_at = film_.ticks;
    ThingTrack& track = film_.things[tracked.track];
    if (const auto found = frame_.infos.find({area, thing.id}); found != frame_.infos.end()) {
        const ThingInfo& info = found->second;
        track.id = thing.id;
        track.name = info.name;
        track.is_player = info.is_player;
        if (!track.statuses.empty() || info.status != ThingStatus()) {
            extend(track.statuses, film_.ticks, info.status);
        }
        if (info.is_player) {
            figures_[thing.seat] = {area, thing.at};
        }
    }
    Timeline<std::int64_t>& health = track.health;
    if (!health.empty() || thing.health) {
        extend<std::int64_t>(health, film_.ticks, thing.health.value_or(kFullHealth));
    }
}

// The latest place becomes a waypoint once no straight line from the last one fits them all.
void FilmRecorder::move(TrackedThing& tracked, Waypoint place) {
    Timeline<Waypoint>& path = film_.things[tracked.track].path;
    const Timed<Waypoint> now{film_.ticks, place};
    if (now.tick == tracked.latest.tick) {
        return;
    }
    Point speed = speed_between(path.back(), now);
    if (!tracked.speeds.touches({speed, speed})) {
        path.push_back(tracked.latest);
        tracked.speeds = kAnySpeed;
        speed = speed_between(path.back(), now);
    }
    const Box near =
        Box{speed, speed}.widened(kTolerance / static_cast<double>(now.tick - path.back().tick));
    tracked.speeds = intersection(tracked.speeds, near);
    tracked.latest = now;
}

void FilmRecorder::end_track(TrackedThing& tracked, std::int64_t until) {
    ThingTrack& track = film_.things[tracked.track];
    track.until = std::max(until, track.path.front().tick + 1);
    if (tracked.latest.value != track.path.back().value) {
        track.path.push_back(tracked.latest);
    }
}

int FilmRecorder::look_of(const Thing& thing) {
    Thing look{thing.kind, {}, thing.size, thing.seat, {}, thing.level, thing.label};
    look.color = thing.color;
    const auto [entry, is_new] =
        looks_.try_emplace(json_text(thing_json(look)), film_.looks.size());
    if (is_new) {
        film_.looks.push_back(look);
    }
    return entry->second;
}

Film FilmRecorder::finish() {
    for (auto& [key, tracked] : tracked_things_) {
        end_track(tracked, film_.ticks + 1);
    }
    for (Area& area : film_.board.areas) {
        area.things.clear();
    }
    std::erase_if(film_.layers, [](const LayerTrack& track) { return track.changes.empty(); });
    return std::move(film_);
}

}  // namespace tw
