#include "formats/tiled/meaning.hpp"

#include <algorithm>

#include "formats/tiled/names.hpp"
#include "json/parser.hpp"
#include "project/layer_json.hpp"
#include "project/tiled_frame.hpp"

namespace tw {
namespace {

using tiled::ObjectShape;

constexpr std::array kLayersOfAnyMap = {kTerrainLayer, kObjectLayer, kItemLayer, kHintLayer};
constexpr std::size_t kMostLineSteps = 1'000'000;

bool is_seat(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    const std::int64_t* number = value.get_if<std::int64_t>();
    const std::int64_t seat = number != nullptr                      ? *number
                              : text != nullptr && text->size() == 1 ? text->front() - '0'
                                                                     : 0;
    return seat >= 1 && seat <= kMaxPlayers;
}

std::vector<Marking> markings_in(const tiled::Properties& properties, bool takes_any) {
    std::vector<Marking> markings;
    for (const auto& [name, value] : properties) {
        const std::string layer = takes_any ? name : to_lower(name);
        const bool is_known = layer == kStartLayer
                                  ? is_seat(value)
                                  : std::ranges::count(kLayersOfAnyMap, layer) > 0 &&
                                        value.get_if<std::string>() != nullptr;
        if (takes_any || is_known) {
            markings.push_back({layer, value});
        }
    }
    return markings;
}

// The object's own come last, and so prevail.
std::vector<Marking> object_markings(const tiled::Object& object, const tiled::Map& map) {
    std::vector<Marking> markings;
    if (object.shape == ObjectShape::Tile) {
        markings = markings_of(map.tile(object.gid));
    }
    std::ranges::move(markings_in(object.properties, false), std::back_inserter(markings));
    std::erase_if(markings, [](const Marking& marking) { return marking.layer == kTerrainLayer; });
    if (object.shape == ObjectShape::Text && object.type == kLabelLayer) {
        markings.push_back({std::string(kLabelLayer), object.text});
    }
    return markings;
}

bool is_start_class(const tiled::Object& object) {
    return equal_ignoring_case(object.type, kStartLayer) ||
           equal_ignoring_case(object.type, "spawn");
}

bool is_line(const tiled::Object& object) {
    return object.shape == ObjectShape::Polyline && object.properties.contains(kCourseProperty) &&
           find_named(kLineKinds, object.type) != nullptr;
}

bool is_thing(const tiled::Object& object, const tiled::Map& map) {
    return object.shape == ObjectShape::Tile && object.type == kThingClass &&
           map.tile(object.gid).tileset.properties.contains(kOurProperty);
}

std::span<const tiled::Object> objects_of(const tiled::MapLayer& layer) {
    const auto* objects = std::get_if<tiled::Objects>(&layer.content);
    return objects != nullptr ? objects->list : std::span<const tiled::Object>();
}

class ObjectReader {
public:
    ObjectReader(const tiled::Map& map, const Theme& theme, Area& area, Area& shown)
        : map_(map), theme_(theme), area_(area), shown_(shown), frame_(area, map.geometry) {}

    // False if it lies off the board.
    bool read(const tiled::Object& object, Point offset) {
        if (is_line(object)) {
            return read_line(object, offset);
        }
        const Point middle = frame_.from_pixels(map_.middle_of(object) + offset);
        if (is_thing(object, map_)) {
            read_thing_at(middle, object);
            return true;
        }
        const Tile tile = area_.grid->tile_at(middle);
        if (tile == kNoTile) {
            return false;
        }
        const std::vector<Marking> markings = object_markings(object, map_);
        for (const Marking& marking : markings) {
            mark(area_, tile, marking);
            if (object.shape == ObjectShape::Tile || object.shape == ObjectShape::Text) {
                mark(shown_, tile, marking);
            }
        }
        if (markings.empty()) {
            read_start(tile, object.name);
        }
        return true;
    }

    // Starts without a number take the free seats. Gives how many got none.
    std::size_t seat_the_rest() {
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
    void mark(Area& area, Tile tile, const Marking& marking) const {
        Layer& layer = area.layer(marking.layer);
        layer.set(tile, read_layer_value(JsonView(marking.value), theme_, layer));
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

    void read_thing_at(Point middle, const tiled::Object& object) {
        tiled::Properties properties = object.properties;
        properties.merge(tiled::Properties(map_.tile(object.gid).notes.properties));
        Json json = Json::object();
        for (const auto& [name, value] : properties) {
            const bool is_json = name.ends_with(kJsonSuffix);
            json.set(name.substr(0, name.size() - (is_json ? kJsonSuffix.size() : 0)),
                     is_json ? parse_json(JsonView(value).text()) : value);
        }
        json.set("at", Json::array({middle.x, middle.y}));
        json.set("size",
                 Json::array({object.size.x / frame_.scale().x, object.size.y / frame_.scale().y}));
        const Json rounded = thing_json(read_thing(JsonView(json)));
        area_.things.push_back(read_thing(JsonView(rounded)));
        shown_.things.push_back(area_.things.back());
    }

    bool read_line(const tiled::Object& object, Point offset) {
        const Line pattern{
            require_named(kLineKinds, object.type, "kind of line").value,
            require_named(kCourses, tiled::text_property(object.properties, kCourseProperty),
                          "course")
                .value};
        const auto point = [&](std::size_t index) {
            return frame_.from_pixels(object.at + offset +
                                      tiled::turned(object.points[index], object.rotation));
        };
        const Form& form = area_.grid->form(0);
        const double pace = pattern.course == Course::Along ? length(form[1] - form[0]) : 1;
        for (std::size_t index = 1; index < object.points.size(); ++index) {
            const Point way = point(index) - point(index - 1);
            const auto steps = std::max(std::llround(length(way) / pace), 1LL);
            const Point stride = way * (1.0 / static_cast<double>(steps));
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
        if (area_.lines.size() == kMostLineSteps) {
            fail("the lines are over the limit of {}", count_of(kMostLineSteps, "step"));
        }
        line.side = std::ranges::min(std::views::iota(0, grid.sides(line.tile)), {}, [&](int side) {
            return length(grid.side_middle(line.tile, side) - middle);
        });
        area_.lines.push_back(line);
        shown_.lines.push_back(line);
        return true;
    }

    const tiled::Map& map_;
    const Theme& theme_;
    Area& area_;
    Area& shown_;
    TiledFrame frame_;
    std::vector<Tile> unseated_;
};

}  // namespace

std::vector<Marking> markings_of(const tiled::MapTile& tile) {
    const bool is_ours = tile.tileset.properties.contains(kOurProperty);
    if (is_ours && tile.notes.type == kThingClass) {
        return {};
    }
    std::vector<Marking> markings = markings_in(tile.notes.properties, is_ours);
    if (markings.empty() && !tile.notes.type.empty()) {
        markings.push_back({std::string(kTerrainLayer), tile.notes.type});
    }
    return markings;
}

bool has_meaning(const tiled::Object& object, const tiled::Map& map) {
    return is_line(object) || is_thing(object, map) || is_start_class(object) ||
           !object_markings(object, map).empty();
}

void read_tiled_objects(const tiled::Map& map, const Theme& theme, Area& area, Area& shown,
                        const Warn& warn) {
    ObjectReader reader(map, theme, area, shown);
    std::int64_t strays = 0;
    std::int64_t undrawn = 0;
    for (const tiled::MapLayer& layer : map.layers) {
        for (const tiled::Object& object : objects_of(layer)) {
            if (!has_meaning(object, map)) {
                undrawn += int{object.shape != ObjectShape::Tile && object.visible &&
                               layer.appearance.visible};
                continue;
            }
            at_place(fmt::format("layer {}: object {}", quote(layer.name), quote(object.name)),
                     [&] { strays += reader.read(object, layer.appearance.offset) ? 0 : 1; });
        }
    }
    if (const std::size_t unseated = reader.seat_the_rest()) {
        warn(fmt::format("there are only {} seats, which leaves out {}", kMaxPlayers,
                         count_of(static_cast<std::int64_t>(unseated), "start")));
    }
    if (strays > 0) {
        warn(fmt::format("left out, for lying off the board: {}", count_of(strays, "object")));
    }
    if (undrawn > 0) {
        warn(fmt::format("shapes and texts are kept but not drawn: {}",
                         count_of(undrawn, "object")));
    }
}

}  // namespace tw
