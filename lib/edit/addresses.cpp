#include "edit/addresses.hpp"

#include <algorithm>
#include <numbers>

#include "board/places_on_earth.hpp"
#include "board/rings.hpp"
#include "edit/lookup.hpp"
#include "edit/number_range.hpp"
#include "edit/selectors.hpp"
#include "grid/rect.hpp"
#include "project/numbering.hpp"

namespace tw {
namespace {

constexpr std::string_view kRing = "ring:";
constexpr double kFullTurn = 2 * std::numbers::pi;

// In eighths of a turn, clockwise from the top.
constexpr NameTable<int, 8> kCompass = {
    {{"n", 0}, {"ne", 1}, {"e", 2}, {"se", 3}, {"s", 4}, {"sw", 5}, {"w", 6}, {"nw", 7}}};

// Returns what follows "ring:", or nothing if the address is no ring. The centre is ring 0.
std::optional<std::string_view> ring_numbers(std::string_view address) {
    const std::string lower = to_lower(address);
    if (lower == "center" || lower == "centre") {
        return "0";
    }
    return lower.starts_with(kRing) ? std::optional(address.substr(kRing.size())) : std::nullopt;
}

// Reads "2", "0..3", or either with "/PLACE" after it.
std::pair<int, int> ring_range(std::string_view numbers) {
    const std::string_view range = numbers.substr(0, numbers.find('/'));
    const std::size_t dots = range.find("..");
    const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
    return {checked_integer(range.substr(0, dots), 0, kMaxBoardLength),
            checked_integer(last, 0, kMaxBoardLength)};
}

// The corners of "1,1..5,4".
std::optional<std::array<Cell, 2>> box_corners(std::string_view address) {
    const std::size_t dots = address.find("..");
    const std::optional<Cell> first = parse_cell(address.substr(0, dots));
    const std::optional<Cell> last =
        dots != std::string_view::npos ? parse_cell(address.substr(dots + 2)) : std::nullopt;
    return first && last ? std::optional(std::array{*first, *last}) : std::nullopt;
}

bool holds(const Layer& layer, const std::string& value, std::string_view wanted) {
    const auto is_it = [&](const std::string& one) { return equal_ignoring_case(one, wanted); };
    return is_it(value) ||
           (layer.name() == kStartLayer && std::ranges::any_of(start_markers(value), is_it));
}

void mark_range(const Layer& layer, const NumberRange& range, std::vector<std::uint8_t>& codes) {
    for (std::size_t code = 0; code < codes.size(); ++code) {
        if (const auto number = parse_integer(layer.values()[code]);
            number && range.contains(*number)) {
            codes[code] = 1;
        }
    }
}

// A printed number comes before all other addresses.
Tile single_tile(const Area& area, std::string_view address) {
    const Tile numbered =
        area.numbering.empty() ? kNoTile : Numbering(area, area.numbering).find(address);
    const Tile tile = numbered != kNoTile ? numbered : area.grid->find_by_address(address);
    const std::optional<Point> degrees = tile == kNoTile ? parse_degrees(address) : std::nullopt;
    return degrees ? tile_at_degrees(area, *degrees) : tile;
}

[[noreturn]] void refuse_address(const Area& area, std::string_view address) {
    std::vector<std::string> known = names_in(selectors());
    std::ranges::transform(area.layers, std::back_inserter(known), &Layer::name);
    const std::string_view name = address.substr(0, address.find(':'));
    if (closest_name(name, known) != nullptr && std::ranges::count(known, name) == 0) {
        throw Error(unknown_name("layer or word", name, known));
    }
    const bool is_word = address.find_first_of("0123456789") == std::string_view::npos;
    fail("the board has no tile {}; {}its tiles run from {} to {}", quote(address),
         is_word ? "text with spaces needs quotes, and " : "", tile_name(area, 0),
         tile_name(area, area.grid->size() - 1));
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
    if (const Tile tile = single_tile(area_, address); tile != kNoTile) {
        return {tile};
    }
    if (const std::optional<std::string_view> numbers = ring_numbers(address)) {
        return ring_tiles(*numbers);
    }
    if (const Layer* layer = layer_of(address)) {
        return tiles_with(*layer, address.substr(layer->name().size() + 1));
    }
    // A board that has no object yet has no layer for them.
    if (const std::string name = lower.substr(0, lower.find(':'));
        name != lower && (name == kObjectLayer || name == kStartLayer || name == kLabelLayer)) {
        return tiles_with(Layer(name, grid.size()), address.substr(name.size() + 1));
    }
    if (const auto corners = box_corners(address)) {
        const auto [from, to] = *corners;
        const Rect box = Rect::between({from.column, from.row}, {to.column, to.row});
        return tiles_where([&](Tile tile) {
            const std::optional<Cell> cell = grid.cell(tile);
            return cell && box.contains(Coord{cell->column, cell->row});
        });
    }
    if (lower == "all" || lower == "rim") {
        if (area_.is_infinite()) {
            fail("{} has no end on an infinite board; use a box or a ring", quote(address));
        }
        return tiles_where([&](Tile tile) { return lower == "all" || grid.on_rim(tile); });
    }
    refuse_address(area_, address);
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

// A name that the layer has never held is taken for a mistake, unless it is a terrain or an object.
void Addresses::mark_values(const Layer& layer, std::string_view typed,
                            std::vector<std::uint8_t>& codes) const {
    if (const auto range = NumberRange::parse(typed);
        range && !range->is_percent && typed.find("..") != std::string_view::npos) {
        mark_range(layer, *range, codes);
        return;
    }
    const bool is_terrain = layer.name() == kTerrainLayer;
    const std::string wanted = is_terrain ? terrain_value(theme_, typed) : std::string(typed);
    bool is_known = is_terrain || (layer.holds_numbers() && parse_integer(typed));
    for (std::size_t code = 0; code < codes.size(); ++code) {
        if (holds(layer, layer.values()[code], wanted)) {
            codes[code] = 1;
            is_known = true;
        }
    }
    if (!is_known && layer.name() != kObjectLayer) {
        throw Error(unknown_name(layer.name(), typed, layer.values().subspan(1)));
    }
    if (!is_known) {
        const auto found = std::ranges::find(layer.values(), object_value(theme_, typed));
        if (found != layer.values().end()) {
            codes[found - layer.values().begin()] = 1;
        }
    }
}

std::vector<Tile> Addresses::tiles_with(const Layer& layer, std::string_view typed) const {
    std::vector<std::uint8_t> codes(layer.values().size());
    const auto is_typed = [&](const std::string& value) {
        return equal_ignoring_case(value, typed);
    };
    if (std::ranges::any_of(layer.values(), is_typed)) {
        mark_values(layer, typed, codes);
    } else if (typed == "*") {
        std::fill(codes.begin() + 1, codes.end(), 1);
    } else {
        for (const std::string_view one : split(typed, ',')) {
            mark_values(layer, one, codes);
        }
    }
    if (codes[Layer::kNone] != 0 && area_.is_infinite()) {
        fail("the blank tiles of an infinite board have no end; use a box or a ring");
    }
    // Without a branch, since the values of a random map cannot be predicted.
    std::vector<Tile> found(layer.codes().size());
    std::size_t count = 0;
    for (Tile tile = 0; tile < std::ssize(found); ++tile) {
        found[count] = tile;
        count += codes[layer.code(tile)];
    }
    found.resize(count);
    return found;
}

Tile Addresses::tile(std::string_view address) {
    const std::vector<Tile> found = tiles(address);
    if (found.size() != 1) {
        fail("{} is {}, but one is needed here", quote(address),
             count_of(std::ssize(found), "tile"));
    }
    return found.front();
}

// The tiles are in clockwise order, from the top.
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
    for (std::string_view part : split(address.substr(0, address.find('^')), '|')) {
        part.remove_prefix(std::min(part.find_first_not_of('('), part.size()));
        part = part.substr(0, is_side(part) ? part.rfind(':') : part.find(')'));
        if (const std::optional<std::string_view> numbers = ring_numbers(part)) {
            const int reach = ring_range(*numbers).second;
            const int sideways = layout.tile == TileShape::Triangle ? 2 * reach : reach;
            cells.insert(cells.end(), {{-reach, -sideways}, {reach, sideways}});
        } else if (const auto corners = box_corners(part)) {
            cells.insert(cells.end(), corners->begin(), corners->end());
        } else if (const std::optional<Cell> cell = parse_cell(part)) {
            cells.push_back(*cell);
        } else if (const std::optional<Cell> named = layout.naming().parse(part)) {
            cells.push_back(*named);
        }
    }
    return cells;
}

}  // namespace tw
