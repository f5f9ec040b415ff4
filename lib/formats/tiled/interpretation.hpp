// Interprets the tiles and objects of a Tiled map as the values, lines and things of an area.
#pragma once

#include <string>
#include <vector>

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/model/map.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// A value for one of the area's layers, as the map spells it.
struct Assignment {
    std::string layer;
    Json value;
};

// A value as a layer holds it.
std::string value_text(const Json& value);

// A property that is named after a layer gives a value in it. A tile with none of these has the
// terrain that its class names, or else its Wang colour.
std::vector<Assignment> assignments_of(const Tileset& tileset, Gid number);
std::vector<Assignment> assignments_of(const Map& map, Gid gid);

// The name that these give a terrain. It is empty if they give none.
std::string terrain_name(std::span<const Assignment> assignments);

// What one object stands for.
struct ObjectMeaning {
    Tile tile = kNoTile;  // That of the assignments, or of the start.
    std::vector<Assignment> assignments;
    bool is_start = false;  // Only its class says so.
    std::vector<Line> lines;
    std::optional<Thing> thing;
    bool is_off_board = false;
};

// Tells whether the object stands for anything.
bool has_meaning(const Object& object, const Map& map);

// Roads, rivers and walls are polylines in a map, and are drawn as a project's lines.
bool is_line(const Object& object);

// The middle of a tile object that stands on a cell. In a map that we dressed, a tall one has its
// foot there.
Point standing_middle(const Map& map, Coord cell, Point size);

class ObjectInterpreter {
public:
    // The area must fit the map. Both must outlive this.
    ObjectInterpreter(const Map& map, const Area& area)
        : map_(map), grid_(*area.grid), mapping_(area, map.geometry) {}

    // The object must have a meaning.
    ObjectMeaning meaning_of(const Object& object, const MapLayer& layer);

private:
    Thing thing_at(Point middle, const Object& object) const;
    bool add_lines(const Object& object, Point offset, std::vector<Line>& lines);
    bool add_step(Line line, Point from, Point stride, std::vector<Line>& lines);

    const Map& map_;
    const Grid& grid_;
    CellMapping mapping_;
    std::int64_t line_steps_ = 0;
};

// Adds starts, objects, labels, lines and things to `area`, which must fit the map.
void interpret_objects(const Map& map, const Theme& theme, Area& area, const Warn& warn);

}  // namespace tw::tiled
