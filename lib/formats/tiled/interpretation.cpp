#include "formats/tiled/interpretation.hpp"

#include <algorithm>

#include "formats/tiled/names.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "project/layer_json.hpp"

namespace tw::tiled {
namespace {

constexpr std::array kLayersOfAnyMap = {kTerrainLayer, kObjectLayer, kItemLayer, kHintLayer};
constexpr std::int64_t kMaxLineSteps = 1'000'000;

bool is_seat(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    const std::int64_t* number = value.get_if<std::int64_t>();
    const std::int64_t seat = number != nullptr                      ? *number
                              : text != nullptr && text->size() == 1 ? text->front() - '0'
                                                                     : 0;
    return seat >= 1 && seat <= kMaxPlayers;
}

std::vector<Assignment> assignments_in(const Properties& properties) {
    std::vector<Assignment> assignments;
    for (const auto& [name, value] : properties) {
        const std::string layer = to_lower(name);
        const std::string* text = value.get_if<std::string>();
        if (layer == kStartLayer ? is_seat(value)
                                 : std::ranges::count(kLayersOfAnyMap, layer) > 0 &&
                                       text != nullptr && !text->empty()) {
            assignments.push_back({layer, value});
        }
    }
    return assignments;
}

// The object's own properties come after its tile's, and so prevail.
std::vector<Assignment> object_assignments(const Object& object, const Map& map) {
    std::vector<Assignment> assignments;
    if (object.shape == ObjectShape::Tile) {
        assignments = assignments_of(map, object.gid);
    }
    std::ranges::move(assignments_in(object.properties), std::back_inserter(assignments));
    std::erase_if(assignments,
                  [](const Assignment& assignment) { return assignment.layer == kTerrainLayer; });
    if (object.shape == ObjectShape::Text && object.type == kLabelLayer) {
        assignments.push_back({std::string(kLabelLayer), object.text});
    }
    return assignments;
}

bool is_start_class(const Object& object) {
    return equal_ignoring_case(object.type, kStartLayer) ||
           equal_ignoring_case(object.type, "spawn");
}

bool is_thing(const Object& object, const Map& map) {
    return object.shape == ObjectShape::Tile && object.type == kThingClass &&
           map.tile(object.gid).tileset.properties.contains(kTilewrightProperty);
}

// How far the middle of a standing tile object lies above that of its cell.
Point lift_of(const Map& map, Point size) {
    return {0, map.properties.contains(kMatchesProperty)
                   ? std::max(0.0, (size.y - map.geometry.height) / 2)
                   : 0};
}

class ObjectReader {
public:
    ObjectReader(const Theme& theme, Area& area) : theme_(theme), area_(area) {}

    void add(const ObjectMeaning& meaning, std::string_view name) {
        off_board_ += meaning.is_off_board ? 1 : 0;
        std::ranges::copy(meaning.lines, std::back_inserter(area_.lines));
        if (meaning.thing) {
            area_.things.push_back(*meaning.thing);
        }
        for (const Assignment& assignment : meaning.assignments) {
            Layer& layer = area_.layer(assignment.layer);
            layer.set(meaning.tile, read_layer_value(JsonView(assignment.value), theme_, layer));
        }
        if (!meaning.is_start) {
            return;
        }
        // "2" and "Player 2" are both the second seat.
        const Json seat = name.substr(name.find_last_not_of("0123456789") + 1);
        if (is_seat(seat)) {
            add_start(area_, meaning.tile, JsonView(seat).text());
        } else {
            unseated_.push_back(meaning.tile);
        }
    }

    // Starts without a number take the free seats.
    void finish(const Warn& warn) {
        std::int64_t next = 0;
        for (int seat = 1; seat <= kMaxPlayers && next < std::ssize(unseated_); ++seat) {
            const auto holds_seat = [seat](const std::string& value) {
                return std::ranges::count(start_markers(value), std::to_string(seat)) > 0;
            };
            if (std::ranges::none_of(area_.layer(kStartLayer).values(), holds_seat)) {
                add_start(area_, unseated_[next++], std::to_string(seat));
            }
        }
        if (next < std::ssize(unseated_)) {
            warn(fmt::format("there are only {} seats, so a match would leave out {}", kMaxPlayers,
                             count_of(std::ssize(unseated_) - next, "start")));
        }
        if (off_board_ > 0) {
            warn(fmt::format("kept in the map, but off the board: {}",
                             count_of(off_board_, "object")));
        }
    }

private:
    const Theme& theme_;
    Area& area_;
    std::vector<Tile> unseated_;
    std::int64_t off_board_ = 0;
};

}  // namespace

std::string value_text(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    return text != nullptr ? *text : json_text(value);
}

std::vector<Assignment> assignments_of(const Tileset& tileset, Gid number) {
    const TileInfo& info = tileset.info(number);
    std::vector<Assignment> assignments = assignments_in(info.properties);
    const bool is_ours = tileset.properties.contains(kTilewrightProperty);
    if (is_ours && info.type == kThingClass) {
        return {};
    }
    // The class of one of our tiles is its terrain, or else its layer.
    if (const auto own = info.properties.find(info.type); is_ours && own != info.properties.end()) {
        std::erase_if(assignments, [&](const Assignment& one) { return one.layer == info.type; });
        assignments.push_back({info.type, own->second});
    } else if (is_ours ? terrain_name(assignments).empty() : assignments.empty()) {
        if (std::string name = info.type.empty() ? tileset.wang_name(number) : info.type;
            !name.empty()) {
            assignments.push_back({std::string(kTerrainLayer), std::move(name)});
        }
    }
    return assignments;
}

std::vector<Assignment> assignments_of(const Map& map, Gid gid) {
    const MapTile tile = map.tile(gid);
    return assignments_of(tile.tileset, (gid & kTileIdMask) - tile.tileset.first_gid);
}

std::string terrain_name(std::span<const Assignment> assignments) {
    const auto found = std::ranges::find(assignments, kTerrainLayer, &Assignment::layer);
    return found != assignments.end() ? JsonView(found->value).text() : "";
}

bool is_line(const Object& object) {
    return object.shape == ObjectShape::Polyline && object.properties.contains(kCourseProperty) &&
           find_named(kLineKinds, object.type) != nullptr;
}

bool has_meaning(const Object& object, const Map& map) {
    return is_line(object) || is_thing(object, map) || is_start_class(object) ||
           !object_assignments(object, map).empty();
}

Point standing_middle(const Map& map, Coord cell, Point size) {
    return map.geometry.box(cell).middle() - lift_of(map, size);
}

ObjectMeaning ObjectInterpreter::meaning_of(const Object& object, const MapLayer& layer) {
    ObjectMeaning meaning;
    if (is_line(object)) {
        meaning.is_off_board = !add_lines(object, layer.appearance.offset, meaning.lines);
        return meaning;
    }
    const Point middle = map_.middle_of(object) + layer.appearance.offset;
    if (is_thing(object, map_)) {
        return {.thing = thing_at(mapping_.from_pixels(middle), object)};
    }
    const Point lift = object.shape == ObjectShape::Tile ? lift_of(map_, object.size) : Point{};
    meaning.tile = grid_.tile_at(mapping_.from_pixels(middle + lift));
    if (meaning.tile == kNoTile) {
        return {.is_off_board = true};
    }
    meaning.assignments = object_assignments(object, map_);
    meaning.is_start =
        is_start_class(object) &&
        std::ranges::count(meaning.assignments, kStartLayer, &Assignment::layer) == 0;
    return meaning;
}

// Properties that a thing has no place for are the user's own, and stay in the map.
Thing ObjectInterpreter::thing_at(Point middle, const Object& object) const {
    constexpr auto kMembers = std::to_array<std::string_view>(
        {"kind", "seat", "health", "level", "label", "color", "traits"});
    Properties properties = object.properties;
    properties.merge(Properties(map_.tile(object.gid).info.properties));
    Json json = Json::object();
    for (const auto& [name, value] : properties) {
        const bool is_json = name.ends_with(kJsonSuffix);
        const std::string key = name.substr(0, name.size() - (is_json ? kJsonSuffix.size() : 0));
        if (std::ranges::count(kMembers, key) > 0) {
            json.set(key, is_json ? parse_json(JsonView(value).text()) : value);
        }
    }
    json.set("at", Json::array({middle.x, middle.y}));
    json.set("size",
             Json::array({object.size.x / mapping_.scale().x, object.size.y / mapping_.scale().y}));
    const Json rounded = thing_json(read_thing(JsonView(json)));
    return read_thing(JsonView(rounded));
}

// Returns false if the line leaves the board.
bool ObjectInterpreter::add_lines(const Object& object, Point offset, std::vector<Line>& lines) {
    const Line pattern{
        require_named(kLineKinds, object.type, "kind of line").value,
        require_named(kCourses, text_property(object.properties, kCourseProperty), "course").value};
    const auto point = [&](std::size_t index) {
        return mapping_.from_pixels(map_.pixel_of(object, object.points[index]) + offset);
    };
    const Form& form = grid_.form(0);
    const double pace = pattern.course == Course::Along ? length(form[1] - form[0]) : 1;
    for (std::size_t index = 1; index < object.points.size(); ++index) {
        const Point segment = point(index) - point(index - 1);
        const auto steps = std::max(std::llround(length(segment) / pace), 1LL);
        const Point stride = segment * (1.0 / static_cast<double>(steps));
        for (std::int64_t step = 0; step < steps; ++step) {
            const Point from = point(index - 1) + stride * static_cast<double>(step);
            if (!add_step(pattern, from, stride, lines)) {
                return false;
            }
        }
    }
    return true;
}

bool ObjectInterpreter::add_step(Line line, Point from, Point stride, std::vector<Line>& lines) {
    const Point middle = from + stride * 0.5;
    // A side runs clockwise, so its tile is to the right.
    const Point right = Point{-stride.y, stride.x} * 0.25;
    line.tile = grid_.tile_at(line.course == Course::Along ? middle + right : from);
    line.tile = line.tile == kNoTile ? grid_.tile_at(middle - right) : line.tile;
    if (line.tile == kNoTile) {
        return false;
    }
    if (++line_steps_ > kMaxLineSteps) {
        fail("the lines are over the limit of {}", count_of(kMaxLineSteps, "step"));
    }
    line.side = std::ranges::min(std::views::iota(0, grid_.sides(line.tile)), {}, [&](int side) {
        return length(grid_.side_middle(line.tile, side) - middle);
    });
    lines.push_back(line);
    return true;
}

void interpret_objects(const Map& map, const Theme& theme, Area& area, const Warn& warn) {
    ObjectInterpreter interpreter(map, area);
    ObjectReader reader(theme, area);
    for (const MapLayer& layer : map.layers) {
        for (const Object& object : layer.objects()) {
            if (has_meaning(object, map)) {
                at_place(fmt::format("layer {}: object {}", quote(layer.name), quote(object.name)),
                         [&] { reader.add(interpreter.meaning_of(object, layer), object.name); });
            }
        }
    }
    reader.finish(warn);
}

}  // namespace tw::tiled
