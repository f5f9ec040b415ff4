// print: boards as PDF at true size.

#include <array>
#include <optional>

#include "common/tools.hpp"
#include "edit/kit/definitions.hpp"
#include "output/print_job.hpp"
#include "project/print_settings.hpp"
#include "render/flags.hpp"

namespace tw::cli {
namespace {

constexpr double kSmallestTileInches = 0.2;
constexpr double kLargestTileInches = 7.8;

// The flags change the print settings that a project has stored.
struct PrintFlags {
    DrawingFlags drawing;
    bool plan = false;
    std::optional<std::string> title;
    std::optional<std::string> counters;

    // The settings that were given, spelled as in a project. A key's slug is its flag.
    Json changes = Json::object();
    std::array<std::optional<bool>, kPrintSwitches.size()> switches;
    std::optional<double> tile_inches;
};

template <typename Table>
void add_choice(Command& command, Json& changes, std::string_view key, const Table& table,
                const std::string& help) {
    const auto take = [&changes, key, &table](const std::string& given) {
        changes.set(key, require_named(table, given, "choice").name);
    };
    command.option(fmt::format("--{} CHOICE", slug(key)), help,
                   {take, join(names_in(table), ", ")});
}

// Only a sheet may be "fit".
std::vector<std::string> paper_names(bool is_sheet) {
    std::vector<std::string> names = names_in(kHomePapers);
    for (const auto& [name, paper] : kSheets) {
        if (find_named(kHomePapers, name) == nullptr && (is_sheet || paper != kFitPaper)) {
            names.emplace_back(name);
        }
    }
    return names;
}

void add_paper(Command& command, Json& changes, std::string_view key,
               Paper (*parse)(std::string_view), const std::string& help) {
    const auto take = [&changes, key, parse](const std::string& given) {
        parse(given);
        changes.set(key, given);
    };
    command.option(fmt::format("--{} SIZE", slug(key)), help,
                   {take, join(paper_names(parse == parse_sheet), ", ") + ", WIDTHxHEIGHT"});
}

void add_lengths(Command& command, Json& changes) {
    for (const PrintLength& length : kPrintLengths) {
        const auto take = [&changes, &length](const std::string& given) {
            changes.set(length.key, checked_number(given, length.lowest, length.highest));
        };
        const double usual = PrintSettings().*length.member;
        command.option(fmt::format("--{} MM", slug(length.key)),
                       usual < length.lowest ? std::string(length.help)
                                             : fmt::format("{} (default {})", length.help, usual),
                       {take});
    }
}

void add_switches(Command& command, PrintFlags& flags) {
    for (std::size_t index = 0; index < kPrintSwitches.size(); ++index) {
        const PrintSwitch& option = kPrintSwitches[index];
        command.flag(fmt::format("--{0},!--no-{0}", slug(option.key)),
                     fmt::format("{} (default {})", option.help,
                                 PrintSettings().*option.member ? "on" : "off"),
                     flags.switches[index]);
    }
}

// Warns of each setting that was asked for and can have no effect.
void warn_of_ineffective_flags(const Project& project, const PrintSettings& settings,
                               const Json& changes, const Warn& warn) {
    const auto check = [&](std::string_view key, bool has_effect, std::string_view need) {
        const Json* given = changes.find(key);
        if (given != nullptr && *given != Json(false) && !has_effect) {
            warn(fmt::format("--{} has no effect {}", slug(key), need));
        }
    };
    check("overlap_mm", !settings.sheet, "on a single sheet");
    check("overlap_mm", !settings.cut_tiles, "on loose tiles");
    check("token_mm",
          settings.pieces || settings.objects != PrintedObjects::Board ||
              !project.theme.counters.empty(),
          "without tokens or counters");
    check("pieces", !project.players.empty(), "on a project without players");
    check("crop_marks", settings.sheet.has_value(), "without --sheet");
    check("legend_place", settings.sheet && settings.legend, "without --sheet and --legend");
    check("orientation", settings.sheet != kFitPaper, "on a sheet that is made to fit");
    for (const PrintSwitch& option : kPrintSwitches) {
        check(option.key, !option.in_margin || settings.margin_mm >= kMinMarginForMarksMm,
              fmt::format("in a margin under {} mm", kMinMarginForMarksMm));
    }
}

void add_print_flags(Command& command, PrintFlags& flags) {
    Json& changes = flags.changes;
    add_drawing_stream_flags(command, flags.drawing);
    command.flag("--plan", "Describe the pages as JSON and draw nothing", flags.plan)
        .flag("--pretty", "Lay the plan out for reading", flags.drawing.streams.pretty);

    command.group("Sizes").option(
        "--tile-in INCHES", "The size of a tile, in inches",
        number(flags.tile_inches, kSmallestTileInches, kLargestTileInches));
    add_lengths(command, changes);

    command.group("Paper");
    add_paper(command, changes, "paper", parse_paper, "Pages to glue (default A4)");
    add_paper(command, changes, "sheet", parse_sheet, "One sheet instead");
    add_paper(command, changes, "extra_paper", parse_paper, "Paper for the rest");
    add_choice(command, changes, "orientation", kPageOrientations, "How the paper lies");

    add_switches(command.group("What is printed"), flags);

    command.group("Additions")
        .option("--title TEXT", "A title; {name} and {seed} are the project's", text(flags.title))
        .option("--counters FILE", "Counters from a CSV file, in place of the project's",
                path(flags.counters));
    add_choice(command, changes, "token_shape", kTokenShapes, "The shape of tokens and counters");
    add_choice(command, changes, "objects", kPrintedObjects, "Where objects go");
    add_choice(command, changes, "legend_place", kLegendPlaces, "Where a sheet's legend goes");
    add_drawing_content_flags(command, flags.drawing);
}

// Returns all that the flags change, and refuses those that do not go together.
Json print_changes(const PrintFlags& flags) {
    Json changes = flags.changes;
    refuse_if(changes.find("paper") != nullptr && changes.find("sheet") != nullptr,
              "--paper and --sheet exclude each other; for tokens, use --extra-paper");
    refuse_if(flags.tile_inches && changes.find("tile_mm") != nullptr,
              "--tile-mm and --tile-in exclude each other; give one");
    refuse_if(flags.drawing.streams.pretty && !flags.plan, "--pretty needs --plan");
    if (flags.tile_inches) {
        changes.set("tile_mm", *flags.tile_inches * kMmPerInch);
    }
    for (std::size_t index = 0; index < kPrintSwitches.size(); ++index) {
        if (const std::optional<bool> given = flags.switches[index]) {
            changes.set(kPrintSwitches[index].key, *given);
        }
    }
    return changes;
}

// Gives the project what the flags add to it, and takes its secrets out unless they are wanted.
void prepare_for_print(Input& input, const PrintFlags& flags) {
    Project& project = input.project;
    flags.drawing.renumber(project);
    if (flags.title) {
        set_title_text(project.panels, title_for(*flags.title, project));
    }
    if (flags.counters) {
        read_counter_file(*flags.counters, project, input.warn);
    }
    flags.drawing.adapt(input);
}

void print(const PrintFlags& flags) {
    const Json changes = print_changes(flags);
    const DrawingFlags& drawing = flags.drawing;
    check_ending(drawing.streams.output, "pdf");
    const auto convert = [&](Input& input) {
        prepare_for_print(input, flags);
        const Project& project = input.project;
        const Json merged = merge_print_settings(project.print, changes);
        const PrintSettings settings = read_print_settings(JsonView(merged));
        warn_of_ineffective_flags(project, settings, changes, input.warn);
        PrintJob job(project, chosen_area(project, drawing.area), settings,
                     {drawing.font, input.warn});
        return flags.plan ? json_line(plan_json(job.plan(), project.name), drawing.streams.style())
                          : job.pdf();
    };
    convert_projects(drawing.streams, flags.plan ? Content::Lines : Content::Binary, convert);
}

void declare(Command& command) {
    auto& flags = command.settings<PrintFlags>();
    add_print_flags(command, flags);
    command.list_names("papers", [] { return paper_names(false); });
    command.list_names("sheets", [] { return paper_names(true); });
    command.examples({"print board.json --tile-mm 25 --paper A4 --overview -o board.pdf",
                      "print board.json --sheet A2 --bleed-mm 3 --objects both -o poster.pdf",
                      "print board.json --cut-tiles --tile-mm 79 --counters units.csv -o kit.pdf",
                      "print board.json --tile-in 1 --paper Letter --plan --pretty"});
    command.action([&flags] { print(flags); });
}

}  // namespace

const Tool kPrint = {"print", "Print boards at true size", declare};

}  // namespace tw::cli
