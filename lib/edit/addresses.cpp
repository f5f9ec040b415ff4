#include "edit/addresses.hpp"

#include <algorithm>
#include <numbers>

#include "board/rings.hpp"
#include "edit/lookup.hpp"

namespace tw {
namespace {

constexpr std::string_view kRing = "ring:";
constexpr double kFullTurn = 2 * std::numbers::pi;

// In eighths of a turn, clockwise from the top.
constexpr NameTable<int, 8> kCompass = {
    {{"n", 0}, {"ne", 1}, {"e", 2}, {"se", 3}, {"s", 4}, {"sw", 5}, {"w", 6}, {"nw", 7}}};

// "2", "0..3", or either with "/PLACE" after it.
std::pair<int, int> ring_range(std::string_view numbers) {
    const std::string_view range = numbers.substr(0, numbers.find('/'));
    const std::size_t dots = range.find("..");
    const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
    return {checked_integer(range.substr(0, dots), 0, kMaxBoardLength),
            checked_integer(last, 0, kMaxBoardLength)};
}

[[noreturn]] void refuse_address(const Grid& grid, std::string_view address) {
    const bool is_word = address.find_first_of("0123456789") == std::string_view::npos;
    fail("the board has no tile {}; {}its tiles run from {} to {}", quote(address),
         is_word ? "text with spaces needs quotes, and " : "", grid.describe(0),
         grid.describe(grid.size() - 1));
}

}  // namespace

template <typename Keep>
std::vector<Tile> Addresses::tiles_where(Keep keep) const {
    std::vector<Tile> kept;
    std::ranges::copy_if(area_.grid->tiles(), std::back_inserter(kept), keep);
    return kept;
}

std::vector<Tile> Addresses::tiles(std::string_view address) {
    const Grid& grid = *area_.grid;
    const std::string lower = to_lower(address);
    if (const Tile tile = grid.find_as_typed(address); tile != kNoTile) {
        return {tile};
    }
    if (lower == "center" || lower == "centre" || lower.starts_with(kRing)) {
        return ring_tiles(lower.starts_with(kRing) ? address.substr(kRing.size()) : "0");
    }
    if (const Layer* layer = layer_of(address)) {
        return tiles_with(*layer, address.substr(layer->name().size() + 1));
    }
    if (lower == "all" || lower == "rim") {
        if (area_.is_infinite()) {
            fail("{} has no end on an infinite board; use a box or a ring", quote(address));
        }
        return tiles_where([&](Tile tile) { return lower == "all" || grid.on_rim(tile); });
    }
    refuse_address(grid, address);
}

const Layer* Addresses::layer_of(std::string_view address) const {
    const std::size_t colon = address.find(':');
    if (colon == std::string_view::npos) {
        return nullptr;
    }
    const std::string_view name = address.substr(0, colon);
    const Layer* exact = area_.find_layer(name);
    return exact != nullptr ? exact : area_.find_layer(to_lower(name));
}

std::vector<Tile> Addresses::tiles_with(const Layer& layer, std::string_view typed) const {
    const bool is_terrain = layer.name() == kTerrainLayer;
    const std::string value = is_terrain ? terrain_value(theme_, typed) : std::string(typed);
    if (value.empty() && area_.is_infinite()) {
        fail("the blank tiles of an infinite board have no end; use a box or a ring");
    }
    std::vector<Tile> found =
        tiles_where([&](Tile tile) { return equal_ignoring_case(layer.value(tile), value); });
    if (found.empty() && !is_terrain) {
        throw Error(unknown_name(layer.name(), typed, layer.values().subspan(1)));
    }
    return found;
}

std::vector<Tile> Addresses::tiles(std::span<const std::string> addresses) {
    std::vector<Tile> all;
    for (const std::string& address : addresses) {
        std::ranges::copy(tiles(address), std::back_inserter(all));
    }
    return all;
}

Tile Addresses::tile(std::string_view address) {
    const std::vector<Tile> found = tiles(address);
    if (found.size() != 1) {
        fail("{} is {}, but one is needed here", quote(address),
             count_of(std::ssize(found), "tile"));
    }
    return found.front();
}

// Clockwise from the top.
std::vector<Tile> Addresses::ring_tiles(std::string_view numbers) {
    const auto [first, last] = ring_range(numbers);
    if (first > last || last > rings_.outermost(area_)) {
        fail("ring:{} is not on the board, whose rings are 0..{}", numbers,
             rings_.outermost(area_));
    }
    const std::vector<Tile>& found = rings_.tiles(area_, first, last);
    if (const std::size_t slash = numbers.find('/'); slash != std::string_view::npos) {
        return {found[checked_integer(numbers.substr(slash + 1), 0, std::ssize(found) - 1)]};
    }
    return found;
}

bool Addresses::is_side(std::string_view address) {
    const std::size_t colon = address.rfind(':');
    return address.find('|') != std::string_view::npos ||
           (colon != std::string_view::npos &&
            find_named(kCompass, address.substr(colon + 1)) != nullptr);
}

Side Addresses::side(std::string_view address) {
    if (!is_side(address)) {
        fail("{} is not a side; write TILE|TILE, or TILE:n with a point of the compass",
             quote(address));
    }
    const std::size_t bar = address.find('|');
    if (bar == std::string_view::npos) {
        const std::size_t colon = address.rfind(':');
        return compass_side(tile(address.substr(0, colon)), address.substr(colon + 1));
    }
    const Tile first = tile(address.substr(0, bar));
    const std::optional<int> index = area_.grid->side_towards(first, tile(address.substr(bar + 1)));
    if (!index) {
        fail("the tiles of {} do not share a side", quote(address));
    }
    return {first, *index};
}

Side Addresses::compass_side(Tile tile, std::string_view direction) const {
    const Grid& grid = *area_.grid;
    std::vector<std::string> faced;
    for (int index = 0; index < grid.sides(tile); ++index) {
        const double turns = bearing(grid.side_middle(tile, index) - grid.center(tile)) / kFullTurn;
        faced.emplace_back(kCompass[std::lround(turns * kCompass.size()) % kCompass.size()].name);
        if (equal_ignoring_case(faced.back(), direction)) {
            return {tile, index};
        }
    }
    fail("{} has no side to the {}; its sides are {}", grid.describe(tile), direction,
         join(faced, ", "));
}

std::vector<Cell> Addresses::cells_meant(const Layout& layout, std::string_view address) {
    std::vector<Cell> cells;
    for (std::string_view part : split(address, '|')) {
        part = is_side(part) ? part.substr(0, part.rfind(':')) : part;
        const std::string lower = to_lower(part);
        if (lower == "center" || lower == "centre" || lower.starts_with(kRing)) {
            const int reach =
                lower.starts_with(kRing) ? ring_range(part.substr(kRing.size())).second : 0;
            const int sideways = layout.tile == TileShape::Triangle ? 2 * reach : reach;
            cells.insert(cells.end(), {{-reach, -sideways}, {reach, sideways}});
        } else if (const std::optional<Cell> cell = parse_cell(part)) {
            cells.push_back(*cell);
        } else if (const std::optional<Cell> named = layout.naming().parse(part)) {
            cells.push_back(*named);
        }
    }
    return cells;
}

}  // namespace tw
