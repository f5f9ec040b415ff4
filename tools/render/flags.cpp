#include "render/flags.hpp"

#include "cli/registry.hpp"
#include "core/limits.hpp"
#include "project/numbering.hpp"
#include "project/secrets.hpp"

namespace tw::cli {
namespace {

constexpr NameTable<Color, 2> kColorNames = {{{"white", kWhite}, {"black", kBlack}}};

constexpr double kSmallestScale = 0.01;
constexpr double kLargestScale = 64;
constexpr double kMaxTileMm = 1000;
constexpr double kLowestDpi = 10;
constexpr double kHighestDpi = 9600;
constexpr double kWidestMargin = 100;
constexpr double kWidestBleedMm = 25;
constexpr double kThinnestGrid = 0.001;
constexpr double kThickestGrid = 0.25;
constexpr int kMaxSheetColumns = 1000;
constexpr int kMaxStripMoments = 100;
constexpr double kFastestGif = 10'000;

Color read_color(std::string_view text) {
    const Named<Color>* named = find_named(kColorNames, text);
    return named != nullptr ? named->value : parse_color(text);
}

void add_size_flags(Command& command, RenderFlags& flags) {
    PictureSize& size = flags.size;
    command.group("Size")
        .option("--width PX", "The width of the picture", integer(size.width, 1, kMaxPictureSide))
        .option("--height PX", "The height of the picture",
                integer(size.height, 1, kMaxPictureSide))
        .option("--tile-px PX",
                "The size of a tile (default 64, less on a huge board, 4 in a world)",
                number(size.tile_pixels, kSmallestScale, kMaxPictureSide))
        .option("--tile-mm MM", "The size of a tile when printed at --dpi",
                number(flags.tile_mm, kSmallestScale, kMaxTileMm))
        .option("--scale X", "A multiple of the default size",
                number(size.scale, kSmallestScale, kLargestScale))
        .option("--dpi N", "Pixels to the inch, for the print size (default 96)",
                number(size.dpi, kLowestDpi, kHighestDpi))
        .option("--margin TILES", "The space all round (default 0.25)",
                number(flags.margin, 0, kWidestMargin))
        .option("--bleed-mm MM", "How far colour goes on past the board, at --dpi",
                number(flags.bleed_mm, 0, kWidestBleedMm))
        .option(
            "--viewport PART", "The part to draw, as X,Y,WIDTH,HEIGHT in tiles or as TILE:TILE",
            {[&flags](const std::string& given) { flags.view.viewport = parse_viewport(given); }});
}

void add_part_flags(Command& command, BoardStyle& style, std::optional<bool>& grid) {
    command.group("Parts of the board (all on by default)")
        .flag("--terrain,!--no-terrain", "The tiles themselves", style.terrain)
        .flag("--textures,!--no-textures", "Textures on the terrain", style.textures)
        .flag("--grid,!--no-grid", "Lines between the tiles", grid)
        .flag("--objects,!--no-objects", "Objects", style.objects)
        .flag("--items,!--no-items", "Power-ups, hidden ones too", style.items)
        .flag("--starts,!--no-starts", "Start markers", style.starts)
        .flag("--pieces,!--no-pieces", "The players' pieces", style.pieces)
        .flag("--things,!--no-things", "Buildings, units and the like", style.things);
}

void add_color_flags(Command& command, RenderFlags& flags) {
    BoardStyle& style = flags.view.style;
    const auto take_background = [&flags](const std::string& given) {
        flags.given.has_background = true;
        flags.background = equal_ignoring_case(given, "transparent")
                               ? std::nullopt
                               : std::optional(read_color(given));
    };
    command.group("Colours")
        .option("--background COLOR",
                "The background: #rrggbb, white (the default), black or transparent",
                {take_background})
        .option("--grid-color COLOR", "The colour of the grid",
                {[&style](const std::string& given) { style.grid_color = read_color(given); }})
        .option("--grid-width TILES", "The width of grid lines (default 0.02)",
                number(style.grid_width, kThinnestGrid, kThickestGrid));
}

void add_surrounding_flags(Command& command, ViewOptions& view) {
    command.group("Around the board")
        .option("--title TEXT", "A title; {name} and {seed} are the project's", text(view.title))
        .flag("--legend", "A key to the terrains and objects", view.legend)
        .flag("--minimap", "The whole board, small, with the viewport outlined", view.minimap)
        .flag("--panels,!--no-panels", "The project's title and panels (default on)", view.panels)
        .flag("--trays,!--no-trays", "The players' trays (default: if a piece is on the board)",
              view.trays);
}

void add_overlay_flags(Command& command, BoardStyle& style) {
    const auto take_fog = [&style](const std::string& given) {
        style.fog = static_cast<int>(checked_integer(given, 1, kMaxPlayers)) - 1;
    };
    command.group("On the board")
        .option("--overlay NAME", "A tint that a game's rules work out, such as danger",
                each(style.overlays))
        .option("--heat LAYER", "A layer of numbers, such as deaths, as colours", text(style.heat))
        .option("--fog SEAT", "Fog over what this seat does not see", {take_fog})
        .flag("--coordinates", "Coordinates on every tile", style.coordinates);
}

void add_sheet_flags(Command& command, RenderFlags& flags) {
    command.group("Several maps in one picture")
        .flag("--contact-sheet", "All the maps of the input, in rows", flags.contact_sheet)
        .option("--columns N", "The columns of a contact sheet or a strip",
                integer(flags.columns, 1, kMaxSheetColumns))
        .flag("--diff", "Two maps with their differences marked; exit with 3 if there are any",
              flags.diff)
        .option("--changes PATH", "A Markdown file in which --diff lists the differences",
                path(flags.changes));
}

void add_replay_flags(Command& command, RenderFlags& flags) {
    command.group("Replays")
        .option("--tick N", "The moment to draw (default: the end), or where a page starts",
                integer(flags.tick, 0, kMaxSafeInteger))
        .option("--from-tick N", "The start of a GIF, which ends at --tick",
                integer(flags.first_tick, 0, kMaxSafeInteger))
        .option("--speed X", "The speed of a GIF (default 1, or what fits it in 30 seconds)",
                number(flags.speed, kSmallestScale, kFastestGif))
        .option("--strip N", "A strip of N key moments, side by side",
                integer(flags.strip, 1, kMaxStripMoments))
        .flag("--notes,!--no-notes", "What outside bots logged and drew (default on)", flags.notes);
}

}  // namespace

void DrawingFlags::renumber(Project& project) const {
    for (Area& each : project.areas) {
        if (numbering) {
            set_numbering(each, *numbering);
        }
    }
}

void DrawingFlags::adapt(Input& input) const {
    if (!secrets && has_secrets(input.project)) {
        input.project = players_view(std::move(input.project));
    }
    adapters.adapt(input, area);
}

void add_drawing_stream_flags(Command& command, DrawingFlags& flags) {
    flags.streams.is_for_drawing = true;
    add_output_flag(command.group(kStreamGroup), flags.streams);
    add_jobs_flag(command, flags.streams.jobs);
    add_input_flags(command, flags.streams);
    command.flag("--strict", "Fail on a warning", flags.streams.strict)
        .option("--area NAME", "The area to draw, of a project that has several", text(flags.area))
        .option("--font FILE", "The one font for all text", path(flags.font));
}

void add_drawing_content_flags(Command& command, DrawingFlags& flags) {
    const auto take_numbering = [&flags](const std::string& given) {
        check_numbering(checked_text(given));
        flags.numbering = given;
    };
    command
        .option("--numbering SCHEME",
                "A number on every tile: xxyy, a1, col,row, a pattern, or none", {take_numbering})
        .flag("--secrets", "What is hidden from the players", flags.secrets);
    flags.adapters.add_flags(command, true);
}

std::vector<OutputFormat> offered_formats(const RenderFlags& flags) {
    std::vector<OutputFormat> offered(output_formats().begin(), output_formats().end());
    for (const auto& extension : flags.extensions) {
        if (!extension->file_format().empty()) {
            offered.push_back({.name = extension->file_format()});
        }
    }
    return offered;
}

void add_render_flags(Command& command, RenderFlags& flags) {
    for (const Module& module : modules()) {
        if (module.make_render_extension != nullptr) {
            flags.extensions.push_back(module.make_render_extension());
        }
    }
    const auto take_format = [&flags](const std::string& given) {
        flags.format = require_named(offered_formats(flags), given, "choice");
    };
    add_drawing_stream_flags(command, flags.drawing);
    command
        .option("--format FORMAT", "The format (default: by -o, else png)",
                {take_format, join(names_in(offered_formats(flags)), ", ")})
        .flag("--tile-ids", "An id on the element of every tile, in SVG", flags.tile_ids)
        .list_names("formats", [&flags] { return names_in(offered_formats(flags)); });
    add_size_flags(command, flags);
    add_color_flags(command, flags);
    add_part_flags(command, flags.view.style, flags.given.grid);
    add_surrounding_flags(command, flags.view);
    add_overlay_flags(command, flags.view.style);
    add_drawing_content_flags(command, flags.drawing);
    add_sheet_flags(command, flags);
    add_replay_flags(command, flags);
    for (const auto& extension : flags.extensions) {
        extension->add_flags(command);
    }
}

}  // namespace tw::cli
