// GIF, for animations. The frames are drawn on all cores.

#include <algorithm>
#include <mutex>
#include <set>

#include "cli/console.hpp"
#include "image/gif_encoder.hpp"
#include "output/png_writer.hpp"
#include "render/flags.hpp"

namespace tw::cli {
namespace {

constexpr double kDefaultGifWidth = 640;
constexpr double kDefaultGifTilePixels = 32;

Canvas gif_canvas(const Box& bounds, RenderFlags flags) {
    if (!flags.size.is_given()) {
        flags.size.tile_pixels =
            std::min(kDefaultGifTilePixels, kDefaultGifWidth / flags.with_margin(bounds).width());
    }
    return flags.canvas(bounds);
}

std::string write_gif(const Animation& animation, const RenderJob& job) {
    std::mutex mutex;
    std::set<std::string> warnings;
    const Warn collect = [&](const std::string& text) {
        const std::scoped_lock lock(mutex);
        warnings.insert(text);
    };
    const Canvas canvas = gif_canvas(animation.frame(0)(collect).bounds, job.flags);
    GifEncoder encoder(static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y));
    Progress progress("frame", animation.frame_count, true);
    int started = 0;
    int added = 0;
    parallel_map(
        job.flags.drawing.streams.jobs,
        [&] {
            return started < animation.frame_count ? std::optional(animation.frame(started++))
                                                   : std::nullopt;
        },
        [&](const Animation::SceneMaker& make_scene) {
            return paint_pixels(make_scene(collect), canvas, {job.flags.drawing.font, collect});
        },
        [&](const std::vector<Pixel>& pixels) {
            const bool is_last = ++added == animation.frame_count;
            encoder.add(pixels, is_last ? animation.last_delay : animation.delay);
            progress.advance();
        });
    std::ranges::for_each(warnings, job.warn);
    return encoder.finish();
}

}  // namespace

OutputFormat gif_output() {
    const auto check = [](const RenderFlags& flags) {
        refuse_if(!flags.background, "a GIF cannot have a transparent background");
    };
    return {.name = "gif", .write_animation = write_gif, .check_flags = check};
}

}  // namespace tw::cli
