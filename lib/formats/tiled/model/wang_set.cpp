#include "formats/tiled/model/wang_set.hpp"

#include <algorithm>
#include <set>

namespace tw::tiled {
namespace {

constexpr int kMaxWangColors = 254;
constexpr int kMaxWangSets = 256;

// The places of the four corners that a tile's `terrain` lists.
constexpr std::array<int, 4> kTerrainPlaces = {7, 1, 5, 3};

// It is the colour that meets the most others, and of those the commonest.
WangColor background_of(const WangSet& set) {
    std::set<WangId> ids;
    for (const auto& [number, id] : set.tiles) {
        ids.insert(id);
    }
    std::map<WangColor, std::pair<std::set<WangColor>, int>> uses;
    for (const WangId id : ids) {
        for (const int place : set.places) {
            auto& [partners, count] = uses[color_at(id, place)];
            ++count;
            for (const int other : set.places) {
                partners.insert(color_at(id, other));
            }
        }
    }
    const auto rank = [](const auto& use) {
        return std::tuple(use.first == kNoColor, use.second.first.size(), use.second.second);
    };
    return std::ranges::max_element(uses, {}, rank)->first;
}

// Two sets such as grass with sand and sand with water are one landscape. Sets with the same
// colours are alternatives, and so stay apart.
bool continues(const WangSet& first, const WangSet& second) {
    const auto shared = std::ranges::count_if(second.colors, [&](const std::string& name) {
        return first.color_named(name) != kNoColor;
    });
    return first.places == second.places && !first.is_overlay() && !second.is_overlay() &&
           shared > 0 && shared < std::ssize(second.colors) &&
           std::ssize(first.colors) + std::ssize(second.colors) <= kMaxWangColors;
}

void merge_into(WangSet& first, const WangSet& second) {
    std::vector<WangColor> renumbered = {kNoColor};
    for (const std::string& name : second.colors) {
        const WangColor known = first.color_named(name);
        if (known == kNoColor) {
            first.colors.push_back(name);
        }
        renumbered.push_back(known != kNoColor ? known
                                               : static_cast<WangColor>(first.colors.size()));
    }
    for (const auto& [number, id] : second.tiles) {
        WangId merged = 0;
        for (const int place : second.places) {
            merged |= placed_color(renumbered[color_at(id, place)], place);
        }
        first.tiles.try_emplace(number, merged);
    }
    first.background = background_of(first);
}

// The type that a set declares matters less than the places that its tiles use.
void add_wang_set(WangSet set, std::vector<WangSet>& sets) {
    std::erase_if(set.tiles, [](const auto& tile) { return tile.second == 0; });
    std::array<bool, 2> uses{};  // Sides, and corners.
    for (const auto& [number, id] : set.tiles) {
        for (int place = 0; place < kWangPlaces; ++place) {
            uses[place % 2] = uses[place % 2] || color_at(id, place) != kNoColor;
        }
    }
    for (int place = 0; place < kWangPlaces; ++place) {
        if (uses[place % 2]) {
            set.places.push_back(place);
        }
    }
    if (set.tiles.empty()) {
        return;
    }
    set.background = background_of(set);
    const auto earlier =
        std::ranges::find_if(sets, [&](const WangSet& other) { return continues(other, set); });
    if (earlier != sets.end()) {
        merge_into(*earlier, set);
    } else {
        sets.push_back(std::move(set));
    }
}

WangSet set_with_colors(const std::string& name, JsonView colors) {
    WangSet set{name};
    for (const JsonView color : colors.items()) {
        set.colors.push_back(color.text_of("name"));
    }
    if (std::ssize(set.colors) > kMaxWangColors) {
        colors.refuse(fmt::format("a Wang set is limited to {} colours", kMaxWangColors));
    }
    return set;
}

WangSet read_wang_set(JsonView json) {
    WangSet set = set_with_colors(json.text_of("name"), json["colors"]);
    for (const JsonView tile : json.items_of("wangtiles")) {
        WangId id = 0;
        int place = 0;
        for (const JsonView color : tile["wangid"].items(kWangPlaces)) {
            const int number = color.integer(0, static_cast<int>(set.colors.size()));
            id |= placed_color(static_cast<WangColor>(number), place++);
        }
        set.tiles[tile["tileid"].integer(0, kTileIdMask)] = id;
    }
    return set;
}

WangSet read_terrains(JsonView tileset) {
    WangSet set = set_with_colors(tileset.text_of("name"), tileset["terrains"]);
    for (const JsonView tile : tileset.items_of("tiles")) {
        const std::vector<JsonView> corners = tile.items_of("terrain");
        if (corners.size() != kTerrainPlaces.size()) {
            continue;
        }
        WangId id = 0;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            // Tiled takes a terrain that the tileset lacks for none.
            const int number = corners[corner].integer(-1, kTileIdMask) + 1;
            id |= placed_color(
                number <= std::ssize(set.colors) ? static_cast<WangColor>(number) : kNoColor,
                kTerrainPlaces[corner]);
        }
        set.tiles[tile["id"].integer(0, kTileIdMask)] = id;
    }
    return set;
}

}  // namespace

WangId flipped(WangId id, Gid flags) {
    WangId result = 0;
    for (int place = 0; place < kWangPlaces; ++place) {
        Coord offset = kWangOffsets[place];
        offset = (flags & kFlipDiagonal) != 0 ? Coord{offset.y, offset.x} : offset;
        offset.x *= (flags & kFlipHorizontal) != 0 ? -1 : 1;
        offset.y *= (flags & kFlipVertical) != 0 ? -1 : 1;
        const auto target = std::ranges::find(kWangOffsets, offset) - kWangOffsets.begin();
        result |= placed_color(color_at(id, place), static_cast<int>(target));
    }
    return result;
}

WangColor WangSet::color_named(std::string_view wanted) const {
    const auto found = std::ranges::find_if(
        colors, [&](const std::string& color) { return equal_ignoring_case(color, wanted); });
    return found != colors.end() && !wanted.empty()
               ? static_cast<WangColor>(found - colors.begin() + 1)
               : kNoColor;
}

bool WangSet::has_color(WangId id, WangColor color) const {
    return std::ranges::any_of(places, [&](int place) { return color_at(id, place) == color; });
}

WangId WangSet::filled(WangColor color) const {
    WangId id = 0;
    for (const int place : places) {
        id |= placed_color(color, place);
    }
    return id;
}

// A road or a wall may touch only one side of its tile, but a corner set splits a tile evenly.
WangColor WangSet::main_color(WangId id) const {
    const auto weight = [&](int place) {
        const WangColor color = color_at(id, place);
        const auto count =
            std::ranges::count_if(places, [&](int other) { return color_at(id, other) == color; });
        const bool is_background = color == background;
        return std::tuple(is_corner_set() || !is_background, count, is_background, -color);
    };
    return color_at(id, std::ranges::max(places, {}, weight));
}

std::vector<WangSet> read_wang_sets(JsonView tileset) {
    std::vector<WangSet> sets;
    if (std::ssize(tileset.items_of("wangsets")) > kMaxWangSets) {
        tileset["wangsets"].refuse(fmt::format("a tileset is limited to {} sets", kMaxWangSets));
    }
    for (const JsonView json : tileset.items_of("wangsets")) {
        // Before Tiled 1.5 a set had other members. It is kept, and not used.
        if (json.find("colors")) {
            add_wang_set(read_wang_set(json), sets);
        }
    }
    if (tileset.find("terrains")) {
        add_wang_set(read_terrains(tileset), sets);
    }
    return sets;
}

}  // namespace tw::tiled
