#include "edit/kit/places.hpp"

#include <algorithm>

#include "project/numbering.hpp"

namespace tw {
namespace {

constexpr double kPlaceTolerance = 0.01;

std::string_view compass_point_of(const Grid& grid, Place place) {
    return compass_point(place.anchor.position(grid, place.tile) - grid.center(place.tile));
}

Place corner_towards(const Area& area, Tile tile, std::string_view direction) {
    std::vector<std::string> corners;
    for (int index = 0; index < area.grid->sides(tile); ++index) {
        const Place place{tile, {Anchor::Part::Corner, index}};
        if (equal_ignoring_case(corners.emplace_back(compass_point_of(*area.grid, place)),
                                direction)) {
            return place;
        }
    }
    fail("{} has no corner to the {}; its corners are {}", tile_name(area, tile),
         printable(direction), join(corners, ", "));
}

Place shared_corner(Addresses& addresses, const Grid& grid, std::string_view address) {
    std::vector<Tile> tiles;
    for (const std::string_view part : split(address, '|')) {
        tiles.push_back(addresses.tile(part));
    }
    std::vector<Place> shared;
    for (int index = 0; index < grid.sides(tiles.front()); ++index) {
        const Place place{tiles.front(), {Anchor::Part::Corner, index}};
        const auto meets_there = [&](Tile tile) {
            return std::ranges::any_of(std::views::iota(0, grid.sides(tile)), [&](int other) {
                return is_same_place(grid, place, {tile, {Anchor::Part::Corner, other}});
            });
        };
        if (std::ranges::all_of(tiles, meets_there)) {
            shared.push_back(place);
        }
    }
    if (shared.size() != 1) {
        fail("the tiles of {} do not meet in one corner", quote(address));
    }
    return shared.front();
}

}  // namespace

bool is_on_edge(std::string_view address) {
    return Addresses::is_side(address) || address.find('^') != std::string_view::npos;
}

Place place_at(Addresses& addresses, const Area& area, std::string_view address) {
    if (const std::size_t mark = address.rfind('^'); mark != std::string_view::npos) {
        return corner_towards(area, addresses.tile(address.substr(0, mark)),
                              address.substr(mark + 1));
    }
    if (std::ranges::count(address, '|') > 1) {
        return shared_corner(addresses, *area.grid, address);
    }
    if (Addresses::is_side(address)) {
        const Side side = addresses.side(address);
        return {side.tile, {Anchor::Part::Side, side.index}};
    }
    return {addresses.tile(address)};
}

std::string place_name(const Area& area, Place place) {
    if (place.anchor == Anchor{}) {
        return tile_name(area, place.tile);
    }
    const bool is_side = place.anchor.part == Anchor::Part::Side;
    const std::string_view point = compass_point_of(*area.grid, place);
    return area.numbering.empty()
               ? fmt::format("the {} {} of {}", point, is_side ? "side" : "corner",
                             tile_name(area, place.tile))
               : fmt::format("{}{}{}", tile_name(area, place.tile), is_side ? ':' : '^', point);
}

bool is_same_place(const Grid& grid, Place first, Place second) {
    if (first.anchor == Anchor{} || second.anchor == Anchor{}) {
        return first.tile == second.tile && first.anchor == second.anchor;
    }
    return length(first.anchor.position(grid, first.tile) -
                  second.anchor.position(grid, second.tile)) < kPlaceTolerance;
}

}  // namespace tw
