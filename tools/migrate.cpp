// migrate: checks, describes and converts maps.

#include "cli/exporting.hpp"
#include "cli/games.hpp"
#include "cli/in_place.hpp"
#include "cli/tool.hpp"
#include "cli/worlds.hpp"
#include "formats/views.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

struct Flags {
    Streams streams;
    const ExportFormat* format = nullptr;
    std::optional<std::string> area;
    bool check = false;
    bool repair = false;
    bool info = false;
    bool in_place = false;
};

std::string list_formats() {
    std::string lines;
    for (const ExportFormat& format : export_formats()) {
        lines += fmt::format("{:<12} {}\n", format.name, format.summary);
    }
    return lines;
}

void migrate(Flags& flags) {
    const bool converts = flags.format != nullptr || flags.in_place || flags.repair;
    refuse_if(int{flags.check} + int{flags.info} + int{converts} > 1,
              "--check and --info each go alone, without --to, --repair or --in-place");
    refuse_if(flags.check && !flags.streams.output.empty(),
              "--check writes nothing, so it cannot go with -o");
    refuse_if(flags.area && (flags.check || flags.in_place),
              "--area goes with neither --check nor --in-place");
    const Amend amend = flags.repair ? repair_world : Amend();
    if (flags.in_place) {
        migrate_in_place(flags.streams, flags.format, amend);
        return;
    }
    if (!flags.check && !flags.info) {
        export_projects(flags.streams,
                        flags.format != nullptr ? *flags.format : export_formats().front(), amend,
                        flags.area);
        return;
    }
    flags.streams.keep_going |= flags.check;
    convert_projects(flags.streams, Content::Lines, [&](Input& input) {
        if (flags.area) {
            keep_only_area(input, *flags.area);
        }
        if (flags.check) {
            check_playable(input.project);
            check_world(input.project, input.warn, input.complain);
        }
        return flags.info ? json_line(info_json(input.project), flags.streams.style()) : "";
    });
}

void declare(Command& command) {
    auto& flags = command.settings<Flags>();
    const auto choose = [&flags](const std::string& name) {
        flags.format = &require_named(export_formats(), name, "format");
    };
    add_input_flags(command, flags.streams);
    command.option("--to FORMAT", "What to write", {choose, join(names_in(export_formats()), ", ")})
        .option("--area NAME", "One area of a project that has several", text(flags.area))
        .flag("--check", "Only check every document; exit with 1 if any is bad", flags.check)
        .flag("--repair", "Mend what has one obvious remedy in a pixel world, and list it",
              flags.repair)
        .flag("--info", "Describe each project in one line", flags.info)
        .flag("--in-place", "Upgrade each file where it is, keeping the old one as FILE.bak",
              flags.in_place)
        .list("formats", list_formats);
    add_json_flags(command, flags.streams);
    command.examples({"migrate old.protogames.json --pretty -o board.json",
                      "boardgen --preset chess | migrate --to link",
                      "mapgen arena --seed 1 | migrate --to tmx -o arena.tmx"});
    command.action([&flags] { migrate(flags); });
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"migrate", "Check, describe and convert maps", declare}, argument_count,
                    arguments);
}
