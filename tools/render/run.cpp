#include "render/run.hpp"

#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/project_stream.hpp"
#include "games/world/model/sound.hpp"
#include "output/pdf_writer.hpp"
#include "output/png_writer.hpp"
#include "output/svg_writer.hpp"
#include "project/pixel_art.hpp"
#include "render/replay.hpp"
#include "render/world.hpp"
#include "scene/figure.hpp"
#include "web/viewer.hpp"

namespace tw::cli {
namespace {

// A contact sheet holds all its scenes at once.
constexpr std::size_t kMostExhibits = 1000;

// A larger PNG goes straight to its file when its turn comes, and is never held whole.
constexpr double kMostBufferedPixels = 8e6;

// For a picture that belongs to no one document, or is drawn after that was reported on.
Warn general_warn(const Streams& streams) {
    return streams.strict ? fail_strictly : report_warning;
}

DocumentWriter finished(DocumentLabel label, std::string bytes) {
    return [own = std::move(label), file = std::move(bytes)](
               Output& output, const DocumentLabel& /*usual*/) { output.write(own, file); };
}

DocumentWriter streamed_png(Scene scene, const Canvas& canvas, DocumentLabel label,
                            const DrawingFlags& flags) {
    return [kept = std::move(scene), canvas, own = std::move(label), flags](
               Output& output, const DocumentLabel& /*usual*/) {
        output.write(own, [&](const File& file) {
            write_png(kept, canvas, {flags.font, general_warn(flags.streams)}, flags.streams.jobs,
                      [&](std::string_view bytes) { file.write(bytes); });
        });
    };
}

DocumentWriter picture_of(Scene scene, const DocumentLabel& label, const RenderFlags& flags,
                          const Warn& warn) {
    Canvas canvas = canvas_for(flags.with_margin(scene.bounds), flags.size);
    canvas.background = flags.background;
    if (canvas.placement.scale < 1 && !flags.size.is_given()) {
        warn("the board is so wide that its tiles are smaller than a pixel; try --viewport");
    }
    const DrawOptions options{flags.drawing.font, warn};
    if (flags.format == PictureFormat::Svg) {
        return finished(label, svg_text(scene, canvas, options, label.name,
                                        flags.tile_ids ? TileIds::Write : TileIds::Omit));
    }
    if (flags.format == PictureFormat::Pdf) {
        const PdfPage page{std::move(scene), canvas};
        return finished(label, pdf_file({&page, 1}, options, label.name));
    }
    if (canvas.size.x * canvas.size.y > kMostBufferedPixels) {
        return streamed_png(std::move(scene), canvas, label, flags.drawing);
    }
    // The first picture may be the only one. After it, each core has a picture of its own.
    const int jobs = label.number == 1 ? flags.drawing.streams.jobs : 1;
    std::string png;
    write_png(scene, canvas, options, jobs, [&](std::string_view bytes) { png += bytes; });
    return finished(label, std::move(png));
}

void write_picture(Scene scene, const DocumentLabel& label, const RenderFlags& flags,
                   Output& output) {
    picture_of(std::move(scene), label, flags, general_warn(flags.drawing.streams))(output, label);
}

Scene scene_of(Input& input, const RenderFlags& flags) {
    const ViewOptions view = stage_world(input.project, flags);
    for (const std::string& overlay : view.style.overlays) {
        provide_overlay(input.project, overlay);
    }
    return project_scene(input.project, view, input.warn);
}

DocumentWriter render_replay(Input& input, RenderFlags flags) {
    flags.view = stage_world(input.project, flags);
    const Recording& recording = *input.recording;
    const BoardStyle& style = flags.view.style;
    const DocumentLabel label{input.number, input.project.name, recording.seed};
    check_recorded(recording.film, style);
    if (flags.format == PictureFormat::Html) {
        const std::int64_t tick = flags.tick.value_or(0);
        check_tick(tick, recording.film);
        return finished(label,
                        viewer_page(recording, {tick, style.fog, style.overlays}, input.warn));
    }
    if (flags.format == PictureFormat::Gif) {
        return finished(label, replay_gif(recording, flags, input.warn));
    }
    return picture_of(replay_scene(recording, flags, input.warn), label, flags, input.warn);
}

DocumentWriter render_one(Input& input, const RenderFlags& flags) {
    const DocumentLabel label = label_of(input.project, input.number);
    if (flags.world.sprite) {
        return flags.format == PictureFormat::Gif
                   ? finished(label, sprite_gif(input.project, flags))
                   : picture_of(sprite_sheet(input.project, flags), label, flags, input.warn);
    }
    if (input.recording) {
        return render_replay(input, flags);
    }
    if (flags.needs_a_replay()) {
        fail("GIF, HTML, --tick and --strip need a replay; record one with simbattle --replay");
    }
    return picture_of(scene_of(input, flags), label, flags, input.warn);
}

void render_each(const RenderFlags& flags, Content content) {
    Streams streams = flags.drawing.streams;
    // The frames of one GIF keep all cores busy.
    streams.jobs = flags.format == PictureFormat::Gif ? 1 : streams.jobs;
    deliver_projects(streams, content, [&](Input& input) {
        return render_one(input, suited_to(input.project, flags));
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
                      output);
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
    write_picture(std::move(diff.scene), label_of(newer, 1), suited_to(newer, flags), output);
    output.finish();
    if (diff.differs) {
        throw Exit(ExitStatus::Different);
    }
}

}  // namespace

void run_render(const RenderFlags& flags) {
    const bool is_text = flags.format == PictureFormat::Svg || flags.format == PictureFormat::Html;
    const Content content = is_text ? Content::Text : Content::Binary;
    if (!flags.world.sound && !flags.diff && !flags.contact_sheet) {
        render_each(flags, content);
        return;
    }
    Output output(flags.drawing.streams.output, content);
    if (const std::optional<world::Sound> sound = flags.world.sound) {
        output.write({.name = std::string(name_of(world::kSounds, *sound))},
                     world::wav_file(*sound));
        output.finish();
    } else if (flags.diff) {
        render_diff(flags, output);
    } else {
        render_contact_sheet(flags, output);
    }
}

}  // namespace tw::cli
