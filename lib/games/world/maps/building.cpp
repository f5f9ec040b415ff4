#include "games/world/maps/building.hpp"

#include <algorithm>

#include "grid/symmetry.hpp"

namespace tw::world {
namespace {

constexpr int kOuterWall = 4;
constexpr int kInnerWall = 3;
constexpr int kSmallestRoom = 50;
constexpr int kDoorWidth = 16;
constexpr int kWindowWidth = 14;
constexpr int kStairsReach = 9;
constexpr int kStepDepth = 4;
constexpr int kMaxLightRadius = 120;

// Two of these in one room still leave a passage between them.
constexpr Dimensions kFurnitureSize = {12, 18};
constexpr int kFurnitureChance = 450;

struct FloorPlan {
    std::vector<Rect> rooms;
    std::vector<Rect> doors;
};

// Swaps the axes if asked to, so that one piece of code serves for upright and level walls.
Rect transposed_if(bool transpose, const Rect& rect) {
    const Dihedral swap{.transpose = transpose};
    return {swap(rect.low), swap(rect.high)};
}

// Picks a door through an upright wall at `x`, where a room on each side has space for one. Two
// rooms always share enough wall, since both begin at the top and neither is small.
Rect door_between(std::span<const Rect> rooms, int x, bool transpose, Random& random) {
    std::vector<Rect> doors;
    for (const Rect& first : rooms) {
        for (const Rect& second : rooms) {
            const Rect west = transposed_if(transpose, first);
            const Rect east = transposed_if(transpose, second);
            const int top = std::max(west.low.y, east.low.y) + kInnerWall;
            const int last = std::min(west.end().y, east.end().y) - kInnerWall - kDoorWidth;
            if (west.end().x == x && east.low.x == x + kInnerWall && top <= last) {
                doors.push_back(Rect::at({x, random.between(top, last)}, kInnerWall, kDoorWidth));
            }
        }
    }
    return transposed_if(transpose, random.pick(doors));
}

// Cuts across the longer side until the rooms are small.
void divide(const Rect& space, FloorPlan& plan, Random& random) {
    const bool transpose = space.height() > space.width();
    const Rect wide = transposed_if(transpose, space);
    if (wide.width() < 2 * kSmallestRoom + kInnerWall) {
        plan.rooms.push_back(space);
        return;
    }
    const int wall =
        wide.low.x + random.between(kSmallestRoom, wide.width() - kSmallestRoom - kInnerWall);
    const std::size_t first = plan.rooms.size();
    divide(transposed_if(transpose, {wide.low, {wall - 1, wide.high.y}}), plan, random);
    divide(transposed_if(transpose, {{wall + kInnerWall, wide.low.y}, wide.high}), plan, random);
    plan.doors.push_back(
        door_between(std::span(plan.rooms).subspan(first), wall, transpose, random));
}

void add_windows(FloorPainter& painter, const Rect& room) {
    const auto [x, y] = center(room) - Coord{kWindowWidth, kWindowWidth} / 2;
    const Rect inside = painter.bounds().grown(-kOuterWall);
    if (room.low.y == inside.low.y) {
        painter.fill({x, 1}, kWindowWidth, kOuterWall - 2, Glass);
    }
    if (room.low.x == inside.low.x) {
        painter.fill({1, y}, kOuterWall - 2, kWindowWidth, Glass);
    }
    if (room.end().x == inside.end().x) {
        painter.fill({room.end().x + 1, y}, kOuterWall - 2, kWindowWidth, Glass);
    }
}

void add_furniture(FloorPainter& painter, const Rect& piece, bool is_lived_in) {
    const Rect top = piece.grown(-1);
    if (!is_lived_in) {
        painter.fill(piece, Stone);
        painter.fill({center(piece).x - 1, top.low.y + 2}, 2, top.height() - 4, Metal);
        painter.fill({top.low.x + 1, top.low.y + top.height() / 3}, top.width() - 2, 2, Metal);
        return;
    }
    painter.fill(piece, Wood);
    if (painter.random().below(2) == 0) {
        painter.fill(top, painter.random().below(2) == 0 ? Brick : Leaf);
        painter.fill(top.low, top.width(), top.height() / 4, Snow);
    } else {
        painter.fill({top.low.x, center(piece).y}, top.width(), 1, Metal);
    }
}

void furnish(FloorPainter& painter, const Rect& room, bool is_lived_in) {
    Random& random = painter.random();
    for (const int x : {room.low.x, room.end().x - kFurnitureSize.width}) {
        for (const int y : {room.low.y, room.end().y - kFurnitureSize.height}) {
            const Rect piece = kFurnitureSize.bounds({x, y});
            if (random.chance(kFurnitureChance) && !painter.is_reserved(piece)) {
                add_furniture(painter, piece, is_lived_in);
            }
        }
    }
    const Dimensions size{random.between(kPassage, 2 * kPassage),
                          random.between(kPassage / 2, kPassage)};
    if (const std::optional<Rect> table = painter.find_space(size, room)) {
        painter.fill(table->grown(kPassage / 2), Dirt);
        painter.fill(table->grown(kPassage / 2 - 1), is_lived_in ? Sand : Cobble);
        painter.fill(*table, is_lived_in ? Wood : Stone);
        painter.add_torch(center(*table));
    }
}

void add_stairs(FloorPainter& painter, const Rect& room) {
    const Rect stairs = Rect::around(center(room), kStairsReach);
    painter.fill(stairs, Roof);
    for (int y = stairs.low.y + kStepDepth - 1; y < stairs.end().y; y += kStepDepth) {
        painter.fill({stairs.low.x + 1, y}, stairs.width() - 2, 1, Dirt);
    }
    painter.reserve(stairs.grown(2));
}

void build_floor(FloorPainter& painter, const FloorPlan& plan, const BuildingStyle& style) {
    painter.fill(painter.bounds(), style.inner_wall);
    painter.outline(painter.bounds(), kOuterWall, style.outer_wall);
    for (const Rect& door : plan.doors) {
        painter.fill(door, style.floor);
        painter.reserve(door.grown(kPassage));
    }
    for (const Rect& room : plan.rooms) {
        painter.fill(room, style.floor);
        painter.add_torch({room.low.x + room.width() / 3, room.low.y + 1});
        painter.add_torch({room.end().x - room.width() / 3, room.low.y + 1});
        painter.add_light(center(room),
                          std::min(std::max(room.width(), room.height()) * 3 / 4, kMaxLightRadius));
        if (style.is_lived_in) {
            add_windows(painter, room);
        }
    }
}

Doorway add_entrance(FloorPainter& painter, const Rect& hall) {
    const Rect door =
        Rect::at({center(hall).x - kDoorWidth / 2, hall.end().y}, kDoorWidth, kOuterWall);
    painter.fill(door, Wood);
    painter.fill({door.low.x, door.low.y - kPassage}, kDoorWidth, kPassage, Dirt);
    painter.reserve(door.grown(kPassage));
    const Coord portal{center(door).x, door.low.y - kPassage / 2};
    painter.reserve(Rect::around(portal, kPassage));
    return {at_cell(portal), standing_on(portal - Coord{0, kPassage / 2})};
}

}  // namespace

Building make_building(std::string name, Dimensions size, int floors, const BuildingStyle& style,
                       Random& random) {
    Building building{WorldArea::blank(std::move(name), AreaType::Interior, size, floors)};
    FloorPlan plan;
    divide(size.bounds().grown(-kOuterWall), plan, random);
    for (int floor = 0; floor < floors; ++floor) {
        FloorPainter painter(building.area, floor, random);
        build_floor(painter, plan, style);
        // The first room is at the top left, and the last at the bottom right.
        if (floors > 1) {
            add_stairs(painter, plan.rooms.front());
        }
        if (floor == 0) {
            building.entrance = add_entrance(painter, plan.rooms.back());
        }
        for (const Rect& room : plan.rooms) {
            furnish(painter, room, style.is_lived_in);
        }
    }
    building.area.spawn = building.entrance.arrival;
    building.rooms = std::move(plan.rooms);
    return building;
}

}  // namespace tw::world
