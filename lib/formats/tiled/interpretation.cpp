#include "formats/tiled/interpretation.hpp"

#include <algorithm>

#include "formats/tiled/cell_mapping.hpp"
#include "formats/tiled/names.hpp"
#include "json/parser.hpp"
#include "project/layer_json.hpp"

namespace tw::tiled {
namespace {

constexpr std::array kLayersOfAnyMap = {kTerrainLayer, kObjectLayer, kItemLayer, kHintLayer};
constexpr std::size_t kMaxLineSteps = 1'000'000;

bool is_seat(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    const std::int64_t* number = value.get_if<std::int64_t>();
    const std::int64_t seat = number != nullptr                      ? *number
                              : text != nullptr && text->size() == 1 ? text->front() - '0'
                                                                     : 0;
    return seat >= 1 && seat <= kMaxPlayers;
}

std::vector<Assignment> assignments_in(const Properties& properties, bool takes_any) {
    std::vector<Assignment> assignments;
    for (const auto& [name, value] : properties) {
        const std::string layer = takes_any ? name : to_lower(name);
        const bool is_known = layer == kStartLayer
                                  ? is_seat(value)
                                  : std::ranges::count(kLayersOfAnyMap, layer) > 0 &&
                                        value.get_if<std::string>() != nullptr;
        if (takes_any || is_known) {
            assignments.push_back({layer, value});
        }
    }
    return assignments;
}

// The object's own properties come after its tile's, and so prevail.
std::vector<Assignment> object_assignments(const Object& object, const Map& map) {
    std::vector<Assignment> assignments;
    if (object.shape == ObjectShape::Tile) {
        assignments = assignments_of(map.tile(object.gid));
    }
    std::ranges::move(assignments_in(object.properties, false), std::back_inserter(assignments));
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

bool is_line(const Object& object) {
    return object.shape == ObjectShape::Polyline && object.properties.contains(kCourseProperty) &&
           find_named(kLineKinds, object.type) != nullptr;
}

bool is_thing(const Object& object, const Map& map) {
    return object.shape == ObjectShape::Tile && object.type == kThingClass &&
           map.tile(object.gid).tileset.properties.contains(kTilewrightProperty);
}

class ObjectReader {
public:
    ObjectReader(const Map& map, const Theme& theme, Area& area, Area& depicted)
        : map_(map),
          theme_(theme),
          area_(area),
          depicted_(depicted),
          mapping_(area, map.geometry) {}

    // Returns false if the object lies off the board.
    bool read(const Object& object, Point offset) {
        if (is_line(object)) {
            return read_line(object, offset);
        }
        const Point middle = mapping_.from_pixels(map_.middle_of(object) + offset);
        if (is_thing(object, map_)) {
            read_thing_at(middle, object);
            return true;
        }
        const Tile tile = area_.grid->tile_at(middle);
        if (tile == kNoTile) {
            return false;
        }
        const std::vector<Assignment> assignments = object_assignments(object, map_);
        for (const Assignment& assignment : assignments) {
            assign(area_, tile, assignment);
            if (object.shape == ObjectShape::Tile || object.shape == ObjectShape::Text) {
                assign(depicted_, tile, assignment);
            }
        }
        if (assignments.empty()) {
            read_start(tile, object.name);
        }
        return true;
    }

    // Starts without a number take the free seats. Returns how many got none.
    std::size_t assign_free_seats() {
        std::size_t next = 0;
        for (int seat = 1; seat <= kMaxPlayers && next < unseated_.size(); ++seat) {
            const auto holds_seat = [seat](const std::string& value) {
                return std::ranges::count(start_markers(value), std::to_string(seat)) > 0;
            };
            if (std::ranges::none_of(area_.layer(kStartLayer).values(), holds_seat)) {
                add_start(area_, unseated_[next++], std::to_string(seat));
            }
        }
        return unseated_.size() - next;
    }

private:
    void assign(Area& area, Tile tile, const Assignment& assignment) const {
        Layer& layer = area.layer(assignment.layer);
        layer.set(tile, read_layer_value(JsonView(assignment.value), theme_, layer));
    }

    // "2" and "Player 2" are both the second seat.
    void read_start(Tile tile, std::string_view name) {
        const Json seat = name.substr(name.find_last_not_of("0123456789") + 1);
        if (is_seat(seat)) {
            add_start(area_, tile, JsonView(seat).text());
        } else {
            unseated_.push_back(tile);
        }
    }

    void read_thing_at(Point middle, const Object& object) {
        Properties properties = object.properties;
        properties.merge(Properties(map_.tile(object.gid).info.properties));
        Json json = Json::object();
        for (const auto& [name, value] : properties) {
            const bool is_json = name.ends_with(kJsonSuffix);
            json.set(name.substr(0, name.size() - (is_json ? kJsonSuffix.size() : 0)),
                     is_json ? parse_json(JsonView(value).text()) : value);
        }
        json.set("at", Json::array({middle.x, middle.y}));
        json.set("size", Json::array({object.size.x / mapping_.scale().x,
                                      object.size.y / mapping_.scale().y}));
        const Json rounded = thing_json(read_thing(JsonView(json)));
        area_.things.push_back(read_thing(JsonView(rounded)));
        depicted_.things.push_back(area_.things.back());
    }

    bool read_line(const Object& object, Point offset) {
        const Line pattern{
            require_named(kLineKinds, object.type, "kind of line").value,
            require_named(kCourses, text_property(object.properties, kCourseProperty), "course")
                .value};
        const auto point = [&](std::size_t index) {
            return mapping_.from_pixels(object.at + offset +
                                        rotated(object.points[index], object.rotation));
        };
        const Form& form = area_.grid->form(0);
        const double pace = pattern.course == Course::Along ? length(form[1] - form[0]) : 1;
        for (std::size_t index = 1; index < object.points.size(); ++index) {
            const Point segment = point(index) - point(index - 1);
            const auto steps = std::max(std::llround(length(segment) / pace), 1LL);
            const Point stride = segment * (1.0 / static_cast<double>(steps));
            for (std::int64_t step = 0; step < steps; ++step) {
                if (!add_step(pattern, point(index - 1) + stride * static_cast<double>(step),
                              stride)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool add_step(Line line, Point from, Point stride) {
        const Grid& grid = *area_.grid;
        const Point middle = from + stride * 0.5;
        // A side runs clockwise, so its tile is to the right.
        const Point right = Point{-stride.y, stride.x} * 0.25;
        line.tile = grid.tile_at(line.course == Course::Along ? middle + right : from);
        line.tile = line.tile == kNoTile ? grid.tile_at(middle - right) : line.tile;
        if (line.tile == kNoTile) {
            return false;
        }
        if (area_.lines.size() == kMaxLineSteps) {
            fail("the lines are over the limit of {}", count_of(kMaxLineSteps, "step"));
        }
        line.side = std::ranges::min(std::views::iota(0, grid.sides(line.tile)), {}, [&](int side) {
            return length(grid.side_middle(line.tile, side) - middle);
        });
        area_.lines.push_back(line);
        depicted_.lines.push_back(line);
        return true;
    }

    const Map& map_;
    const Theme& theme_;
    Area& area_;
    Area& depicted_;
    CellMapping mapping_;
    std::vector<Tile> unseated_;
};

}  // namespace

std::vector<Assignment> assignments_of(const MapTile& tile) {
    const bool is_ours = tile.tileset.properties.contains(kTilewrightProperty);
    if (is_ours && tile.info.type == kThingClass) {
        return {};
    }
    std::vector<Assignment> assignments = assignments_in(tile.info.properties, is_ours);
    if (assignments.empty() && !tile.info.type.empty()) {
        assignments.push_back({std::string(kTerrainLayer), tile.info.type});
    }
    return assignments;
}

bool has_meaning(const Object& object, const Map& map) {
    return is_line(object) || is_thing(object, map) || is_start_class(object) ||
           !object_assignments(object, map).empty();
}

void interpret_objects(const Map& map, const Theme& theme, Area& area, Area& depicted,
                       const Warn& warn) {
    ObjectReader reader(map, theme, area, depicted);
    std::int64_t off_board = 0;
    std::int64_t undrawn = 0;
    for (const MapLayer& layer : map.layers) {
        for (const Object& object : layer.objects()) {
            if (!has_meaning(object, map)) {
                undrawn += int{object.shape != ObjectShape::Tile && object.visible &&
                               layer.appearance.visible};
                continue;
            }
            at_place(fmt::format("layer {}: object {}", quote(layer.name), quote(object.name)),
                     [&] { off_board += reader.read(object, layer.appearance.offset) ? 0 : 1; });
        }
    }
    if (const std::size_t unseated = reader.assign_free_seats()) {
        warn(fmt::format("there are only {} seats, which leaves out {}", kMaxPlayers,
                         count_of(static_cast<std::int64_t>(unseated), "start")));
    }
    if (off_board > 0) {
        warn(fmt::format("left out, for lying off the board: {}", count_of(off_board, "object")));
    }
    if (undrawn > 0) {
        warn(fmt::format("shapes and texts are kept but not drawn: {}",
                         count_of(undrawn, "object")));
    }
}

}  // namespace tw::tiled
