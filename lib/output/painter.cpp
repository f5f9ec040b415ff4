#include "output/painter.hpp"

#include "core/parallel.hpp"
#include "output/png_writer.hpp"
#include "scene/project_view.hpp"

namespace tw {

std::string paint_png(const Project& project, const PictureRequest& request, const Warn& warn) {
    const ViewOptions view{.style = {.terrain = request.shows_terrain, .grid = false},
                           .trays = false,
                           .viewport = request.window};
    const Scene scene = project_scene(project, view, warn);
    Canvas canvas = canvas_for(scene.bounds, {.tile_pixels = request.tile_pixels,
                                              .pixel_art = project.theme.is_pixel_art()});
    canvas.background = request.is_transparent ? std::nullopt : std::optional(kWhite);
    std::string png;
    write_png(scene, canvas, {.warn = warn}, available_cores(),
              [&](std::string_view bytes) { png += bytes; });
    return png;
}

}  // namespace tw
