// Formats that we know by sight and do not read, so that the error can name them.

#include "cli/module.hpp"

#include <algorithm>
#include <array>

namespace tw::unread {
namespace {

struct KnownFormat {
    std::string_view name;
    std::string_view mark;  // A member of its JSON, or else how its text begins.
    std::string_view remedy;
};

constexpr std::string_view kByTiled = "open it in Tiled and save it as TMX";
constexpr std::string_view kByLdtk = "turn on LDtk's export to Tiled, and give the TMX files";

constexpr auto kJsonFormats = std::to_array<KnownFormat>({
    {"an LDtk project", "jsonVersion", kByLdtk},
    {"an LDtk level", "layerInstances", kByLdtk},
    {"an Ogmo Editor file", "ogmoVersion", "give a layer as a grid of numbers"},
    {"an RPG Maker map", "tilesetId", "give a layer as a grid of numbers"},
    {"a Sprite Fusion map", "mapWidth", "export it as TMX"},
    {"a GameMaker room", "roomSettings", "export a tile layer as CSV"},
    {"a Universal VTT picture", "line_of_sight", "give the map that it was made from"},
    {"a Tiled project", "automappingRulesFile", "give its maps"},
});

constexpr auto kTextFormats = std::to_array<KnownFormat>({
    {"a map exported as Lua", "return {", "give the TMX or TMJ that it was made from"},
    {"a map exported as JavaScript", "(function(name,data)", "give the TMX or TMJ instead"},
    {"a tBIN map", "tBIN10", kByTiled},
    {"a Unity asset", "%YAML 1.1\n%TAG !u!", "export its tile map as TMX or CSV"},
    {"a MovingAI scenario", "version 1\n", "give the .map file that it names"},
});

const KnownFormat* known_format(const ImportJob& job) {
    for (const KnownFormat& format : kJsonFormats) {
        if (job.json.find(format.mark) != nullptr && job.json.find("tilewidth") == nullptr) {
            return &format;
        }
    }
    const auto* found = std::ranges::find_if(kTextFormats, [&](const KnownFormat& format) {
        return job.document.text.starts_with(format.mark);
    });
    return found != kTextFormats.end() ? found : nullptr;
}

Project refuse(const ImportJob& job) {
    const KnownFormat& format = *known_format(job);
    fail("this is {}, which is not read; {}", format.name, format.remedy);
}

constexpr Format kUnread = {
    .name = "unread",
    .recognizes = [](const ImportJob& job) { return known_format(job) != nullptr; },
    .read = refuse};

}  // namespace

cli::Module make_module() {
    return {.formats = {kUnread}};
}

}  // namespace tw::unread
