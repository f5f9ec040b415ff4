// What follows from render's flags once all are read: which of them do not go together, and the
// defaults that depend on other flags or on the project.

#include <filesystem>

#include "core/limits.hpp"
#include "project/artwork.hpp"
#include "project/pixel_art.hpp"
#include "render/flags.hpp"
#include "render/world.hpp"
#include "scene/colors.hpp"

namespace tw::cli {
namespace {

bool is_styled(const RenderFlags& flags) {
    const ViewOptions& view = flags.view;
    const BoardStyle& style = view.style;
    const bool is_sized = flags.size.is_given() || flags.tile_mm || flags.margin;
    const bool is_cropped = flags.drawing.area || flags.world.floor || view.viewport;
    const bool has_additions = view.title || view.legend || view.minimap ||
                               view.trays.has_value() || style.heat || style.coordinates;
    const bool has_own_looks = flags.given.has_background || flags.given.grid.has_value() ||
                               style.grid_color || !flags.drawing.font.empty();
    const bool shows_all = style.terrain && style.textures && style.objects && style.items &&
                           style.starts && style.pieces && style.things;
    return is_sized || is_cropped || has_additions || has_own_looks || !shows_all;
}

void check_replay_flags(const RenderFlags& flags) {
    const bool is_gif = flags.format == PictureFormat::Gif;
    const bool moves = is_gif || flags.format == PictureFormat::Html;
    refuse_if(!is_gif && (flags.first_tick || flags.speed),
              "--from-tick and --speed are for a GIF");
    refuse_if(flags.first_tick > flags.tick.value_or(kMaxSafeInteger),
              "--from-tick is after --tick");
    refuse_if(flags.strip && (moves || flags.tick),
              "--strip is a still picture, and chooses its own ticks");
    refuse_if(flags.needs_a_replay() && (flags.diff || flags.contact_sheet),
              "--diff and --contact-sheet make still pictures of maps, or of the ends of replays");
    refuse_if(is_gif && !flags.background, "a GIF cannot have a transparent background");
    refuse_if(flags.format == PictureFormat::Html && is_styled(flags),
              "the viewer has its own size and looks; give it only --tick, --fog and --overlay");
}

void check_world_flags(const RenderFlags& flags) {
    const WorldFlags& world = flags.world;
    const bool picks_a_view = flags.drawing.area || world.floor || world.time || flags.diff ||
                              flags.contact_sheet || flags.tick || flags.strip;
    refuse_if(world.sound.has_value() != (flags.format == PictureFormat::Wav),
              "a WAV file is made by --sound, which makes nothing else");
    refuse_if(
        world.sound && (picks_a_view || world.sprite || !flags.drawing.streams.inputs.empty()),
        "--sound takes no input, and only -o");
    refuse_if(world.sprite && (picks_a_view || flags.first_tick || flags.speed ||
                               flags.format == PictureFormat::Html),
              "--sprite makes a sheet or a GIF of one item; give it only a size and a background");
    refuse_if(flags.diff && (world.floor || world.time),
              "--diff shows a world unlit; name a floor as --area AREA/FLOOR");
}

PictureFormat format_of_path(const std::string& path, PictureFormat without_ending) {
    const std::string ending = std::filesystem::path(path).extension();
    if (ending.empty()) {
        return without_ending;
    }
    if (const Named<PictureFormat>* format = find_named(kPictureFormats, ending.substr(1))) {
        return format->value;
    }
    throw UsageError(
        fmt::format("-o: cannot tell the format from {}; end the path in .png, .svg, .pdf, .gif or "
                    ".html, or give --format",
                    quote(ending)));
}

}  // namespace

RenderFlags settled(RenderFlags flags) {
    PictureSize& size = flags.size;
    const int sizes = int{size.width.has_value()} + int{size.tile_pixels.has_value()} +
                      int{size.scale.has_value()} + int{flags.tile_mm.has_value()};
    if (!flags.format) {
        flags.format = format_of_path(flags.drawing.streams.output,
                                      flags.world.sound ? PictureFormat::Wav : PictureFormat::Png);
    }
    refuse_if(sizes > 1, "--width, --tile-px, --tile-mm and --scale exclude each other; give one");
    refuse_if(flags.tile_ids && flags.format != PictureFormat::Svg,
              "--tile-ids is for SVG; for ids that show, use --coordinates");
    refuse_if(flags.columns && !flags.contact_sheet && !flags.strip,
              "--columns needs --contact-sheet or --strip");
    check_world_flags(flags);
    check_replay_flags(flags);
    refuse_if(flags.diff && (flags.contact_sheet || flags.drawing.streams.keep_going),
              "--diff goes with neither --contact-sheet nor --keep-going");
    refuse_if(flags.diff && flags.drawing.streams.inputs.size() != 2,
              "--diff needs two files: the old and the new");
    if (flags.tile_mm) {
        size.tile_pixels = *flags.tile_mm / kMmPerInch * size.dpi;
    }
    flags.view.style.grid = flags.given.grid.value_or(true);
    flags.view.area = flags.drawing.area;
    flags.view.ink = ink_on(flags.background.value_or(kWhite));
    return flags;
}

RenderFlags suited_to(const Project& project, RenderFlags flags) {
    if (project.theme.palette == kPixelPalette) {
        return suited_to_pixel_art(std::move(flags));
    }
    const std::shared_ptr<const Artwork>& artwork = project.areas.front().artwork;
    if (!artwork || project.areas.size() > 1) {
        return flags;
    }
    const ViewOptions& view = flags.view;
    flags.size.native_tile_pixels = artwork->map.geometry.tile_size();
    flags.view.style.grid = flags.given.grid.value_or(false);
    if (!view.title && !view.legend && !view.minimap && !view.style.heat) {
        flags.margin = flags.margin.value_or(0);
        flags.background = flags.given.has_background ? flags.background : std::nullopt;
    }
    return flags;
}

}  // namespace tw::cli
