// Makes a film of a match, by comparing each frame with the one before.
#pragma once

#include <map>
#include <unordered_map>

#include "replay/film.hpp"

namespace tw {

class FilmRecorder {
public:
    FilmRecorder(const GameFacts& game, Project map);

    // Adds a frame, with the events since the last and the bots' notes before the next. Call it at
    // the start, then every Pace::frame_ticks, and at the end.
    void record(Match& match, std::span<const Event> events, std::span<const BotNote> notes);

    // Returns the film, whose story is yet to be told.
    Film finish();

private:
    // A thing that is in the picture.
    struct TrackedThing {
        std::size_t track = 0;
        std::int64_t seen_at = 0;
        Timed<Waypoint> latest;

        // The speeds from the last waypoint that would pass close to every place since.
        Box speeds;
    };

    struct WatchedLayer {
        std::size_t track = 0;
        std::vector<Layer::Code> codes;
    };

    void record_layer(int area, const Layer& layer);
    void record_thing(int area, const Thing& thing);
    void record_event(const Match& match, const Event& event);
    void record_note(const Match& match, BotNote note);
    std::optional<BoardPlace> place_of(const Match& match, const Event& event) const;
    void move(TrackedThing& tracked, Waypoint place);
    void end_track(TrackedThing& tracked, std::int64_t until);
    int look_of(const Thing& thing);

    Film film_;
    Frame frame_;
    bool has_started_ = false;
    std::map<std::pair<int, std::string>, WatchedLayer> layers_;
    std::map<std::pair<int, std::int64_t>, TrackedThing> tracked_things_;  // By area and id.
    std::unordered_map<std::string, int> looks_;
    std::map<int, BoardPlace> figures_;  // By seat: where its player was last seen.
};

}  // namespace tw
