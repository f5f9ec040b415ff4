#include "render/replay.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "cli/map_checks.hpp"
#include "scene/replay_view.hpp"

namespace tw::cli {
namespace {

// In hundredths of a second.
constexpr int kGifDelay = 6;
constexpr int kLastGifDelay = 200;
constexpr double kGifFramesPerSecond = 100.0 / kGifDelay;

constexpr double kDefaultGifSeconds = 30;
constexpr int kMaxGifFrames = 20'000;

// By default the frames follow the game's own pace, unless that takes more than half a minute.
std::vector<std::int64_t> gif_ticks(const Film& film, const RenderFlags& flags) {
    const std::int64_t first = flags.first_tick.value_or(0);
    const std::int64_t last = flags.tick.value_or(film.ticks);
    checked_tick(std::max(first, last), film);
    const double ticks_per_second =
        static_cast<double>(film.pace.frame_ticks) * film.pace.frames_per_second;
    const auto length = static_cast<double>(last - first);
    const double speed =
        flags.speed.value_or(std::max(1.0, length / ticks_per_second / kDefaultGifSeconds));
    const double step = speed * ticks_per_second / kGifFramesPerSecond;
    if (length / step > kMaxGifFrames) {
        fail("a GIF is limited to {}; raise --speed", count_of(kMaxGifFrames, "frame"));
    }
    std::vector<std::int64_t> ticks;
    for (int frame = 0; frame * step < length; ++frame) {
        ticks.push_back(first + static_cast<std::int64_t>(frame * step));
    }
    ticks.push_back(last);
    return ticks;
}

}  // namespace

std::int64_t checked_tick(std::int64_t tick, const Film& film) {
    if (tick > film.ticks) {
        fail("there is no tick {}: the match ends at tick {}", tick, film.ticks);
    }
    return tick;
}

void check_recorded(const Film& film, const BoardStyle& style) {
    const auto has = [&](const std::string& layer) {
        return std::ranges::any_of(film.board.areas,
                                   [&](const Area& area) { return area.find_layer(layer); });
    };
    for (const std::string& overlay : style.overlays) {
        if (!has(overlay_layer(overlay))) {
            fail("the replay has no overlay {}; {}", quote(overlay), overlay_advice(film.board));
        }
    }
    if (style.fog && !has(fog_layer(*style.fog))) {
        fail("the replay has no fog for seat {}", *style.fog + 1);
    }
}

Scene replay_scene(const Recording& recording, const RenderFlags& flags, const Warn& warn) {
    if (flags.strip) {
        return strip_scene(recording, *flags.strip, flags.columns, flags.view, warn);
    }
    const std::int64_t tick =
        checked_tick(flags.tick.value_or(recording.film.ticks), recording.film);
    return frame_scene(recording, FilmPlayer(recording.film).frame_at(tick), tick, flags.view,
                       warn);
}

Animation replay_animation(const Recording& recording, const RenderFlags& flags) {
    const std::vector<std::int64_t> ticks = gif_ticks(recording.film, flags);
    const auto player = std::make_shared<FilmPlayer>(recording.film);
    const auto frame_at = [&recording, &flags, ticks, player](int index) -> Animation::SceneMaker {
        const std::int64_t tick = ticks[index];
        return [&recording, &flags, tick, frame = Frame(player->frame_at(tick))](const Warn& warn) {
            return frame_scene(recording, frame, tick, flags.view, warn);
        };
    };
    return {static_cast<int>(ticks.size()), frame_at, kGifDelay, kLastGifDelay};
}

}  // namespace tw::cli
