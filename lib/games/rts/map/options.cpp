#include "games/rts/map/options.hpp"

namespace tw::rts {
namespace {

constexpr int kMaxPercent = 80;
constexpr int kMaxFeatures = 200;

template <auto Member, int Lowest, int Highest>
void set_integer(MapOptions& options, const std::string& text) {
    options.*Member = static_cast<int>(checked_integer(text, Lowest, Highest));
}

void set_size(MapOptions& options, const std::string& text) {
    if (text.find_first_of("0123456789") == std::string::npos) {
        options.width = require_named(kMapSizes, text, "size").value;
        options.height = options.width;
        return;
    }
    const std::size_t cross = text.find_first_of("xX");
    set_integer<&MapOptions::width, kMinSide, kMaxSide>(options, text.substr(0, cross));
    set_integer<&MapOptions::height, kMinSide, kMaxSide>(options, text.substr(cross + 1));
}

void set_symmetry(MapOptions& options, const std::string& text) {
    options.symmetry = require_named(kMapSymmetries, text, "symmetry").value;
}

constexpr std::array<MapSetting, 13> kMapSettings = {{
    {"size", "SIZE", "small, medium, large (the default), a side of 32 to 1024, or WxH", set_size},
    {"players", "N", "How many starts, 1 (the default) to 4",
     set_integer<&MapOptions::players, 1, kMaxSeats>},
    {"symmetry", "KIND", "rotation (the default for 2 and 4 players), mirror or none",
     set_symmetry},
    {"rock", "PERCENT", "The share of mountain ranges (default 15)",
     set_integer<&MapOptions::rock, 0, kMaxPercent>},
    {"ocean", "PERCENT", "The share of ocean (default 10)",
     set_integer<&MapOptions::ocean, 0, kMaxPercent>},
    {"lakes", "PERCENT", "The share of lakes (default 2)",
     set_integer<&MapOptions::lakes, 0, kMaxPercent>},
    {"forest", "PERCENT", "The share of forest (default 11)",
     set_integer<&MapOptions::forest, 0, kMaxPercent>},
    {"density", "N", "The most wood on a tile, 1 to 5 (default 5)",
     set_integer<&MapOptions::density, 1, kMaxWood>},
    {"rivers", "N", "Rivers, before symmetry copies them (default: by size)",
     set_integer<&MapOptions::rivers, 0, kMaxFeatures>},
    {"fords", "TILES", "The length of river between fords (default 18; 0: only where needed)",
     set_integer<&MapOptions::ford_spacing, 0, kMaxSide>},
    {"jets", "N", "Jets for each player (default: by size)",
     set_integer<&MapOptions::jets, 0, kMaxFeatures>},
    {"virelium", "PERCENT", "How thickly deposits lie about a jet (default 75)",
     set_integer<&MapOptions::virelium, 0, kPercent>},
    {"huts", "N", "Raiders' huts for each player (default 1)",
     set_integer<&MapOptions::huts, 0, kMaxFeatures>},
}};

}  // namespace

std::span<const MapSetting> map_settings() {
    return kMapSettings;
}

}  // namespace tw::rts
