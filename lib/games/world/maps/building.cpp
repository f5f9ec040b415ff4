#include "games/world/maps/building.hpp"

#include <algorithm>

namespace tw::world {
namespace {

constexpr int kOuterWall = 4;
constexpr int kInnerWall = 3;
constexpr int kSmallestRoom = 50;
constexpr int kDoorWidth = 16;
constexpr int kWindowWidth = 14;
constexpr int kStairsReach = 9;
constexpr int kStepDepth = 4;
constexpr int kLongestLampReach = 120;

// Two of these in one room still leave a passage between them.
constexpr Extent kCornerPiece = {12, 18};
constexpr int kCornerChance = 450;

struct FloorPlan {
    std::vector<Rect> rooms;
    std::vector<Rect> doors;
};

Rect transposed(const Rect& rect) {
    return {rect.y, rect.x, rect.height, rect.width};
}

// A door through an upright wall at `x`, where a room on each side has space for one. Two rooms
// always share enough wall, since both begin at the top and neither is small.
Rect door_between(std::span<const Rect> rooms, int x, bool turned, Random& random) {
    std::vector<Rect> doors;
    for (const Rect& first : rooms) {
        for (const Rect& second : rooms) {
            const Rect west = turned ? transposed(first) : first;
            const Rect east = turned ? transposed(second) : second;
            const int top = std::max(west.y, east.y) + kInnerWall;
            const int last = std::min(west.bottom(), east.bottom()) - kInnerWall - kDoorWidth;
            if (west.right() == x && east.x == x + kInnerWall && top <= last) {
                doors.push_back({x, random.between(top, last), kInnerWall, kDoorWidth});
            }
        }
    }
    const Rect door = random.pick(doors);
    return turned ? transposed(door) : door;
}

// Cuts across the longer side until the rooms are small.
void divide(const Rect& space, FloorPlan& plan, Random& random) {
    const bool turned = space.height > space.width;
    const Rect wide = turned ? transposed(space) : space;
    if (wide.width < 2 * kSmallestRoom + kInnerWall) {
        plan.rooms.push_back(space);
        return;
    }
    const int wall =
        wide.x + random.between(kSmallestRoom, wide.width - kSmallestRoom - kInnerWall);
    const std::size_t first = plan.rooms.size();
    for (const Rect& half :
         {Rect{wide.x, wide.y, wall - wide.x, wide.height},
          Rect{wall + kInnerWall, wide.y, wide.right() - wall - kInnerWall, wide.height}}) {
        divide(turned ? transposed(half) : half, plan, random);
    }
    plan.doors.push_back(door_between(std::span(plan.rooms).subspan(first), wall, turned, random));
}

void add_windows(Plot& plot, const Rect& room) {
    const int x = room.middle_x() - kWindowWidth / 2;
    const int y = room.middle_y() - kWindowWidth / 2;
    const Rect inside = plot.whole().grown(-kOuterWall);
    if (room.y == inside.y) {
        plot.fill({x, 1, kWindowWidth, kOuterWall - 2}, Glass);
    }
    if (room.x == inside.x) {
        plot.fill({1, y, kOuterWall - 2, kWindowWidth}, Glass);
    }
    if (room.right() == inside.right()) {
        plot.fill({room.right() + 1, y, kOuterWall - 2, kWindowWidth}, Glass);
    }
}

void add_corner_piece(Plot& plot, const Rect& piece, bool is_lived_in) {
    const Rect top = piece.grown(-1);
    if (!is_lived_in) {
        plot.fill(piece, Stone);
        plot.fill({piece.middle_x() - 1, top.y + 2, 2, top.height - 4}, Metal);
        plot.fill({top.x + 1, top.y + top.height / 3, top.width - 2, 2}, Metal);
        return;
    }
    plot.fill(piece, Wood);
    if (plot.random().below(2) == 0) {
        plot.fill(top, plot.random().below(2) == 0 ? Brick : Leaf);
        plot.fill({top.x, top.y, top.width, top.height / 4}, Snow);
    } else {
        plot.fill({top.x, piece.middle_y(), top.width, 1}, Metal);
    }
}

void furnish(Plot& plot, const Rect& room, bool is_lived_in) {
    Random& random = plot.random();
    for (const int x : {room.x, room.right() - kCornerPiece.width}) {
        for (const int y : {room.y, room.bottom() - kCornerPiece.height}) {
            const Rect piece{x, y, kCornerPiece.width, kCornerPiece.height};
            if (random.chance(kCornerChance) && !plot.is_reserved(piece)) {
                add_corner_piece(plot, piece, is_lived_in);
            }
        }
    }
    const Extent size{random.between(kPassage, 2 * kPassage),
                      random.between(kPassage / 2, kPassage)};
    if (const std::optional<Rect> table = plot.room_for(size, room)) {
        plot.fill(table->grown(kPassage / 2), Dirt);
        plot.fill(table->grown(kPassage / 2 - 1), is_lived_in ? Sand : Cobble);
        plot.fill(*table, is_lived_in ? Wood : Stone);
        plot.add_torch(table->middle_x(), table->middle_y());
    }
}

void add_stairs(Plot& plot, const Rect& room) {
    const Rect stairs = Rect::around(room.middle_x(), room.middle_y(), kStairsReach);
    plot.fill(stairs, Roof);
    for (int y = stairs.y + kStepDepth - 1; y < stairs.bottom(); y += kStepDepth) {
        plot.fill({stairs.x + 1, y, stairs.width - 2, 1}, Dirt);
    }
    plot.reserve(stairs.grown(2));
}

void build_floor(Plot& plot, const FloorPlan& plan, const BuildingStyle& style) {
    plot.fill(plot.whole(), style.inner_wall);
    plot.outline(plot.whole(), kOuterWall, style.outer_wall);
    for (const Rect& door : plan.doors) {
        plot.fill(door, style.floor);
        plot.reserve(door.grown(kPassage));
    }
    for (const Rect& room : plan.rooms) {
        plot.fill(room, style.floor);
        plot.add_torch(room.x + room.width / 3, room.y + 1);
        plot.add_torch(room.right() - room.width / 3, room.y + 1);
        plot.add_lamp(room.middle_x(), room.middle_y(),
                      std::min(std::max(room.width, room.height) * 3 / 4, kLongestLampReach));
        if (style.is_lived_in) {
            add_windows(plot, room);
        }
    }
}

Doorway add_entrance(Plot& plot, const Rect& hall) {
    const Rect door{hall.middle_x() - kDoorWidth / 2, hall.bottom(), kDoorWidth, kOuterWall};
    plot.fill(door, Wood);
    plot.fill({door.x, door.y - kPassage, kDoorWidth, kPassage}, Dirt);
    plot.reserve(door.grown(kPassage));
    const int y = door.y - kPassage / 2;
    plot.reserve(Rect::around(door.middle_x(), y, kPassage));
    return {at_cell(door.middle_x(), y), standing_on(door.middle_x(), y - kPassage / 2)};
}

}  // namespace

Building make_building(std::string name, Extent size, int floors, const BuildingStyle& style,
                       Random& random) {
    Building building{Zone::blank(std::move(name), Scenery::Interior, size, floors)};
    FloorPlan plan;
    divide(Rect{0, 0, size.width, size.height}.grown(-kOuterWall), plan, random);
    for (int floor = 0; floor < floors; ++floor) {
        Plot plot(building.zone, floor, random);
        build_floor(plot, plan, style);
        // The first room is at the top left, and the last at the bottom right.
        if (floors > 1) {
            add_stairs(plot, plan.rooms.front());
        }
        if (floor == 0) {
            building.entrance = add_entrance(plot, plan.rooms.back());
        }
        for (const Rect& room : plan.rooms) {
            furnish(plot, room, style.is_lived_in);
        }
    }
    building.zone.spawn = building.entrance.arrival;
    building.rooms = std::move(plan.rooms);
    return building;
}

}  // namespace tw::world
