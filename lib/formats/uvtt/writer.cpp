#include "formats/uvtt/writer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base64.hpp"
#include "formats/omissions.hpp"
#include "project/artwork.hpp"
#include "project/secrets.hpp"

namespace tw::uvtt {
namespace {

constexpr double kFormatVersion = 0.3;
constexpr double kDefaultGridPixels = 100;
constexpr double kMinGridPixels = 50;  // Every version of Foundry takes this many.
constexpr double kPreferredMaxSide = 8192;
constexpr double kMaxSide = 16'384;
constexpr int kGridPlaces = 4;
constexpr int kCornerPlaces = 7;
constexpr double kTolerance = 1e-4;

constexpr auto kSolidTerrains =
    std::to_array<std::string_view>({"wall", "hull", "hard", "soft", "rock"});
constexpr auto kDoorTerrains = std::to_array<std::string_view>({"door", "secret", "airlock"});

struct LightSource {
    std::string_view name;  // The id of the object that gives the light.
    std::string_view color;
    int range;
};

constexpr std::array<LightSource, 3> kLightSources = {
    {{"campfire", "ffffad58", 5}, {"nordicFire", "ffffad58", 5}, {"crystal", "ff9fd8ff", 3}}};

// A straight piece of wall, and where it lies along the endless line through it.
struct Wall {
    Wall(Point first, Point second) : from(first), to(second) {
        if (std::pair(round_decimal(to.x - from.x, kGridPlaces), to.y - from.y) <
            std::pair(0.0, 0.0)) {
            std::swap(from, to);
        }
        const Point direction = (to - from) * (1 / length(to - from));
        order = {round_decimal(direction.y, 2), round_decimal(cross(direction, from), 2),
                 direction.x * from.x + direction.y * from.y};
    }

    Point from;
    Point to;
    std::array<double, 3> order{};
};

// Joins pieces that continue one another in a straight line, and drops repeats.
std::vector<Wall> merged(std::vector<Wall> pieces) {
    std::ranges::sort(pieces, {}, &Wall::order);
    std::vector<Wall> walls;
    for (const Wall& piece : pieces) {
        const bool in_line = !walls.empty() && walls.back().order[0] == piece.order[0];
        if (in_line && length(walls.back().to - piece.from) < kTolerance) {
            walls.back().to = piece.to;
        } else if (!in_line || length(walls.back().to - piece.to) >= kTolerance) {
            walls.push_back(piece);
        }
    }
    return walls;
}

// Joins walls into paths. Where one path ends and another begins, Foundry's importer adds a wall of
// no length, so each path goes on for as long as it can.
class WallChains {
public:
    using Corner = std::pair<double, double>;
    using Polyline = std::vector<Corner>;

    explicit WallChains(std::span<const Wall> walls) {
        for (const Wall& wall : walls) {
            links_[corner(wall.from)].insert(corner(wall.to));
            links_[corner(wall.to)].insert(corner(wall.from));
        }
    }

    std::vector<Polyline> take_paths() {
        std::vector<Polyline> paths;
        std::set<Corner> ends;
        for (const auto& [start, others] : links_) {
            if (others.size() % 2 == 1) {
                ends.insert(paths.emplace_back(walk_from(start)).front());
            }
        }
        // Only loops are left. They begin away from the other paths' ends if they can.
        for (const bool avoids_ends : {true, false}) {
            for (const auto& [start, others] : links_) {
                if (!others.empty() && !(avoids_ends && ends.contains(start))) {
                    paths.push_back(walk_from(start));
                }
            }
        }
        return paths;
    }

private:
    static Corner corner(Point point) {
        return {round_decimal(point.x, kCornerPlaces), round_decimal(point.y, kCornerPlaces)};
    }

    Polyline walk_from(Corner start) {
        Polyline path = {start};
        for (auto* others = &links_[start]; !others->empty();) {
            const Corner next = others->extract(others->begin()).value();
            others = &links_[next];
            others->erase(path.back());
            path.push_back(next);
        }
        return path;
    }

    std::map<Corner, std::set<Corner>> links_;
};

// Finds an area's walls, doors and lights, measured from the corner of its picture.
class Tabletop {
public:
    Tabletop(const Area& area, const Theme& theme)
        : area_(area),
          grid_(*area.grid),
          corner_(grid_.bounds().low),
          names_(names_in(theme.terrains_of(area.terrain().values()))) {}

    Json walls() const {
        std::vector<Wall> pieces;
        for (const Tile tile : grid_.tiles()) {
            for (int side = 0; is_solid(tile) && side < grid_.sides(tile); ++side) {
                if (!is_solid(grid_.neighbor(tile, side))) {
                    pieces.emplace_back(grid_.corner(tile, side), grid_.corner(tile, side + 1));
                }
            }
        }
        for (const Line& line : area_.lines) {
            if (line.kind == LineKind::Wall) {
                const auto [from, to] = line.ends(grid_);
                pieces.emplace_back(from, to);
            }
        }
        std::erase_if(pieces, [](const Wall& wall) { return wall.from == wall.to; });
        return Json::array_of(WallChains(merged(std::move(pieces))).take_paths(),
                              [&](const WallChains::Polyline& path) {
                                  return Json::array_of(
                                      path, [&](auto at) { return point({at.first, at.second}); });
                              });
    }

    Json portals() const {
        Json portals = Json::array();
        for (const Tile tile : grid_.tiles()) {
            if (std::ranges::count(kDoorTerrains, names_[area_.terrain().code(tile)]) > 0) {
                portals.push(portal(tile));
            }
        }
        return portals;
    }

    Json lights() const {
        Json lights = Json::array();
        for (const Tile tile : grid_.tiles()) {
            if (const LightSource* source =
                    find_named(kLightSources, area_.value(kObjectLayer, tile))) {
                lights.push(Json::object({{"position", point(grid_.center(tile))},
                                          {"range", source->range},
                                          {"intensity", 1},
                                          {"color", source->color},
                                          {"shadows", true}}));
            }
        }
        return lights;
    }

private:
    // All that lies off the board is solid too.
    bool is_solid(Tile tile) const {
        return tile == kNoTile ||
               std::ranges::count(kSolidTerrains, names_[area_.terrain().code(tile)]) > 0;
    }

    Json point(Point at) const {
        return Json::object({{"x", round_decimal(at.x - corner_.x, kGridPlaces)},
                             {"y", round_decimal(at.y - corner_.y, kGridPlaces)}});
    }

    // A door runs across its tile, between the two facing sides that have the most wall.
    Json portal(Tile tile) const {
        const int sides = grid_.sides(tile);
        const auto facing = [sides](int side) { return (side + sides / 2) % sides; };
        const auto support = [&](int side) {
            const auto support_of = [&](Tile other) {
                return int{is_solid(other)} + int{is_solid(other) && other != kNoTile};
            };
            return support_of(grid_.neighbor(tile, side)) +
                   support_of(grid_.neighbor(tile, facing(side)));
        };
        const int side = std::ranges::max(std::views::iota(0, sides), {}, support);
        const Wall door(grid_.side_middle(tile, side), grid_.side_middle(tile, facing(side)));
        const Point direction = door.to - door.from;
        return Json::object(
            {{"position", point(midpoint(door.from, door.to))},
             {"bounds", Json::array({point(door.from), point(door.to)})},
             {"rotation", round_decimal(std::atan2(direction.y, direction.x), kGridPlaces)},
             {"closed", true},
             {"freestanding", support(side) == 0}});
    }

    const Area& area_;
    const Grid& grid_;
    Point corner_;
    std::vector<std::string> names_;  // The name of each code's terrain.
};

// Chooses the pixels to a square. Artwork is enlarged by a whole factor.
double grid_pixels(const Area& area, double squares, const Warn& warn) {
    const DecodedArtwork* artwork = decoded_artwork(area);
    const double own = artwork != nullptr ? artwork->tile_pixels() : kDefaultGridPixels;
    const double room = std::max(kMinGridPixels, std::floor(kPreferredMaxSide / squares));
    const double pixels =
        std::min({own * std::ceil(kMinGridPixels / own), room, std::floor(kMaxSide / squares)});
    if (pixels >= 1 && pixels < kMinGridPixels) {
        warn(fmt::format("a board this large gets {} pixels a square, and Foundry may need {}",
                         pixels, kMinGridPixels));
    }
    return pixels;
}

}  // namespace

void write_file(const Project& whole, const ExportJob& job) {
    if (has_secrets(whole)) {
        job.warn("the secrets are left out, since the players see the picture and its doors");
    }
    const Project project = players_view(whole);
    const Area area = area_as_drawn(project.only_area("make a tabletop of"));
    const Box bounds = area.grid->bounds();
    const Point size{std::ceil(bounds.width() - kTolerance),
                     std::ceil(bounds.height() - kTolerance)};
    const double pixels = grid_pixels(area, std::max(size.x, size.y), job.warn);
    if (!(pixels >= 1 && size.x >= 1 && size.y >= 1)) {
        fail("a tabletop has from 1 to {} squares a side", kMaxSide);
    }
    if (area.layout.tile != TileShape::Square) {
        job.warn("UVTT knows only square grids; in the tabletop, turn its grid off or change it");
    }
    const auto is_drawn = [](const Area& /*area*/, const Layer& layer) {
        return std::ranges::count(kArtLayers, layer.name()) > 0 || layer.name() == kLabelLayer ||
               layer.name() == kCountryLayer || layer.name() == kPathLayer;
    };
    warn_of_omissions(
        project, {.format = "UVTT", .holds_layer = is_drawn, .holds_drawn_parts = true}, job.warn);
    const auto pair = [](Point point) {
        return Json::object({{"x", std::lround(point.x)}, {"y", std::lround(point.y)}});
    };
    const Tabletop tabletop(area, project.theme);
    Json json = Json::object({{"format", kFormatVersion}});
    json.set("resolution", Json::object({{"map_origin", pair({})},
                                         {"map_size", pair(size)},
                                         {"pixels_per_grid", std::lround(pixels)}}))
        .set("line_of_sight", tabletop.walls())
        .set("objects_line_of_sight", Json::array())
        .set("portals", tabletop.portals())
        .set("lights", tabletop.lights())
        .set("environment",
             Json::object({{"baked_lighting", false}, {"ambient_light", "ffffffff"}}))
        .set("image", encode_base64(
                          job.paint(project, {{bounds.low, bounds.low + size}, pixels}, job.warn)));
    job.write(json_line(json, job.style));
}

}  // namespace tw::uvtt
