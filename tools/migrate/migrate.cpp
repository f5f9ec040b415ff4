// migrate: checks, describes and converts maps.

#include "cli/map_checks.hpp"
#include "cli/registry.hpp"
#include "common/tools.hpp"
#include "migrate/exporting.hpp"
#include "migrate/in_place.hpp"
#include "project/layout_json.hpp"

namespace tw::cli {
namespace {

constexpr int kMinTilePixels = 4;
constexpr int kMaxTilePixels = 512;

struct Flags : ExportFlags {
    StreamFlags streams;
    const Format* format = nullptr;
    bool check = false;
    bool repair = false;
    bool info = false;
    bool in_place = false;
};

Json info_json(const Project& project) {
    std::map<std::string, std::int64_t> tiles_by_terrain;
    for (const Area& area : project.areas) {
        const std::vector<Terrain> terrains = project.theme.terrains_of(area.terrain().values());
        const std::vector<int> counts = area.terrain().counts();
        for (std::size_t code = 0; code < counts.size(); ++code) {
            tiles_by_terrain[terrains[code].name] += counts[code];
        }
    }
    Json::Object terrains;
    for (const auto& [name, count] : tiles_by_terrain) {
        if (count > 0) {
            terrains.push_back({name, count});
        }
    }
    Json json = Json::object({{"kind", "project"},
                              {"name", project.name},
                              {"tiles", project.tile_count()},
                              {"areas", project.areas.size()},
                              {"layout", layout_settings_json(project.areas.front().layout)},
                              {"palette", project.theme.palette},
                              {"terrains", std::move(terrains)},
                              {"players", project.players.size()}});
    if (const std::optional<Seed> seed = project.seed()) {
        json.set("seed", *seed);
    }
    return json;
}

std::vector<Format> written_formats() {
    std::vector<Format> written;
    std::ranges::copy_if(formats(), std::back_inserter(written),
                         [](const Format& format) { return format.write != nullptr; });
    return written;
}

std::string list_formats() {
    std::string lines;
    for (const Format& format : written_formats()) {
        lines += fmt::format("{:<12} {}\n", format.name, format.summary);
    }
    return lines;
}

void check_project(const Input& input) {
    check_playable(input.project);
    for (const Module& module : modules()) {
        if (module.check != nullptr) {
            module.check(input.project, input.warn, input.complain);
        }
    }
}

void repair_project(Project& project, const Warn& warn, const Warn& complain) {
    for (const Module& module : modules()) {
        if (module.repair != nullptr) {
            module.repair(project, warn, complain);
        }
    }
}

void check_flags(const Flags& flags) {
    const bool converts = flags.format != nullptr || flags.in_place || flags.repair;
    refuse_if(int{flags.check} + int{flags.info} + int{converts} > 1,
              "--check and --info each go alone, without --to, --repair or --in-place");
    refuse_if(flags.check && !flags.streams.output.empty(),
              "--check writes nothing, so it cannot go with -o");
    refuse_if(flags.area && (flags.check || flags.in_place),
              "--area goes with neither --check nor --in-place");
    refuse_if((flags.embed || flags.tile_pixels) &&
                  (flags.format == nullptr || !flags.format->has_tilesets),
              "--embed and --tile-px need --to with a format that has tilesets");
    if (flags.check || flags.info || flags.in_place) {
        flags.adapters.refuse_flags("--check, --info or --in-place");
    }
}

void migrate(Flags& flags) {
    check_flags(flags);
    const Repair repair = flags.repair ? repair_project : Repair();
    if (flags.in_place) {
        migrate_in_place(flags.streams, flags.format, repair);
        return;
    }
    if (!flags.check && !flags.info) {
        export_projects(flags.streams, flags.format != nullptr ? *flags.format : formats().front(),
                        repair, flags);
        return;
    }
    flags.streams.keep_going |= flags.check;
    convert_projects(flags.streams, Content::Lines, [&](Input& input) {
        if (flags.area) {
            keep_only_area(input, *flags.area);
        }
        if (flags.check) {
            check_project(input);
        }
        return flags.info ? json_line(info_json(input.project), flags.streams.style()) : "";
    });
}

void declare(Command& command) {
    auto& flags = command.settings<Flags>();
    const auto choose = [&flags](const std::string& name) {
        flags.format = find_named(formats(), require_named(written_formats(), name, "format").name);
    };
    command.group("What to do")
        .option("--to FORMAT", "Convert to", {choose, join(names_in(written_formats()), ", ")})
        .flag("--check", "Only check every document; exit with 1 if any is bad", flags.check)
        .flag("--info", "Describe each project in one line", flags.info)
        .flag("--repair", "Mend what has one obvious remedy in a pixel world, and list it",
              flags.repair)
        .flag("--in-place", "Upgrade each file where it is, keeping the old one as FILE.bak",
              flags.in_place)
        .list("formats", list_formats);
    add_json_flags(command.group(kStreamGroup), flags.streams);
    add_input_flags(command, flags.streams);
    command.option("--area NAME", "The area to take, of a project that has several",
                   text(flags.area));
    command.group("Formats with tilesets")
        .flag("--embed", "Take in the tilesets and templates that a map refers to", flags.embed)
        .option("--tile-px N", "The size of the tiles in a tileset that we draw (default 64)",
                integer(flags.tile_pixels, kMinTilePixels, kMaxTilePixels));
    flags.adapters.add_flags(command, false);
    command.examples({"migrate old.protogames.json --pretty -o board.json",
                      "boardgen --preset chess | migrate --to link",
                      "mapgen arena --seed 1 | migrate --to tmx -o arena.tmx"});
    command.action([&flags] { migrate(flags); });
}

}  // namespace

const Tool kMigrate = {"migrate", "Check, describe and convert maps", declare};

}  // namespace tw::cli
