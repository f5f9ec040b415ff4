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
    command
        .option("--width PX", "The width of the picture", integer(size.width, 1, kMaxPictureSide))
        .option("--height PX", "The height of the picture",
                integer(size.height, 1, kMaxPictureSide))
        .option("--bleed-mm MM", "How far colour goes on past the board, at --dpi",
                number(flags.bleed_mm, 0, kWidestBleedMm))
        .option("--tile-px PX",
                "The size of a tile (default 64, less on a huge board, 4 in a world)",
                number(size.tile_pixels, kSmallestScale, kMaxPictureSide))
        .option("--tile-mm MM", "The size of a tile when printed at --dpi",
                number(flags.tile_mm, kSmallestScale, kMaxTileMm))
        .option("--scale X", "So many times the default size",
                number(size.scale, kSmallestScale, kLargestScale))
        .option("--dpi N", "Pixels to the inch, for the print size (default 96)",
                number(size.dpi, kLowestDpi, kHighestDpi))
        .option("--margin TILES", "The space all round (default 0.25)",
                number(flags.margin, 0, kWidestMargin));
}

void add_board_style_flags(Command& command, BoardStyle& style, std::optional<bool>& grid) {
    command.flag("--terrain,!--no-terrain", "The tiles themselves (default on)", style.terrain)
        .flag("--textures,!--no-textures", "Textures on the terrain (default on)", style.textures)
        .flag("--grid,!--no-grid", "Lines between the tiles (default on)", grid)
        .flag("--objects,!--no-objects", "Objects (default on)", style.objects)
        .flag("--items,!--no-items", "Power-ups, hidden ones too (default on)", style.items)
        .flag("--starts,!--no-starts", "Start markers (default on)", style.starts)
        .flag("--pieces,!--no-pieces", "The players' pieces (default on)", style.pieces)
        .flag("--things,!--no-things", "Buildings, units and the like (default on)", style.things)
        .option("--overlay NAME", "What the rules can tell, such as danger", each(style.overlays))
        .option("--heat LAYER", "A layer of numbers, such as deaths, as colours", text(style.heat))
        .option("--fog SEAT", "Only what this seat sees", {[&style](const std::string& given) {
                    style.fog = static_cast<int>(checked_integer(given, 1, kMaxPlayers)) - 1;
                }})
        .flag("--coordinates", "Coordinates on every tile", style.coordinates)
        .option("--grid-color COLOR", "The colour of the grid",
                {[&style](const std::string& given) { style.grid_color = read_color(given); }})
        .option("--grid-width TILES", "The width of grid lines (default 0.02)",
                number(style.grid_width, kThinnestGrid, kThickestGrid));
}

void add_view_flags(Command& command, ViewOptions& view) {
    command
        .flag("--trays,!--no-trays", "The players' trays (default: if a piece is on the board)",
              view.trays)
        .option("--title TEXT", "A title; {name} and {seed} are the project's", text(view.title))
        .flag("--panels,!--no-panels", "The project's title and panels (default on)", view.panels)
        .flag("--legend", "A key to the terrains and objects", view.legend)
        .option("--viewport PART", "Only X,Y,WIDTH,HEIGHT in tiles, or from tile ID:ID",
                {[&view](const std::string& given) { view.viewport = parse_viewport(given); }})
        .flag("--minimap", "The whole board, small, with the viewport outlined", view.minimap);
}

void add_replay_flags(Command& command, RenderFlags& flags) {
    command
        .option("--tick N",
                "The moment of a replay (default: its end); where a GIF ends or a page starts",
                integer(flags.tick, 0, kMaxSafeInteger))
        .flag("--notes,!--no-notes", "What outside bots logged and drew (default on)", flags.notes)
        .option("--strip N", "So many key moments of a replay, side by side",
                integer(flags.strip, 1, kMaxStripMoments))
        .option("--from-tick N", "Where a GIF starts",
                integer(flags.first_tick, 0, kMaxSafeInteger))
        .option("--speed X", "Of a GIF (default 1, or what fits it in 30 seconds)",
                number(flags.speed, kSmallestScale, kFastestGif));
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

void add_drawing_flags(Command& command, DrawingFlags& flags) {
    const auto take_numbering = [&flags](const std::string& given) {
        check_numbering(checked_text(given));
        flags.numbering = given;
    };
    flags.streams.is_for_drawing = true;
    add_input_flags(command, flags.streams);
    add_output_flag(command, flags.streams);
    add_jobs_flag(command, flags.streams.jobs);
    command.option("--area NAME", "One area of a project that has several", text(flags.area))
        .option("--numbering SCHEME", "Number the tiles: xxyy, a1, col,row, a pattern, or none",
                {take_numbering})
        .flag("--secrets", "Also show what is hidden from the players", flags.secrets)
        .option("--font FILE", "Set all text in this font and no other", path(flags.font))
        .flag("--strict", "Fail on a warning", flags.streams.strict);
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
    const auto take_background = [&flags](const std::string& given) {
        flags.given.has_background = true;
        flags.background = equal_ignoring_case(given, "transparent")
                               ? std::nullopt
                               : std::optional(read_color(given));
    };
    add_drawing_flags(command, flags.drawing);
    command.list_names("formats", [&flags] { return names_in(offered_formats(flags)); });
    command.option("--format FORMAT", "What to write (default: the ending of -o, else png)",
                   {take_format, join(names_in(offered_formats(flags)), ", ")});
    add_size_flags(command, flags);
    command.option("--background COLOR", "#rrggbb, white (the default), black or transparent",
                   {take_background});
    add_board_style_flags(command, flags.view.style, flags.given.grid);
    add_view_flags(command, flags.view);
    add_replay_flags(command, flags);
    for (const auto& extension : flags.extensions) {
        extension->add_flags(command);
    }
    command.flag("--tile-ids", "In SVG, give every tile its id", flags.tile_ids)
        .flag("--contact-sheet", "One picture of all the projects", flags.contact_sheet)
        .option("--columns N", "Of a contact sheet or a strip",
                integer(flags.columns, 1, kMaxSheetColumns))
        .flag("--diff", "Show the first FILE beside the second; exit with 3 if they differ",
              flags.diff)
        .option("--changes PATH", "With --diff, also list the changes as Markdown",
                path(flags.changes));
}

}  // namespace tw::cli
