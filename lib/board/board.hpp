// New, blank boards.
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
    std::optional<int> layers;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> side;
    std::optional<int> generator;
    std::optional<std::string> palette;
    std::optional<std::string> name;

    bool operator==(const BoardRequest&) const = default;
};

// Warns of each setting that the board's shape does not use.
Project make_board(const BoardRequest& request, const Warn& warn);

}  // namespace tw
