#include "cli/render_run.hpp"

#include "cli/console.hpp"
#include "cli/games.hpp"
#include "cli/project_stream.hpp"
#include "cli/render_replay.hpp"
#include "cli/render_world.hpp"
#include "output/pdf_writer.hpp"
#include "output/png_writer.hpp"
#include "output/svg_writer.hpp"
#include "project/pixel_art.hpp"
#include "scene/figure.hpp"
#include "web/viewer.hpp"
#include "world/sound.hpp"

namespace tw::cli {
namespace {

// A contact sheet holds all its scenes at once.
constexpr std::size_t kMostExhibits = 1000;

void write_picture(Scene scene, const DocumentLabel& label, const RenderFlags& flags,
                   const Warn& warn, Output& output) {
    Canvas canvas = canvas_for(flags.with_margin(scene.bounds), flags.size);
    canvas.background = flags.background;
    if (canvas.placement.scale < 1 && !flags.size.is_given()) {
        warn("the board is so wide that its tiles are smaller than a pixel; try --viewport");
    }
    const DrawOptions options{flags.drawing.font, warn};
    if (flags.format == PictureFormat::Svg) {
        output.write(label, svg_text(scene, canvas, options, label.name,
                                     flags.tile_ids ? TileIds::Write : TileIds::Omit));
    } else if (flags.format == PictureFormat::Pdf) {
        const PdfPage page{std::move(scene), canvas};
        output.write(label, pdf_file({&page, 1}, options, label.name));
    } else {
        output.write(label, [&](const File& file) {
            write_png(scene, canvas, options, flags.drawing.streams.jobs,
                      [&](std::string_view bytes) { file.write(bytes); });
        });
    }
}

// For a picture that belongs to no one document.
Warn general_warn(const Streams& streams) {
    return streams.strict ? fail_strictly : report_warning;
}

Scene scene_of(Input& input, const RenderFlags& flags) {
    const ViewOptions view = stage_world(input.project, flags);
    for (const std::string& overlay : view.style.overlays) {
        provide_overlay(input.project, overlay);
    }
    return project_scene(input.project, view, input.warn);
}

void render_replay(Input& input, RenderFlags flags, Output& output) {
    flags.view = stage_world(input.project, flags);
    const Showing& showing = *input.showing;
    const BoardStyle& style = flags.view.style;
    const DocumentLabel label{input.number, input.project.name, showing.seed};
    check_recorded(showing.film, style);
    if (flags.format == PictureFormat::Html) {
        const std::int64_t tick = std::min(flags.tick.value_or(0), showing.film.ticks);
        output.write(label, viewer_page(showing, {tick, style.fog, style.overlays}, input.warn));
    } else if (flags.format == PictureFormat::Gif) {
        output.write(label, replay_gif(showing, flags, input.warn));
    } else {
        write_picture(replay_scene(showing, flags, input.warn), label, flags, input.warn, output);
    }
}

void render_sprite(const Input& input, const RenderFlags& flags, Output& output) {
    const DocumentLabel label = label_of(input.project, input.number);
    if (flags.format == PictureFormat::Gif) {
        output.write(label, sprite_gif(input.project, flags));
    } else {
        write_picture(sprite_sheet(input.project, flags), label, flags, input.warn, output);
    }
}

void render_each(const RenderFlags& given, Output& output) {
    visit_projects(given.drawing.streams, output, [&](Input& input) {
        const RenderFlags flags = suited_to(input.project, given);
        if (flags.world.sprite) {
            render_sprite(input, flags, output);
            return;
        }
        if (input.showing) {
            render_replay(input, flags, output);
            return;
        }
        if (flags.needs_a_replay()) {
            fail("GIF, HTML, --tick and --strip need a replay; record one with simbattle --replay");
        }
        const DocumentLabel label = label_of(input.project, input.number);
        write_picture(scene_of(input, flags), label, flags, input.warn, output);
    });
}

std::string caption_of(const Input& input) {
    const std::optional<Seed> seed = input.project.seed();
    return fmt::format("{}. {}{}", input.number, input.project.name,
                       seed ? fmt::format(", seed {}", *seed) : "");
}

void render_contact_sheet(RenderFlags flags, Output& output) {
    RenderFlags untitled = flags;
    untitled.view.title.reset();
    const ViewOptions& view = untitled.view;
    std::vector<Exhibit> exhibits;
    const auto exhibit = [&](Input& input) {
        if (exhibits.size() == kMostExhibits) {
            fail("a contact sheet is limited to {}; split the stream",
                 count_of(kMostExhibits, "project"));
        }
        if (input.project.theme.palette == kPixelPalette) {
            flags = suited_to_pixel_art(flags);
        }
        exhibits.push_back({scene_of(input, untitled), caption_of(input)});
    };
    ProjectStream stream(flags.drawing.streams);
    Progress progress("document", std::nullopt, true);
    while (stream.take_next(exhibit)) {
        progress.advance();
    }
    if (!exhibits.empty()) {
        Scene sheet = contact_sheet(std::move(exhibits), flags.columns, view.ink);
        if (flags.view.title) {
            add_title(sheet, *flags.view.title, view.ink);
        }
        write_picture(std::move(sheet), {.name = flags.view.title.value_or("contact sheet")}, flags,
                      general_warn(flags.drawing.streams), output);
    }
    stream.finish(output);
}

Project only_project(const std::string& path, bool strict) {
    ProjectStream stream({.inputs = {path}, .strict = strict});
    Project project;
    stream.take_next([&](Input& input) { project = std::move(input.project); });
    stream.take_next([](const Input& /*second*/) {
        fail("--diff compares one project with one; give each a file of its own");
    });
    return project;
}

void render_diff(const RenderFlags& flags, Output& output) {
    const Streams& streams = flags.drawing.streams;
    const Project older = only_project(streams.inputs[0], streams.strict);
    const Project newer = only_project(streams.inputs[1], streams.strict);
    // One that was worked out here would count as a difference.
    for (const std::string& overlay : flags.view.style.overlays) {
        if (chosen_area(newer, flags.view.area).find_layer(overlay_layer(overlay)) == nullptr) {
            fail("{} has no overlay {}, and --diff works none out", streams.inputs[1],
                 quote(overlay));
        }
    }
    DiffScene diff = diff_scene(older, newer, flags.view, general_warn(streams));
    write_picture(std::move(diff.scene), label_of(newer, 1), suited_to(newer, flags),
                  general_warn(streams), output);
    output.finish();
    if (diff.differs) {
        throw Exit(ExitStatus::Different);
    }
}

}  // namespace

void run_render(const RenderFlags& flags) {
    Output output(flags.drawing.streams.output,
                  flags.format == PictureFormat::Svg || flags.format == PictureFormat::Html
                      ? Content::Text
                      : Content::Binary);
    if (const std::optional<world::Sound> sound = flags.world.sound) {
        output.write({.name = std::string(name_of(world::kSounds, *sound))},
                     world::wav_file(*sound));
        output.finish();
    } else if (flags.diff) {
        render_diff(flags, output);
    } else if (flags.contact_sheet) {
        render_contact_sheet(flags, output);
    } else {
        render_each(flags, output);
    }
}

}  // namespace tw::cli
