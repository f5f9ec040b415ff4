#include "print/flags.hpp"

namespace tw::cli {
namespace {

constexpr double kSmallestTileInches = 0.2;
constexpr double kLargestTileInches = 7.8;

// "tile_mm" gives "tile-mm".
std::string flag_name(std::string_view key) {
    return slug(key);
}

template <typename Table>
void add_choice(Command& command, Json& changes, std::string_view key, const Table& table,
                const std::string& help) {
    const auto take = [&changes, key, &table](const std::string& given) {
        changes.set(key, require_named(table, given, "choice").name);
    };
    command.option(fmt::format("--{} CHOICE", flag_name(key)), help,
                   {take, join(names_in(table), ", ")});
}

void add_lengths(Command& command, Json& changes) {
    for (const PrintLength& length : kPrintLengths) {
        const auto take = [&changes, &length](const std::string& given) {
            changes.set(length.key, checked_number(given, length.lowest, length.highest));
        };
        command.option(fmt::format("--{} MM", flag_name(length.key)),
                       fmt::format("{} (default {})", length.help, PrintSettings().*length.member),
                       {take});
    }
}

void add_switches(Command& command, PrintFlags& flags) {
    for (std::size_t index = 0; index < kPrintSwitches.size(); ++index) {
        const PrintSwitch& option = kPrintSwitches[index];
        command.flag(fmt::format("--{0},!--no-{0}", flag_name(option.key)),
                     fmt::format("{} (default {})", option.help,
                                 PrintSettings().*option.member ? "on" : "off"),
                     flags.switches[index]);
    }
}

void warn_of_idle_flags(const Project& project, const PrintSettings& settings, const Json& changes,
                        const Warn& warn) {
    const auto check = [&](std::string_view key, bool has_effect, std::string_view need) {
        const Json* given = changes.find(key);
        if (given != nullptr && *given != Json(false) && !has_effect) {
            warn(fmt::format("--{} has no effect {}", flag_name(key), need));
        }
    };
    check("overlap_mm", !settings.sheet, "on a single sheet");
    check("pieces", !project.players.empty(), "on a project without players");
    check("crop_marks", settings.sheet.has_value(), "without --sheet");
    check("legend_place", settings.sheet && settings.legend, "without --sheet and --legend");
    check("orientation", settings.sheet != Paper::Fit, "on a sheet that is made to fit");
    for (const PrintSwitch& option : kPrintSwitches) {
        check(option.key, !option.in_margin || settings.margin_mm >= kLeastMarkedMarginMm,
              fmt::format("in a margin under {} mm", kLeastMarkedMarginMm));
    }
}

}  // namespace

void add_print_flags(Command& command, PrintFlags& flags) {
    add_drawing_flags(command, flags.drawing);
    add_lengths(command, flags.changes);
    command.option("--tile-in INCHES", "The same as --tile-mm, in inches",
                   number(flags.tile_inches, kSmallestTileInches, kLargestTileInches));
    Json& changes = flags.changes;
    add_choice(command, changes, "paper", kHomePapers, "Pages to glue together (default A4)");
    add_choice(command, changes, "sheet", kSheets, "One sheet instead");
    add_choice(command, changes, "extra_paper", kHomePapers, "For legend and tokens");
    add_choice(command, changes, "orientation", kPageOrientations, "How the paper lies");
    add_choice(command, changes, "objects", kPrintedObjects, "Where objects go");
    add_choice(command, changes, "legend_place", kLegendPlaces, "Where a sheet's legend goes");
    add_switches(command, flags);
    command.flag("--plan", "Describe the pages as JSON and draw nothing", flags.plan)
        .flag("--pretty", "Lay the plan out for reading", flags.drawing.streams.pretty);
}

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

PrintSettings print_settings_for(const Project& project, const Json& changes, const Warn& warn) {
    const Json merged = changed_print_settings(project.print, changes);
    const PrintSettings settings = read_print_settings(JsonView(merged));
    warn_of_idle_flags(project, settings, changes, warn);
    return settings;
}

}  // namespace tw::cli
