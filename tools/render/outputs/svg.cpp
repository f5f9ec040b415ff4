// SVG, for still pictures that can be edited.

#include "output/svg_writer.hpp"
#include "render/flags.hpp"

namespace tw::cli {

OutputFormat svg_output() {
    // NOLINTNEXTLINE(performance-unnecessary-value-param): Other formats keep the scene.
    const auto write = [](Scene scene, const Canvas& canvas, const RenderJob& job) {
        const DrawOptions options{job.flags.drawing.font, job.warn};
        const TileIds ids = job.flags.tile_ids ? TileIds::Write : TileIds::Omit;
        return buffered_file(job.label, svg_text(scene, canvas, options, job.label.name, ids));
    };
    return {.name = "svg", .content = Content::Text, .write_picture = write, .has_tile_ids = true};
}

}  // namespace tw::cli
