// What follows from render's flags once all are read: which of them do not go together, and the
// defaults that depend on other flags or on the project.

#include <filesystem>

#include "core/limits.hpp"
#include "project/artwork.hpp"
#include "project/print_settings.hpp"
#include "render/flags.hpp"
#include "scene/colors.hpp"

namespace tw::cli {
namespace {

void check_replay_flags(const RenderFlags& flags) {
    refuse_if(flags.format.write_animation == nullptr && (flags.first_tick || flags.speed),
              "--from-tick and --speed are for a GIF");
    refuse_if(flags.first_tick > flags.tick.value_or(kMaxSafeInteger),
              "--from-tick is after --tick");
    refuse_if(flags.strip && (flags.format.moves() || flags.tick),
              "--strip is a still picture, and chooses its own ticks");
    refuse_if(flags.needs_a_replay() && (flags.diff || flags.contact_sheet),
              "--diff and --contact-sheet make still pictures of maps, or of the ends of replays");
}

void check_extension_flags(const RenderFlags& flags) {
    const OutputFormat& format = flags.format;
    const RenderRequest request{.format = format.name,
                                .is_viewer = format.write_viewer != nullptr,
                                .has_inputs = !flags.drawing.streams.inputs.empty(),
                                .is_diff = flags.diff,
                                .picks_view = flags.drawing.area || flags.diff ||
                                              flags.contact_sheet || flags.tick || flags.strip,
                                .sets_timing = flags.first_tick || flags.speed};
    for (const auto& extension : flags.extensions) {
        extension->check_flags(request);
    }
    refuse_if(!flags.standalone_file && format.write_picture == nullptr && !format.moves(),
              fmt::format("a map cannot be drawn as {}", format.name));
}

// Returns the format that the ending of -o names, or `fallback` if there is no ending.
OutputFormat format_of_output(const RenderFlags& flags, const OutputFormat& fallback) {
    const std::string ending = std::filesystem::path(flags.drawing.streams.output).extension();
    if (ending.empty()) {
        return fallback;
    }
    const std::vector<OutputFormat> offered = offered_formats(flags);
    if (const OutputFormat* format = find_named(offered, ending.substr(1))) {
        return *format;
    }
    const std::span<const OutputFormat> drawn = output_formats();
    throw UsageError(fmt::format(
        "-o: cannot tell the format from {}; end the path in .{} or .{}, or give --format",
        quote(ending), join(names_in(drawn.first(drawn.size() - 1)), ", ."), drawn.back().name));
}

}  // namespace

RenderFlags resolve_flags(RenderFlags flags) {
    PictureSize& size = flags.size;
    const int sizes = int{size.width || size.height} + int{size.tile_pixels.has_value()} +
                      int{size.scale.has_value()} + int{flags.tile_mm.has_value()};
    OutputFormat fallback = output_formats().front();
    for (const auto& extension : flags.extensions) {
        if (std::optional<StandaloneFile> file = extension->standalone_file()) {
            flags.standalone_file = std::move(file);
            fallback = {.name = extension->file_format()};
        }
    }
    if (flags.format.name.empty()) {
        flags.format = format_of_output(flags, fallback);
    }
    refuse_if(sizes > 1,
              "--width or --height, --tile-px, --tile-mm and --scale exclude each other; give one");
    refuse_if(flags.tile_ids && !flags.format.has_tile_ids,
              "--tile-ids is for SVG; for ids that show, use --coordinates");
    refuse_if(flags.columns && !flags.contact_sheet && !flags.strip,
              "--columns needs --contact-sheet or --strip");
    check_extension_flags(flags);
    check_replay_flags(flags);
    if (flags.format.check_flags != nullptr) {
        flags.format.check_flags(flags);
    }
    refuse_if(flags.diff && (flags.contact_sheet || flags.drawing.streams.keep_going),
              "--diff goes with neither --contact-sheet nor --keep-going");
    refuse_if(flags.diff && flags.drawing.streams.inputs.size() != 2,
              "--diff needs two files: the old and the new");
    refuse_if(!flags.changes.empty() && !flags.diff, "--changes needs --diff");
    refuse_if(flags.bleed_mm > 0 && (flags.diff || flags.contact_sheet || flags.needs_a_replay()),
              "--bleed-mm is for a still picture of one board");
    size.bleed = flags.bleed_mm / kMmPerInch * size.dpi;
    if (flags.tile_mm) {
        size.tile_pixels = *flags.tile_mm / kMmPerInch * size.dpi;
    }
    flags.view.style.grid = flags.given.grid.value_or(true);
    flags.view.area = flags.drawing.area;
    flags.view.secrets = flags.drawing.secrets;
    flags.view.ink = ink_on(flags.background.value_or(kWhite));
    return flags;
}

RenderFlags with_project_defaults(const Project& project, RenderFlags flags) {
    constexpr double kReadablePixelsPerMm = 4;
    if (!project.panels.empty() || !project.areas.front().marks.empty()) {
        flags.size.least_tile_pixels =
            stored_print_settings(project.print).tile_mm * kReadablePixelsPerMm;
    }
    if (flags.view.panels && !project.panels.empty()) {
        flags.margin = flags.margin.value_or(kDefaultMargin);
    }
    if (project.theme.is_pixel_art() && decoded_artwork(project.areas.front()) == nullptr) {
        flags.size.pixel_art = true;
        flags.margin = flags.margin.value_or(0);
        return flags;
    }
    const DecodedArtwork* artwork = decoded_artwork(project.areas.front());
    if (artwork == nullptr || project.areas.size() > 1) {
        return flags;
    }
    const ViewOptions& view = flags.view;
    flags.size.native_tile_pixels = artwork->tile_pixels();
    flags.view.style.grid = flags.given.grid.value_or(false);
    if (!view.title && !view.legend && !view.minimap && !view.style.heat &&
        project.panels.empty()) {
        flags.margin = flags.margin.value_or(0);
        flags.background = flags.given.has_background ? flags.background : std::nullopt;
    }
    return flags;
}

}  // namespace tw::cli
