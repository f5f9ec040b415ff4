// How a match looked, tick by tick: the board at its start, the changes to its tiles, and the
// tracks of its things. Drawing reads only this, so an old replay opens whatever has become of its
// rules.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "replay/sentence.hpp"
#include "sim/game.hpp"
#include "sim/transcript.hpp"

namespace tw {

// A value that holds from its tick until the next one's.
template <typename Value>
struct Timed {
    std::int64_t tick = 0;
    Value value;
};

template <typename Value>
using Timeline = std::vector<Timed<Value>>;

template <typename Value>
auto first_after(const Timeline<Value>& timeline, std::int64_t tick) {
    return std::ranges::upper_bound(timeline, tick, {}, &Timed<Value>::tick);
}

template <typename Value>
std::optional<Value> value_at(const Timeline<Value>& timeline, std::int64_t tick) {
    const auto next = first_after(timeline, tick);
    return next == timeline.begin() ? std::nullopt : std::optional(std::prev(next)->value);
}

// Tiles that take one value.
struct Repaint {
    Layer::Code code = Layer::kNone;
    std::vector<Tile> tiles;  // In order.
};

struct LayerTrack {
    int area = 0;
    std::string layer;
    std::vector<Json> values;  // By code.
    Timeline<Repaint> changes;
};

// A place on a thing's path, in hundredths of a tile.
struct Waypoint {
    static constexpr double kPerTile = 100;

    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const Waypoint&) const = default;
};

// A thing whose look changes ends one track and begins another.
struct ThingTrack {
    int area = 0;
    int look = 0;             // Among Film::looks.
    std::int64_t until = 0;   // The first tick without it.
    Timeline<Waypoint> path;  // It moves evenly from each to the next.
    Timeline<std::int64_t> health;

    // These are set if the game gave a ThingInfo.
    std::optional<std::int64_t> id;
    std::string name;
    bool is_player = false;
    Timeline<ThingStatus> statuses;
};

struct FilmEvent {
    std::int64_t tick = 0;
    int seat = kNoSeat;
    bool is_key = false;
    Json facts;  // As event_json gives them.
    std::optional<BoardPlace> place;
    std::vector<int> seen_by;  // The seats under whose fog it could be seen.
    int times = 1;             // How many events have been merged into this one.
    Sentence sentence;
    bool is_turning_point = false;
};

// Reads an event as event_json gives it.
FilmEvent read_film_event(JsonView json);

struct Film {
    Pace pace;
    std::int64_t ticks = 0;
    Project board;  // At the start, without its things.
    Point origin;   // The corner of the square that the game calls 0,0.
    std::vector<LayerTrack> layers;
    std::vector<Thing> looks;  // All but the place and health of a thing.
    std::vector<ThingTrack> things;
    std::string progress_title;
    std::vector<Timeline<std::int64_t>> progress;  // By seat.
    Timeline<std::string> captions;
    std::vector<Timeline<std::string>> holdings;  // By seat.
    std::vector<OverlayKey> legend;
    std::vector<FilmEvent> events;  // In order of time.
    std::vector<BotNote> notes;     // Likewise. Their marks are in the board's coordinates.
    std::string about;              // What the game is, and how it is won.
    Sentence verdict;               // Who won, and why. It is empty until the story is told.
};

Json film_json(const Film& film);

// Parts of that, which the viewer takes as they are.
Json thing_track_json(const ThingTrack& track);
Json film_captions_json(const Film& film);

// Checks everything that drawing relies on.
Film read_film(JsonView json);

// Plays a film forwards.
class FilmPlayer {
public:
    explicit FilmPlayer(const Film& film);

    // The tick must be no earlier than that of the last call. The next call changes the frame.
    const Frame& frame_at(std::int64_t tick);

private:
    const Film& film_;
    Frame frame_;
    std::vector<std::size_t> shown_;  // For each layer, how many of its changes.
};

// Up to `count` ticks that tell the story: the end, key moments, and even steps between them.
std::vector<std::int64_t> key_ticks(const Film& film, int count);

// A moment in the game's own time: "1:05.3", or "day 3, 14:00".
std::string clock_text(const Pace& pace, std::int64_t tick);

}  // namespace tw
