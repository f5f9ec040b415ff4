// render: a picture of each project or replay, one of them all, or one of a difference.

#include <numbers>

#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/project_stream.hpp"
#include "common/tools.hpp"
#include "output/text_measure.hpp"
#include "project/artwork.hpp"
#include "render/flags.hpp"
#include "render/replay.hpp"
#include "scene/diff_picture.hpp"
#include "scene/figure.hpp"

namespace tw::cli {
namespace {

// A contact sheet holds all its scenes in memory at once.
constexpr std::size_t kMaxContactSheetScenes = 1000;

DocumentWriter render_scene(Scene scene, const RenderJob& job) {
    const Canvas canvas = job.flags.canvas(scene.bounds);
    if (canvas.placement.scale < 1 && !job.flags.size.is_given()) {
        job.warn("the board is so wide that its tiles are smaller than a pixel; try --viewport");
    }
    return job.flags.format.write_picture(std::move(scene), canvas, job);
}

void write_scene(Scene scene, const DocumentLabel& label, const RenderFlags& flags,
                 Output& output) {
    const RenderJob job{flags, label, general_warn(flags.drawing.streams)};
    render_scene(std::move(scene), job)(output, label);
}

// Lets the extensions change the project, and returns the view as they leave it.
ViewOptions prepare_view(Project& project, const RenderFlags& flags) {
    ViewOptions view = flags.view;
    for (const auto& extension : flags.extensions) {
        extension->prepare(project, view);
    }
    return view;
}

Scene scene_of(Input& input, const RenderFlags& flags) {
    ViewOptions view = prepare_view(input.project, flags);
    view.measure = text_measure(flags.drawing.font);
    flags.drawing.renumber(input.project);
    for (const std::string& overlay : view.style.overlays) {
        provide_overlay(input.project, overlay);
    }
    if (flags.size.bleed > 0) {
        // How many tiles the bleed is follows from the picture's scale. It must reach the corners.
        const Box bounds = project_scene(input.project, view, [](const std::string&) {}).bounds;
        view.style.bleed =
            std::numbers::sqrt2 * (flags.size.bleed + 1) / flags.canvas(bounds).placement.scale;
    }
    return project_scene(input.project, view, input.warn);
}

DocumentWriter render_replay(Input& input, RenderFlags flags) {
    if (flags.drawing.numbering || flags.bleed_mm > 0) {
        fail("--numbering and --bleed-mm are for maps and snapshots, not for replays");
    }
    flags.view = prepare_view(input.project, flags);
    if (!flags.notes) {
        input.recording->film.notes.clear();
    }
    const Recording& recording = *input.recording;
    const DocumentLabel label{input.number, input.project.name, recording.seed};
    const RenderJob job{flags, label, input.warn};
    check_recorded(recording.film, flags.view.style);
    if (const auto writer = flags.format.write_viewer) {
        return buffered_file(job.label, writer(recording, job));
    }
    if (const auto writer = flags.format.write_animation) {
        return buffered_file(job.label, writer(replay_animation(recording, flags), job));
    }
    return render_scene(replay_scene(recording, flags, input.warn), job);
}

DocumentWriter render_frame_set(const FrameSet& set, const Input& input, RenderFlags flags) {
    if (!flags.size.is_given()) {
        flags.size.tile_pixels = set.default_zoom;
    }
    const RenderJob job{flags, label_of(input.project, input.number), input.warn};
    if (const auto writer = flags.format.write_animation) {
        const auto frame = [&set](int index) -> Animation::SceneMaker {
            return [&set, index](const Warn& /*warn*/) { return set.frames[index]; };
        };
        const int count = static_cast<int>(set.frames.size());
        return buffered_file(job.label,
                             writer({count, frame, set.frame_delay, set.frame_delay}, job));
    }
    refuse_if(flags.format.moves(), "the viewer plays only replays");
    return render_scene(set.sheet, job);
}

// Returns nothing unless the map has artwork that moves.
std::optional<DocumentWriter> render_loop(Input& input, RenderFlags flags) {
    constexpr double kMillisecondsInDelay = 10;
    const Area& area = input.project.areas.front();
    const DecodedArtwork* artwork = decoded_artwork(area);
    const ArtworkLoop loop = artwork != nullptr ? artwork->loop(input.warn) : ArtworkLoop{};
    if (loop.frames == 1) {
        return std::nullopt;
    }
    flags.background = flags.background.value_or(kWhite);
    if (!flags.size.is_given()) {
        flags.size.tile_pixels = artwork->tile_pixels();
    }
    const auto frame = [&](int index) -> Animation::SceneMaker {
        return [&, index](const Warn& warn) {
            Input moment{.project = input.project, .warn = warn};
            const std::int64_t time = std::int64_t{index} * loop.milliseconds;
            moment.project.areas.front().artwork = std::make_shared<Artwork>(
                Artwork{{}, area.artwork->depicted, artwork->later(time)});
            return scene_of(moment, flags);
        };
    };
    const RenderJob job{flags, label_of(input.project, input.number), input.warn};
    const auto delay = static_cast<int>(std::lround(loop.milliseconds / kMillisecondsInDelay));
    return buffered_file(job.label,
                         flags.format.write_animation({loop.frames, frame, delay, delay}, job));
}

DocumentWriter render_input(Input& input, const RenderFlags& flags) {
    for (const auto& extension : flags.extensions) {
        if (const std::optional<FrameSet> set = extension->frame_set(input.project)) {
            return render_frame_set(*set, input, flags);
        }
    }
    if (input.recording) {
        return render_replay(input, flags);
    }
    if (flags.format.write_animation != nullptr && !flags.tick) {
        if (std::optional<DocumentWriter> writer = render_loop(input, flags)) {
            return *writer;
        }
    }
    if (flags.needs_a_replay()) {
        fail("GIF, HTML, --tick and --strip need a replay; record one with simbattle --replay");
    }
    const RenderJob job{flags, label_of(input.project, input.number), input.warn};
    return render_scene(scene_of(input, flags), job);
}

void render_each(const RenderFlags& flags) {
    StreamFlags streams = flags.drawing.streams;
    // The frames of one animation keep all cores busy.
    streams.jobs = flags.format.write_animation != nullptr ? 1 : streams.jobs;
    deliver_projects(streams, flags.format.content, [&](Input& input) {
        flags.drawing.adapt(input);
        return render_input(input, with_project_defaults(input.project, flags));
    });
}

std::string caption_of(const Input& input) {
    const std::optional<Seed> seed = input.project.seed();
    return fmt::format("{}. {}{}", input.number, input.project.name,
                       seed ? fmt::format(", seed {}", *seed) : "");
}

void render_contact_sheet(RenderFlags flags) {
    Output output(flags.drawing.streams.output, flags.format.content);
    const std::optional<std::string> title = std::exchange(flags.view.title, std::nullopt);
    std::vector<CaptionedScene> scenes;
    const auto add_scene = [&](Input& input) {
        if (scenes.size() == kMaxContactSheetScenes) {
            fail("a contact sheet is limited to {}; split the stream",
                 count_of(kMaxContactSheetScenes, "project"));
        }
        flags.drawing.adapt(input);
        if (input.project.theme.is_pixel_art()) {
            flags = with_project_defaults(input.project, flags);
        }
        scenes.push_back({scene_of(input, flags), caption_of(input)});
    };
    ProjectStream stream(flags.drawing.streams);
    Progress progress("document", std::nullopt, true);
    while (stream.take_next(add_scene)) {
        progress.advance();
    }
    if (!scenes.empty()) {
        Scene sheet = contact_sheet(std::move(scenes), flags.columns, flags.view.ink);
        if (title) {
            add_title(sheet, *title, flags.view.ink);
        }
        write_scene(std::move(sheet), {.name = title.value_or("contact sheet")}, flags, output);
    }
    stream.finish(output);
}

void render_diff(const RenderFlags& flags) {
    flags.drawing.adapters.refuse_flags("--diff");
    const StreamFlags& streams = flags.drawing.streams;
    Output output(streams.output, flags.format.content);
    std::optional<Output> changes;
    if (!flags.changes.empty()) {
        const auto is_standard = [](const std::string& path) {
            return path.empty() || path == "-";
        };
        refuse_if(is_standard(flags.changes) && is_standard(streams.output),
                  "the picture and the changes cannot both go to standard output; give -o");
        changes.emplace(flags.changes, Content::Text);
    }
    Project older = read_one_map(streams.inputs[0], streams.strict);
    Project newer = read_one_map(streams.inputs[1], streams.strict);
    flags.drawing.renumber(older);
    flags.drawing.renumber(newer);
    // An overlay that was worked out here would count as a difference.
    for (const std::string& overlay : flags.view.style.overlays) {
        if (chosen_area(newer, flags.view.area).find_layer(overlay_layer(overlay)) == nullptr) {
            fail("{} has no overlay {}, and --diff works none out", streams.inputs[1],
                 quote(overlay));
        }
    }
    ViewOptions view = flags.view;
    view.measure = text_measure(flags.drawing.font);
    DiffScene diff = diff_scene(older, newer, view, general_warn(streams));
    write_scene(std::move(diff.scene), label_of(newer, 1), with_project_defaults(newer, flags),
                output);
    if (changes) {
        changes->write(label_of(newer, 1), diff.markdown);
        changes->finish();
    }
    output.finish();
    if (diff.differs) {
        throw Exit(ExitStatus::Different);
    }
}

void run_render(const RenderFlags& flags) {
    if (const std::optional<StandaloneFile>& file = flags.standalone_file) {
        Output output(flags.drawing.streams.output, flags.format.content);
        output.write({.name = file->name}, file->bytes);
        output.finish();
    } else if (flags.diff) {
        render_diff(flags);
    } else if (flags.contact_sheet) {
        render_contact_sheet(flags);
    } else {
        render_each(flags);
    }
}

void declare(Command& command) {
    auto& flags = command.settings<RenderFlags>();
    add_render_flags(command, flags);
    command.examples({"mapgen island --seed 7 | render -o island.png",
                      "render board.json --title '{name}' --legend --width 2000 -o board.svg",
                      "mapgen arena --count 12 | render --contact-sheet -o arenas.png",
                      "render --diff old.json new.json -o changes.png"});
    command.action([&flags] { run_render(resolve_flags(flags)); });
}

}  // namespace

const Tool kRender = {"render", "Draw maps and boards", declare};

}  // namespace tw::cli
