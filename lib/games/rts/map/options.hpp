// The options of the map generator, and the table that flags and scenarios set them through.
#pragma once

#include <optional>
#include <string>

#include "games/rts/map/land.hpp"

namespace tw::rts {

constexpr int kMinSide = 32;

enum class MapSymmetry : std::uint8_t { None, Mirror, Rotation };

constexpr NameTable<MapSymmetry, 3> kMapSymmetries = {{{"none", MapSymmetry::None},
                                                       {"mirror", MapSymmetry::Mirror},
                                                       {"rotation", MapSymmetry::Rotation}}};
constexpr NameTable<int, 3> kMapSizes = {{{"small", 64}, {"medium", 96}, {"large", 128}}};

// A zero switches a feature off. An unset option is derived from the size and the players.
struct MapOptions {
    int width = kMapSizes.back().value;
    int height = kMapSizes.back().value;
    int players = 1;
    std::optional<MapSymmetry> symmetry;

    // These four are percentages of the map's area.
    int rock = 15;
    int ocean = 10;
    int lakes = 2;
    int forest = 11;

    int density = kMaxWood;     // The most wood on a tile.
    int virelium = 75;          // The chance, in percent, of a deposit right beside a jet.
    std::optional<int> rivers;  // Symmetry copies each.
    int ford_spacing = 18;      // Fords are also made wherever they are needed.
    std::optional<int> jets;    // For each player.
    int huts = 1;               // For each player.
    bool bases = true;
    std::string name = "rts";
};

// One option as a flag or a scenario spells it. `apply` parses the text, and fails if it is bad.
struct MapSetting {
    std::string_view name;
    std::string_view value_word;
    std::string_view help;
    void (*apply)(MapOptions& options, const std::string& text);
};

std::span<const MapSetting> map_settings();

}  // namespace tw::rts
