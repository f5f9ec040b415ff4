#include "games/world/model/world.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace tw::world {
namespace {

constexpr double kMetresPerScreenCell = 0.8;

template <typename Records>
int index_by_id(const Records& records, std::string_view id) {
    const auto found =
        std::ranges::find_if(records, [&](const auto& record) { return record.id == id; });
    return found == records.end() ? kNotFound : static_cast<int>(found - records.begin());
}

template <typename Records>
int index_by_id_or_name(const Records& records, std::string_view text) {
    const int by_id = index_by_id(records, text);
    const auto* by_name = find_named(records, text);
    return by_id != kNotFound || by_name == nullptr ? by_id
                                                    : static_cast<int>(by_name - records.data());
}

template <typename Records>
int required_index(const Records& records, std::string_view text, const char* what) {
    const int index = index_by_id_or_name(records, text);
    if (index != kNotFound) {
        return index;
    }
    if (records.empty()) {
        fail("unknown {} {}; the world has none", what, quote(text));
    }
    throw Error(unknown_name(what, text, names_in(records)));
}

}  // namespace

Zone Zone::blank(std::string name, Scenery scenery, Extent size, int floors) {
    const std::int64_t cell_count = std::int64_t{size.width} * size.height * floors;
    if (cell_count > kMaxTiles) {
        fail("an area of {} by {} with {} is over the limit of {}", size.width, size.height,
             count_of(floors, "floor"), count_of(kMaxTiles, "cell"));
    }
    Zone zone{slug(name),
              std::move(name),
              scenery,
              scenery == Scenery::Street ? kStreetResolution : kInteriorResolution,
              size,
              floors,
              std::vector<MaterialId>(cell_count, Air)};
    zone.spawn = at_cell(size.width / 2, size.height / 2);
    return zone;
}

int Zone::units_per_cell() const {
    return static_cast<int>(std::lround(kMetresPerScreenCell / resolution));
}

std::string Zone::free_id(std::string_view wish) const {
    std::string free(wish);
    for (int number = 2;
         index_by_id(entities, free) != kNotFound || index_by_id(portals, free) != kNotFound;
         ++number) {
        free = fmt::format("{}-{}", wish, number);
    }
    return free;
}

int World::find_zone(std::string_view zone_id) const {
    return index_by_id(zones, zone_id);
}

int World::find_item(std::string_view item_id) const {
    return index_by_id(items, item_id);
}

int World::zone_called(std::string_view text) const {
    return required_index(zones, text, "area");
}

int World::item_called(std::string_view text) const {
    return required_index(items, text, "item");
}

Item& World::adopt(std::string_view text) {
    const int stock = index_by_id_or_name(stock_items(), text);
    if (index_by_id_or_name(items, text) != kNotFound || stock == kNotFound) {
        return items[item_called(text)];
    }
    const int own = find_item(stock_items()[stock].id);
    return own != kNotFound ? items[own] : items.emplace_back(stock_items()[stock]);
}

Bag& World::bag(int seat) {
    while (std::ssize(bags) <= seat) {
        bags.push_back({bags.empty() ? "local-player" : fmt::format("player-{}", bags.size() + 1)});
    }
    return bags[seat];
}

}  // namespace tw::world
