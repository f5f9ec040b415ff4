// What writing a Protogames file and writing a share link have in common.
#pragma once

#include <vector>

#include "project/project.hpp"

namespace tw::protogames {

// A board reduced to what Protogames can hold.
struct ExportedBoard {
    struct TileContent {
        Color color;
        std::string object;
        std::optional<Color> start;
    };

    Area area;
    std::vector<TileContent> contents;  // By tile.
};

// Warns of each thing in the project that Protogames has no place for.
ExportedBoard export_board(const Project& project, const Warn& warn);

}  // namespace tw::protogames
