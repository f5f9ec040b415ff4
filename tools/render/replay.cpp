#include "render/replay.hpp"

#include <cmath>
#include <mutex>
#include <set>

#include "cli/console.hpp"
#include "image/gif_encoder.hpp"
#include "output/png_writer.hpp"
#include "scene/replay_view.hpp"

namespace tw::cli {
namespace {

// In hundredths of a second.
constexpr int kGifDelay = 6;
constexpr int kLastGifDelay = 200;
constexpr double kGifFramesPerSecond = 100.0 / kGifDelay;

constexpr double kUsualGifSeconds = 30;
constexpr double kUsualGifWidth = 640;
constexpr double kUsualGifTile = 32;
constexpr int kMostGifFrames = 20'000;

// At the game's own pace, unless that would take more than half a minute.
std::vector<std::int64_t> gif_ticks(const Film& film, const RenderFlags& flags) {
    const std::int64_t first = flags.first_tick.value_or(0);
    const std::int64_t last = flags.tick.value_or(film.ticks);
    check_tick(std::max(first, last), film);
    const double ticks_per_second =
        static_cast<double>(film.pace.frame_ticks) * film.pace.frames_per_second;
    const auto length = static_cast<double>(last - first);
    const double speed =
        flags.speed.value_or(std::max(1.0, length / ticks_per_second / kUsualGifSeconds));
    const double step = speed * ticks_per_second / kGifFramesPerSecond;
    if (length / step > kMostGifFrames) {
        fail("a GIF is limited to {}; raise --speed", count_of(kMostGifFrames, "frame"));
    }
    std::vector<std::int64_t> ticks;
    for (int frame = 0; frame * step < length; ++frame) {
        ticks.push_back(first + static_cast<std::int64_t>(frame * step));
    }
    ticks.push_back(last);
    return ticks;
}

Canvas gif_canvas(const Box& bounds, const RenderFlags& flags) {
    PictureSize size = flags.size;
    if (!size.is_given()) {
        size.tile_pixels = std::min(kUsualGifTile, kUsualGifWidth / bounds.width());
    }
    Canvas canvas = canvas_for(bounds, size);
    canvas.background = flags.background;
    return canvas;
}

}  // namespace

void check_tick(std::int64_t tick, const Film& film) {
    if (tick > film.ticks) {
        fail("there is no tick {}: the match ends at tick {}", tick, film.ticks);
    }
}

void check_recorded(const Film& film, const BoardStyle& style) {
    const auto has = [&](const std::string& layer) {
        return std::ranges::any_of(film.board.areas,
                                   [&](const Area& area) { return area.find_layer(layer); });
    };
    for (const std::string& overlay : style.overlays) {
        if (!has(overlay_layer(overlay))) {
            fail("the replay has no overlay {}", quote(overlay));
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
    const std::int64_t tick = flags.tick.value_or(recording.film.ticks);
    check_tick(tick, recording.film);
    return frame_scene(recording, FilmPlayer(recording.film).frame_at(tick), tick, flags.view,
                       warn);
}

std::string replay_gif(const Recording& recording, const RenderFlags& flags, const Warn& warn) {
    std::mutex lock;
    std::set<std::string> warnings;
    const Warn remember = [&](const std::string& text) {
        const std::scoped_lock held(lock);
        warnings.insert(text);
    };
    const std::vector<std::int64_t> ticks = gif_ticks(recording.film, flags);
    FilmPlayer player(recording.film);
    const Scene first =
        frame_scene(recording, player.frame_at(ticks.front()), 0, flags.view, remember);
    const Canvas canvas = gif_canvas(flags.with_margin(first.bounds), flags);
    GifEncoder encoder(static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y));
    Progress progress("frame", std::ssize(ticks), true);
    std::size_t asked = 0;
    std::size_t added = 0;
    const auto next_frame = [&]() -> std::optional<std::pair<std::int64_t, Frame>> {
        if (asked == ticks.size()) {
            return std::nullopt;
        }
        const std::int64_t tick = ticks[asked++];
        return std::pair(tick, player.frame_at(tick));
    };
    const auto paint = [&](const std::pair<std::int64_t, Frame>& moment) {
        return paint_pixels(
            frame_scene(recording, moment.second, moment.first, flags.view, remember), canvas,
            {flags.drawing.font, remember});
    };
    parallel_map(flags.drawing.streams.jobs, next_frame, paint,
                 [&](const std::vector<Pixel>& pixels) {
                     encoder.add(pixels, ++added == ticks.size() ? kLastGifDelay : kGifDelay);
                     progress.advance();
                 });
    std::ranges::for_each(warnings, warn);
    return encoder.finish();
}

}  // namespace tw::cli
