#include "board/geojson.hpp"

#include <algorithm>
#include <map>

namespace tw {
namespace {

// Some files run past 180 to cross the date line.
constexpr double kMaxLongitude = 360;
constexpr double kMaxLatitude = 90;
// A reprojected file may overshoot a pole by a rounding error.
constexpr double kRoundingDegrees = 0.01;

double read_degrees(JsonView json, double limit) {
    const double any = json.number(-Box::kFar, Box::kFar);
    return std::abs(any) <= limit + kRoundingDegrees ? std::clamp(any, -limit, limit)
                                                     : json.number(-limit, limit);
}

LinearRing read_ring(JsonView json) {
    LinearRing ring;
    for (const JsonView position : json.items()) {
        const std::vector<JsonView> numbers = position.items();
        if (numbers.size() < 2) {
            position.refuse("a position is [longitude, latitude], in degrees");
        }
        ring.push_back(
            at_place("positions must be in degrees (WGS 84), so reproject the file", [&] {
                return Point{read_degrees(numbers[0], kMaxLongitude),
                             read_degrees(numbers[1], kMaxLatitude)};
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

class GeoJsonReader {
public:
    explicit GeoJsonReader(const Warn& warn) : warn_(warn) {}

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
        LandPart part;
        for (const JsonView ring : rings.items()) {
            if (!ring.items().empty()) {
                part.rings.push_back(read_ring(ring));
            }
        }
        // GeoJSON allows an empty polygon, which means the same as none.
        if (part.rings.empty()) {
            return;
        }
        const auto [member, is_new] = members_.try_emplace(name, members_.size());
        if (is_new) {
            outline_.members.push_back(name);
        }
        part.member = member->second;
        outline_.parts.push_back(std::move(part));
    }

    const Warn& warn_;
    Outline outline_;
    std::map<std::string, int> members_;
    int features_ = 0;
};

}  // namespace

Outline read_geojson(JsonView json, const Warn& warn) {
    GeoJsonReader reader(warn);
    reader.read(json, "outline");
    Outline outline = reader.take();
    if (outline.parts.empty()) {
        fail("no Polygon or MultiPolygon to cut a board to");
    }
    cut_at_widest_gap(outline);
    return outline;
}

}  // namespace tw
