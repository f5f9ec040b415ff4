#include "games/world/maps/cavern.hpp"

#include <algorithm>

namespace tw::world {
namespace {

// Each room has a square of a coarse grid to itself.
constexpr Extent kSquare = {96, 76};
constexpr Extent kSmallestChamber = {48, 40};
constexpr int kRock = 4;
constexpr int kCorridorReach = 7;
constexpr int kPillarSide = 6;
constexpr int kShortcutChance = 150;
constexpr int kRubble = 40;

struct Maze {
    std::vector<Rect> rooms;  // In the order in which they were dug.
    std::vector<Rect> corridors;
    std::size_t farthest = 0;
};

Rect chamber_in(const Rect& square, Random& random) {
    const Rect space = square.grown(-2 * kRock);
    const int width = random.between(kSmallestChamber.width, space.width);
    const int height = random.between(kSmallestChamber.height, space.height);
    return {space.x + random.between(0, space.width - width),
            space.y + random.between(0, space.height - height), width, height};
}

// Straight, through the middle of what the two have in common. Neighbours always overlap enough.
Rect corridor_between(const Rect& one, const Rect& other) {
    const int left = std::max(one.x, other.x);
    const int right = std::min(one.right(), other.right());
    const int top = std::max(one.y, other.y);
    const int bottom = std::min(one.bottom(), other.bottom());
    return left < right
               ? Rect{(left + right) / 2 - kCorridorReach, bottom, 2 * kCorridorReach, top - bottom}
               : Rect{right, (top + bottom) / 2 - kCorridorReach, left - right, 2 * kCorridorReach};
}

// Depth first, with now and then a corridor back to a room that is already there.
class Digger {
public:
    Digger(Extent size, Random& random)
        : random_(random),
          columns_(size.width / kSquare.width),
          rows_(size.height / kSquare.height),
          corner_{size.width % kSquare.width / 2, size.height % kSquare.height / 2},
          room_of_(static_cast<std::size_t>(columns_) * rows_, kNotFound) {}

    Maze dig() {
        const int x = random_.below(columns_);
        dig_from(x, random_.below(rows_), 0);
        return std::move(maze_);
    }

private:
    void dig_from(int x, int y, int depth) {
        const Rect room =
            chamber_in({corner_.width + x * kSquare.width, corner_.height + y * kSquare.height,
                        kSquare.width, kSquare.height},
                       random_);
        if (depth > deepest_) {
            deepest_ = depth;
            maze_.farthest = maze_.rooms.size();
        }
        room_of_[y * columns_ + x] = static_cast<int>(maze_.rooms.size());
        maze_.rooms.push_back(room);
        std::array ways = kDirections;
        random_.shuffle(std::span<Direction>(ways));
        for (const Direction way : ways) {
            const int column = x + across(way);
            const int row = y + down(way);
            if (column < 0 || column >= columns_ || row < 0 || row >= rows_) {
                continue;
            }
            const bool is_new = room_of_[row * columns_ + column] == kNotFound;
            if (is_new) {
                dig_from(column, row, depth + 1);
            }
            if (is_new || random_.chance(kShortcutChance)) {
                maze_.corridors.push_back(
                    corridor_between(room, maze_.rooms[room_of_[row * columns_ + column]]));
            }
        }
    }

    Random& random_;
    int columns_;
    int rows_;
    Extent corner_;
    std::vector<int> room_of_;
    int deepest_ = 0;
    Maze maze_;
};

Doorway add_gate(Plot& plot, const Rect& room) {
    plot.disc(room.middle_x(), room.middle_y(), kCorridorReach, Sand);
    plot.reserve(Rect::around(room.middle_x(), room.middle_y(), kPassage + kPillarSide));
    return {at_cell(room.middle_x(), room.middle_y()),
            standing_on(room.middle_x(), room.middle_y() + kPassage)};
}

void decorate(Plot& plot, const Rect& room) {
    plot.speckle(room, Cobble, Dirt, kRubble);
    if (const std::optional<Rect> spot = plot.room_for({kPillarSide, kPillarSide}, room)) {
        if (plot.random().below(2) == 0) {
            plot.fill(*spot, Brick);
        } else {
            plot.disc(spot->middle_x(), spot->middle_y(), kPillarSide, Water);
        }
    }
    for (const int x : {room.x + 2, room.right() - 2}) {
        for (const int y : {room.y + 2, room.bottom() - 2}) {
            plot.add_torch(x, y);
        }
    }
    plot.add_lamp(room.middle_x(), room.middle_y(), std::max(room.width, room.height) * 3 / 4);
}

}  // namespace

Cavern make_cavern(std::string name, Extent size, Random& random) {
    Maze maze = Digger(size, random).dig();
    std::swap(maze.rooms[maze.farthest], maze.rooms.back());
    Cavern cavern{Zone::blank(std::move(name), Scenery::Interior, size), maze.rooms};
    Plot plot(cavern.zone, 0, random);
    for (const auto& [material, rim] : {std::pair(Brick, kRock), {Cobble, 0}}) {
        for (const std::vector<Rect>* spaces : {&maze.rooms, &maze.corridors}) {
            for (const Rect& space : *spaces) {
                plot.fill(space.grown(rim), material);
            }
        }
    }
    cavern.entrance = add_gate(plot, maze.rooms.front());
    cavern.exit = add_gate(plot, maze.rooms.back());
    cavern.zone.spawn = cavern.entrance.arrival;
    for (const Rect& room : maze.rooms) {
        decorate(plot, room);
    }
    return cavern;
}

}  // namespace tw::world
