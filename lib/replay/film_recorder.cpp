#include "replay/film_recorder.hpp"

#include <algorithm>
#include <cmath>

#include "json/writer.hpp"

namespace tw {
namespace {

// How far a filmed thing may be from its true place, in hundredths of a tile.
constexpr double kTolerance = 4;

constexpr int kMostRoutineEventsOfAType = 60;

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

}  // namespace

FilmRecorder::FilmRecorder(const GameFacts& game, Project map)
    : film_{.pace = game.pace, .progress_title = std::string(game.progress)},
      frame_{std::move(map)} {}

void FilmRecorder::record(Match& match) {
    match.show(frame_);
    film_.ticks = match.ticks();
    if (!has_started_) {
        film_.board = frame_.board;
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
    film_.progress.resize(frame_.progress.size());
    for (std::size_t seat = 0; seat < film_.progress.size(); ++seat) {
        extend(film_.progress[seat], film_.ticks, frame_.progress[seat]);
    }
    extend(film_.captions, film_.ticks, frame_.caption);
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
    Timeline<std::int64_t>& health = film_.things[tracked.track].health;
    if (!health.empty() || thing.health.value_or(kFullHealth) < kFullHealth) {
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

Film FilmRecorder::finish(std::span<const Event> events) {
    for (auto& [key, tracked] : tracked_things_) {
        end_track(tracked, film_.ticks + 1);
    }
    for (Area& area : film_.board.areas) {
        area.things.clear();
    }
    std::erase_if(film_.layers, [](const LayerTrack& track) { return track.changes.empty(); });
    std::map<std::string_view, int> counts;
    for (const Event& event : events) {
        ++counts[event.type];
    }
    for (const Event& event : events) {
        if (event.weight == Weight::KeyMoment || counts[event.type] <= kMostRoutineEventsOfAType) {
            film_.events.push_back(event_json(event));
        }
    }
    return std::move(film_);
}

}  // namespace tw
