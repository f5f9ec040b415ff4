// Makes a blank board from the settings that boardgen's flags or a script give.
#pragma once

#include <optional>
#include <string>

#include "project/project.hpp"

namespace tw {

// What a user asked for. Whatever is not given follows from the rest or takes its default.
struct BoardRequest {
    std::optional<TileShape> tile;
    std::optional<BoardShape> shape;
    std::optional<Orientation> orientation;
    std::optional<Pointing> points;
    std::optional<Center> center;
    std::optional<Parity> stagger;
    std::optional<int> layers;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> side;
    std::optional<int> generator;
    std::optional<std::string> country;
    std::optional<std::string> outline;  // The path of a GeoJSON file.
    std::optional<Islands> islands;
    std::optional<bool> borders;
    std::optional<std::string> palette;
    std::optional<std::string> name;

    // Whether anything but the name and the palette is given.
    bool has_shape_settings() const {
        return *this != BoardRequest{.palette = palette, .name = name};
    }

    bool operator==(const BoardRequest&) const = default;
};

void apply_name_and_palette(const BoardRequest& request, Project& project);

// Fails on contradictory settings, and warns of those that the board's shape does not use.
Project make_board(const BoardRequest& request, const Warn& warn);

}  // namespace tw
