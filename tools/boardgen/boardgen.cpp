// boardgen: makes and edits tabletop boards.

#include "board/layout_gallery.hpp"
#include "board/theme_files.hpp"
#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/streams.hpp"
#include "common/editing.hpp"
#include "common/tools.hpp"
#include "edit/presets.hpp"

namespace tw::cli {
namespace {

struct Flags {
    BoardRequest board;
    std::optional<std::string> preset;
    std::vector<std::string> themes;
    StreamFlags streams;
};

void make(const Flags& flags) {
    Project project = flags.preset
                          ? as_usage([&] { return make_preset(*flags.preset, flags.board); })
                          : board_from_flags(flags.board);
    import_theme_files(project, flags.themes, ThemeKind::Tiles, std::nullopt, report_warning);
    apply_name_and_palette(flags.board, project);
    write_projects(flags.streams, {std::move(project)});
}

void declare(Command& command) {
    auto& flags = command.settings<Flags>();
    add_board_flags(command, flags.board);
    command.option("--preset NAME", "A ready-made board", text(flags.preset))
        .option("--theme FILE", "Add a theme or item-set file, or a picture as a terrain",
                each(flags.themes))
        .list_names("presets", preset_names)
        .list("layouts", [&flags] {
            write_projects(flags.streams, layout_gallery());
            return "";
        });
    add_json_flags(command.group("Output"), flags.streams);
    add_edit_command(command);
    add_theme_commands(command);
    command.examples({"boardgen --tile hexagon --shape hexagon --layers 6 | render -o board.png",
                      "boardgen --country 'European Union' --width 60 | print -o europe.pdf",
                      "boardgen --preset chess --pretty -o chess.json"});
    command.action([&flags] { make(flags); });
}

}  // namespace

const Tool kBoardgen = {"boardgen", "Make and edit tabletop boards", declare};

}  // namespace tw::cli
