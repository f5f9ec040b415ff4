// HTML, for a page that plays a replay.

#include <algorithm>

#include "render/replay.hpp"
#include "web/viewer.hpp"

namespace tw::cli {
namespace {

void check_viewer_flags(const RenderFlags& flags) {
    const ViewOptions& view = flags.view;
    const BoardStyle& style = view.style;
    const bool is_sized = flags.size.is_given() || flags.tile_mm || flags.margin;
    const bool is_cropped = flags.drawing.area || view.viewport ||
                            std::ranges::any_of(flags.extensions, &RenderExtension::crops_view);
    const bool has_additions = view.title || view.legend || view.minimap ||
                               view.trays.has_value() || style.heat || style.coordinates ||
                               flags.drawing.numbering;
    const bool has_own_looks = flags.given.has_background || flags.given.grid.has_value() ||
                               style.grid_color || !flags.drawing.font.empty();
    const bool shows_all = style.terrain && style.textures && style.objects && style.items &&
                           style.starts && style.pieces && style.things;
    refuse_if(is_sized || is_cropped || has_additions || has_own_looks || !shows_all,
              "the viewer has its own size and looks; give it only --tick, --fog and --overlay");
}

std::string write_viewer_page(const Recording& recording, const RenderJob& job) {
    const BoardStyle& style = job.flags.view.style;
    const std::int64_t tick = checked_tick(job.flags.tick.value_or(0), recording.film);
    return viewer_page(recording, {tick, style.fog, style.overlays}, job.warn);
}

}  // namespace

OutputFormat html_output() {
    return {.name = "html",
            .content = Content::Text,
            .write_viewer = write_viewer_page,
            .check_flags = check_viewer_flags};
}

}  // namespace tw::cli
