#include "board/places_on_earth.hpp"

#include "board/atlas.hpp"
#include "board/country.hpp"

namespace tw {
namespace {

// Takes a number with one of two letters after it, of which the second makes it negative.
std::optional<double> parse_with_hemisphere(std::string_view text, std::string_view letters) {
    const std::string lower = fill_placeholders(to_lower(text), {{"°", ""}});
    const std::size_t letter = lower.empty() ? std::string::npos : letters.find(lower.back());
    if (letter == std::string::npos) {
        return std::nullopt;
    }
    const std::optional<double> number = parse_number(trim(lower.substr(0, lower.size() - 1)));
    return number && letter == 1 ? -*number : number;
}

Projection projection_of(const Area& area) {
    if (!area.country || area.has_free_polygons()) {
        fail("only a board that is cut to a country or an outline has latitudes and longitudes");
    }
    if (area.country->projection) {
        return *area.country->projection;
    }
    const std::optional<Outline> outline = atlas_outline(area.country->name);
    if (!outline) {
        fail("this board does not say where on earth it lies; make it again from its outline");
    }
    return projection_for(area.layout, *outline, area.country->islands);
}

}  // namespace

std::optional<Point> parse_degrees(std::string_view text) {
    const bool is_signed = text.starts_with('@');
    const std::vector<std::string_view> parts = split(text.substr(is_signed ? 1 : 0), ',');
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const auto north =
        is_signed ? parse_number(trim(parts[0])) : parse_with_hemisphere(trim(parts[0]), "ns");
    const auto east =
        is_signed ? parse_number(trim(parts[1])) : parse_with_hemisphere(trim(parts[1]), "ew");
    return north && east ? std::optional(Point{*east, *north}) : std::nullopt;
}

Tile tile_at_degrees(const Area& area, Point degrees) {
    const Projection projection = projection_of(area);
    const Point point =
        project_point(degrees, projection.middle) * projection.scale + projection.at;
    const Grid& grid = *area.grid;
    if (std::abs(degrees.y) <= kHalfCircleDegrees / 2 && std::isfinite(point.x + point.y)) {
        const Tile under = grid.bounds().touches({point, point}) ? grid.tile_at(point) : kNoTile;
        const Tile tile = under != kNoTile ? under : grid.nearest(point);
        if (length(grid.center(tile) - point) <= 1) {
            return tile;
        }
    }
    fail("latitude {:g}, longitude {:g} is off the board, whose middle is at {:.2f}, {:.2f}",
         degrees.y, degrees.x, projection.middle.y, projection.middle.x);
}

}  // namespace tw
