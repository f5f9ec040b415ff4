// Makes a film of a match, by comparing each frame with the one before.
#pragma once

#include <map>
#include <unordered_map>

#include "replay/film.hpp"

namespace tw {

class FilmRecorder {
public:
    FilmRecorder(const GameFacts& game, Project map);

    // At the start, then every Pace::frame_ticks, and at the end.
    void record(Match& match);

    // Keeps the key moments, and the other events of any type that is not too frequent to list.
    Film finish(std::span<const Event> events);

private:
    // A thing that is in the picture.
    struct Follower {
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

    void follow_layer(int area, const Layer& layer);
    void follow_thing(int area, const Thing& thing);
    void move(Follower& follower, Waypoint place);
    void let_go(Follower& follower, std::int64_t until);
    int look_of(const Thing& thing);

    Film film_;
    Frame frame_;
    bool rolling_ = false;
    std::map<std::pair<int, std::string>, WatchedLayer> layers_;
    std::map<std::pair<int, std::int64_t>, Follower> followers_;  // By area and id.
    std::unordered_map<std::string, int> looks_;
};

}  // namespace tw
