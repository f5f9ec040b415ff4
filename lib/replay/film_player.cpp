#include <algorithm>
#include <cmath>
#include <set>

#include "core/ranges.hpp"
#include "project/layer_json.hpp"
#include "replay/film.hpp"

namespace tw {
namespace {

constexpr int kSecondsPerMinute = 60;
constexpr int kMinutesPerHour = 60;
constexpr int kHoursPerDay = 24;

Point point_of(Waypoint waypoint) {
    return Point{static_cast<double>(waypoint.x), static_cast<double>(waypoint.y)} *
           (1 / Waypoint::kPerTile);
}

Point place_at(const Timeline<Waypoint>& path, std::int64_t tick) {
    const auto next = first_after(path, tick);
    const Timed<Waypoint>& last = *std::prev(next);
    if (next == path.end()) {
        return point_of(last.value);
    }
    const double share =
        static_cast<double>(tick - last.tick) / static_cast<double>(next->tick - last.tick);
    return point_of(last.value) * (1 - share) + point_of(next->value) * share;
}

// So many of the ticks, evenly spread and with the last among them.
std::set<std::int64_t> thinned(const std::set<std::int64_t>& all, int count) {
    const std::vector<std::int64_t> ticks(all.begin(), all.end());
    std::set<std::int64_t> kept;
    for (std::int64_t index = 1; index <= count; ++index) {
        kept.insert(ticks[(index * std::ssize(ticks) + count - 1) / count - 1]);
    }
    return kept;
}

}  // namespace

FilmPlayer::FilmPlayer(const Film& film)
    : film_(film), frame_{film.board}, shown_(film.layers.size()) {}

const Frame& FilmPlayer::frame_at(std::int64_t tick) {
    Project& board = frame_.board;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        const LayerTrack& track = film_.layers[index];
        Layer& layer = board.areas[track.area].layer(track.layer);
        for (std::size_t& next = shown_[index];
             next < track.changes.size() && track.changes[next].tick <= tick; ++next) {
            const Repaint& repaint = track.changes[next].value;
            const Layer::Code code =
                read_layer_value(JsonView(track.values[repaint.code]), board.theme, layer);
            for (const Tile tile : repaint.tiles) {
                layer.set(tile, code);
            }
        }
    }
    for (Area& area : board.areas) {
        area.things.clear();
    }
    for (const ThingTrack& track : film_.things) {
        if (track.path.front().tick <= tick && tick < track.until) {
            Thing& thing = board.areas[track.area].things.emplace_back(film_.looks[track.look]);
            thing.at = place_at(track.path, tick);
            thing.health = value_at(track.health, tick);
            thing.id = &track - film_.things.data();
        }
    }
    for (Area& area : board.areas) {
        sort_for_drawing(area.things);
        // A bomb must not hide who stands on it.
        std::ranges::stable_sort(area.things, {}, [&](const Thing& thing) {
            return std::pair(-thing.size.x * thing.size.y, film_.things[thing.id].is_player);
        });
    }
    frame_.progress = map_to_vector(
        film_.progress, [tick](const auto& seat) { return value_at(seat, tick).value_or(0); });
    frame_.caption = value_at(film_.captions, tick).value_or("");
    return frame_;
}

std::vector<std::int64_t> key_ticks(const Film& film, int count) {
    std::set<std::int64_t> ticks = {film.ticks};
    std::set<std::int64_t> needed = ticks;
    for (const FilmEvent& event : film.events) {
        if (event.is_key) {
            (event.is_turning_point && count > 1 ? needed : ticks)
                .insert(std::min(event.tick, film.ticks));
        }
    }
    ticks = thinned(ticks, count + 1 - static_cast<int>(needed.size()));
    ticks.merge(needed);
    // Each further one halves the longest gap.
    while (std::ssize(ticks) < std::min<std::int64_t>(count, film.ticks)) {
        std::pair<std::int64_t, std::int64_t> widest;
        std::int64_t last = 0;
        for (const std::int64_t tick : ticks) {
            widest = std::max(widest, {tick - last, (tick + last) / 2});
            last = tick;
        }
        ticks.insert(widest.second);
    }
    return {ticks.begin(), ticks.end()};
}

std::string clock_text(const Pace& pace, std::int64_t tick) {
    constexpr int kTenths = 10;
    // So that a time which is exactly on a mark is not rounded down from just below it.
    constexpr double kMinuteNoise = 1e-9;
    constexpr double kTenthNoise = 1e-6;
    const double seconds = pace.tick_seconds * static_cast<double>(tick);
    const double minutes = std::floor(seconds / kSecondsPerMinute + kMinuteNoise);
    if (pace.tick_seconds * pace.frame_ticks < kSecondsPerMinute) {
        const double tenths =
            std::floor((seconds - minutes * kSecondsPerMinute) * kTenths + kTenthNoise);
        return fmt::format("{:.0f}:{:04.1f}", minutes, tenths / kTenths);
    }
    const double hours = std::floor(minutes / kMinutesPerHour);
    return fmt::format("day {:.0f}, {:02.0f}:{:02.0f}", std::floor(hours / kHoursPerDay) + 1,
                       std::fmod(hours, kHoursPerDay), std::fmod(minutes, kMinutesPerHour));
}

}  // namespace tw
