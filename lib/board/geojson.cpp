#include "board/geojson.hpp"

#include <algorithm>

namespace tw {
namespace {

// Some files run past 180 to cross the date line.
constexpr double kFarthestLongitude = 360;
constexpr double kFarthestLatitude = 90;

Ring read_ring(JsonView json) {
    Ring ring;
    for (const JsonView position : json.items()) {
        const std::vector<JsonView> numbers = position.items();
        if (numbers.size() < 2) {
            position.refuse("a position is [longitude, latitude], in degrees");
        }
        ring.push_back(
            at_place("positions must be in degrees (WGS 84), so reproject the file", [&] {
                return Point{numbers[0].number(-kFarthestLongitude, kFarthestLongitude),
                             numbers[1].number(-kFarthestLatitude, kFarthestLatitude)};
            }));
    }
    if (ring.size() < 3) {
        json.refuse("a ring needs at least three positions");
    }
    return ring;
}

std::optional<std::string> feature_name(JsonView feature) {
    for (const auto& [key, value] : feature.members_of("properties")) {
        const auto* text = value.json().get_if<std::string>();
        if (equal_ignoring_case(key, "name") && text != nullptr && !text->empty()) {
            return *text;
        }
    }
    return std::nullopt;
}

class Reader {
public:
    explicit Reader(const Warn& warn) : warn_(warn) {}

    Outline take() { return std::move(outline_); }

    void read(JsonView json, const std::string& name) {
        const std::string& type = json["type"].text();
        if (type == "FeatureCollection") {
            for (const JsonView feature : json["features"].items()) {
                read(feature, name);
            }
        } else if (type == "Feature") {
            const std::string own =
                feature_name(json).value_or(fmt::format("feature {}", ++features_));
            if (const std::optional<JsonView> geometry = json.find("geometry")) {
                read(*geometry, own);
            }
        } else {
            read_geometry(json, type, name);
        }
    }

private:
    void read_geometry(JsonView json, const std::string& type, const std::string& name) {
        if (type == "GeometryCollection") {
            for (const JsonView geometry : json["geometries"].items()) {
                read(geometry, name);
            }
        } else if (type == "MultiPolygon") {
            for (const JsonView polygon : json["coordinates"].items()) {
                add_polygon(polygon, name);
            }
        } else if (type == "Polygon") {
            add_polygon(json["coordinates"], name);
        } else if (json.find("coordinates")) {
            warn_(fmt::format("{} is a {}, which encloses no land; it is left out", quote(name),
                              type));
        } else {
            json["type"].refuse(fmt::format("{} is not a GeoJSON type", quote(type)));
        }
    }

    void add_polygon(JsonView rings, const std::string& name) {
        std::vector<std::string>& members = outline_.members;
        LandPart part{.member =
                          static_cast<int>(std::ranges::find(members, name) - members.begin())};
        for (const JsonView ring : rings.items()) {
            part.rings.push_back(read_ring(ring));
        }
        if (part.rings.empty()) {
            rings.refuse("a polygon needs at least one ring");
        }
        if (part.member == std::ssize(members)) {
            members.push_back(name);
        }
        outline_.parts.push_back(std::move(part));
    }

    const Warn& warn_;
    Outline outline_;
    int features_ = 0;
};

}  // namespace

Outline read_geojson(JsonView json, const Warn& warn) {
    Reader reader(warn);
    reader.read(json, "outline");
    Outline outline = reader.take();
    if (outline.parts.empty()) {
        fail("no Polygon or MultiPolygon to cut a board to");
    }
    return outline;
}

}  // namespace tw
