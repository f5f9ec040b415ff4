#include "games/rts/map/options.hpp"

namespace tw::rts {
namespace {

constexpr int kMostPercent = 80;
constexpr int kMostFeatures = 200;

template <auto Member, int Lowest, int Highest>
void take_integer(MapOptions& options, const std::string& text) {
    options.*Member = static_cast<int>(checked_integer(text, Lowest, Highest));
}

void take_size(MapOptions& options, const std::string& text) {
    if (text.find_first_of("0123456789") == std::string::npos) {
        options.width = require_named(kMapSizes, text, "size").value;
        options.height = options.width;
        return;
    }
    const std::size_t cross = text.find_first_of("xX");
    take_integer<&MapOptions::width, kShortestSide, kLongestSide>(options, text.substr(0, cross));
    take_integer<&MapOptions::height, kShortestSide, kLongestSide>(options, text.substr(cross + 1));
}

void take_symmetry(MapOptions& options, const std::string& text) {
    options.symmetry = require_named(kSymmetries, text, "symmetry").value;
}

constexpr std::array<MapSetting, 13> kMapSettings = {{
    {"size", "SIZE", "small, medium, large (the default), a side of 32 to 1024, or WxH", take_size},
    {"players", "N", "How many starts, 1 (the default) to 4",
     take_integer<&MapOptions::players, 1, kMostSeats>},
    {"symmetry", "KIND", "rotation (the default for 2 and 4 players), mirror or none",
     take_symmetry},
    {"rock", "PERCENT", "The share of mountain ranges (default 15)",
     take_integer<&MapOptions::rock, 0, kMostPercent>},
    {"ocean", "PERCENT", "The share of ocean (default 10)",
     take_integer<&MapOptions::ocean, 0, kMostPercent>},
    {"lakes", "PERCENT", "The share of lakes (default 2)",
     take_integer<&MapOptions::lakes, 0, kMostPercent>},
    {"forest", "PERCENT", "The share of forest (default 11)",
     take_integer<&MapOptions::forest, 0, kMostPercent>},
    {"density", "N", "The most wood on a tile, 1 to 5 (default 5)",
     take_integer<&MapOptions::density, 1, kMostWood>},
    {"rivers", "N", "Rivers, before symmetry copies them (default: by size)",
     take_integer<&MapOptions::rivers, 0, kMostFeatures>},
    {"fords", "TILES", "The length of river between fords (default 18; 0: only where needed)",
     take_integer<&MapOptions::ford_spacing, 0, kLongestSide>},
    {"jets", "N", "Jets for each player (default: by size)",
     take_integer<&MapOptions::jets, 0, kMostFeatures>},
    {"virelium", "PERCENT", "How thickly deposits lie about a jet (default 75)",
     take_integer<&MapOptions::virelium, 0, kPercent>},
    {"huts", "N", "Raiders' huts for each player (default 1)",
     take_integer<&MapOptions::huts, 0, kMostFeatures>},
}};

}  // namespace

std::span<const MapSetting> map_settings() {
    return kMapSettings;
}

}  // namespace tw::rts
