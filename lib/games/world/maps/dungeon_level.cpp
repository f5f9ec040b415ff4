#include "games/world/maps/dungeon_level.hpp"

#include <algorithm>

namespace tw::world {
namespace {

// Each room has one slot of a coarse grid to itself.
constexpr Dimensions kRoomSlot = {96, 76};
constexpr Dimensions kSmallestLevelRoom = {48, 40};
constexpr int kWallThickness = 4;
constexpr int kCorridorReach = 7;
constexpr int kPillarSide = 6;
constexpr int kShortcutChance = 150;
constexpr int kRubbleChance = 40;

struct Maze {
    std::vector<Rect> rooms;  // In the order in which they were dug.
    std::vector<Rect> corridors;
    std::size_t farthest = 0;
};

Rect random_room_in(const Rect& slot, Random& random) {
    const Rect space = slot.grown(-2 * kWallThickness);
    const int width = random.between(kSmallestLevelRoom.width, space.width());
    const int height = random.between(kSmallestLevelRoom.height, space.height());
    const Coord offset{random.between(0, space.width() - width),
                       random.between(0, space.height() - height)};
    return Rect::at(space.low + offset, width, height);
}

// Joins two neighbouring rooms in the middle of their overlap, which is always wide enough. Along
// the other axis, their intersection has the gap between them as a negative size.
Rect corridor_between(const Rect& one, const Rect& other) {
    const Rect common = one & other;
    const auto [x, y] = (common.low + common.end()) / 2 - Coord{kCorridorReach, kCorridorReach};
    return common.width() > 0 ? Rect::at({x, common.end().y}, 2 * kCorridorReach, -common.height())
                              : Rect::at({common.end().x, y}, -common.width(), 2 * kCorridorReach);
}

// Digs rooms depth first, and now and then a corridor back to a room that is already there.
class MazeBuilder {
public:
    MazeBuilder(Dimensions size, Random& random)
        : random_(random),
          slots_(Rect::at({}, size.width / kRoomSlot.width, size.height / kRoomSlot.height)),
          corner_{size.width % kRoomSlot.width / 2, size.height % kRoomSlot.height / 2},
          room_of_(slots_.area(), kNotFound) {}

    Maze dig() {
        dig_from({random_.below(slots_.width()), random_.below(slots_.height())}, 0);
        return std::move(maze_);
    }

private:
    void dig_from(Coord slot, int depth) {
        const Coord offset{slot.x * kRoomSlot.width, slot.y * kRoomSlot.height};
        const Rect room = random_room_in(kRoomSlot.bounds(corner_ + offset), random_);
        if (depth > deepest_) {
            deepest_ = depth;
            maze_.farthest = maze_.rooms.size();
        }
        room_of_[slots_.index(slot)] = static_cast<int>(maze_.rooms.size());
        maze_.rooms.push_back(room);
        std::array ways = kDirections;
        random_.shuffle(std::span<Direction>(ways));
        for (const Direction way : ways) {
            const Coord next = slot + Coord{across(way), down(way)};
            if (!slots_.contains(next)) {
                continue;
            }
            const bool is_new = room_of_[slots_.index(next)] == kNotFound;
            if (is_new) {
                dig_from(next, depth + 1);
            }
            if (is_new || random_.chance(kShortcutChance)) {
                maze_.corridors.push_back(
                    corridor_between(room, maze_.rooms[room_of_[slots_.index(next)]]));
            }
        }
    }

    Random& random_;
    Rect slots_;  // The coarse grid.
    Coord corner_;
    std::vector<int> room_of_;
    int deepest_ = 0;
    Maze maze_;
};

Doorway add_gate(FloorPainter& painter, const Rect& room) {
    painter.disc(center(room), kCorridorReach, Sand);
    painter.reserve(Rect::around(center(room), kPassage + kPillarSide));
    return {at_cell(center(room)), standing_on(center(room) + Coord{0, kPassage})};
}

void decorate(FloorPainter& painter, const Rect& room) {
    painter.speckle(room, Cobble, Dirt, kRubbleChance);
    if (const std::optional<Rect> space = painter.find_space({kPillarSide, kPillarSide}, room)) {
        if (painter.random().below(2) == 0) {
            painter.fill(*space, Brick);
        } else {
            painter.disc(center(*space), kPillarSide, Water);
        }
    }
    for (const int x : {room.low.x + 2, room.end().x - 2}) {
        for (const int y : {room.low.y + 2, room.end().y - 2}) {
            painter.add_torch({x, y});
        }
    }
    painter.add_light(center(room), std::max(room.width(), room.height()) * 3 / 4);
}

}  // namespace

DungeonLevel make_dungeon_level(std::string name, Dimensions size, Random& random) {
    Maze maze = MazeBuilder(size, random).dig();
    std::swap(maze.rooms[maze.farthest], maze.rooms.back());
    DungeonLevel level{WorldArea::blank(std::move(name), AreaType::Interior, size), maze.rooms};
    FloorPainter painter(level.area, 0, random);
    for (const auto& [material, rim] : {std::pair(Brick, kWallThickness), {Cobble, 0}}) {
        for (const std::vector<Rect>* spaces : {&maze.rooms, &maze.corridors}) {
            for (const Rect& space : *spaces) {
                painter.fill(space.grown(rim), material);
            }
        }
    }
    level.entrance = add_gate(painter, maze.rooms.front());
    level.exit = add_gate(painter, maze.rooms.back());
    level.area.spawn = level.entrance.arrival;
    for (const Rect& room : maze.rooms) {
        decorate(painter, room);
    }
    return level;
}

}  // namespace tw::world
