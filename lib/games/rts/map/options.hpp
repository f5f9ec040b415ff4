// What the user may ask of the map generator.
#pragma once

#include <optional>
#include <string>

#include "games/rts/map/land.hpp"

namespace tw::rts {

constexpr int kShortestSide = 32;

enum class Symmetry : std::uint8_t { None, Mirror, Rotation };

constexpr NameTable<Symmetry, 3> kSymmetries = {
    {{"none", Symmetry::None}, {"mirror", Symmetry::Mirror}, {"rotation", Symmetry::Rotation}}};
constexpr NameTable<int, 3> kMapSizes = {{{"small", 64}, {"medium", 96}, {"large", 128}}};

// A zero switches a feature off. What is left open follows from the size and the players.
struct MapOptions {
    int width = kMapSizes.back().value;
    int height = kMapSizes.back().value;
    int players = 1;
    std::optional<Symmetry> symmetry;

    // In percent of the map.
    int rock = 15;
    int ocean = 10;
    int lakes = 2;
    int forest = 11;

    int density = kMostWood;    // The most wood on a tile.
    int virelium = 75;          // The chance, in percent, of a deposit right beside a jet.
    std::optional<int> rivers;  // Symmetry copies each.
    int ford_spacing = 18;      // Fords are also made wherever they are needed.
    std::optional<int> jets;    // For each player.
    int huts = 1;               // For each player.
    bool bases = true;
    std::string name = "rts";
};

// Changes the option called `name`, as a flag or a scenario spells it.
struct MapSetting {
    std::string_view name;
    std::string_view value_word;
    std::string_view help;
    void (*take)(MapOptions& options, const std::string& text);
};

std::span<const MapSetting> map_settings();

}  // namespace tw::rts
