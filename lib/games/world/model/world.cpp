#include "games/world/model/world.hpp"

#include "core/limits.hpp"

namespace tw::world {
namespace {

constexpr double kMetresPerScreenCell = 0.8;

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

WorldArea WorldArea::blank(std::string name, AreaType type, Dimensions size, int floors) {
    const std::int64_t cell_count = std::int64_t{size.width} * size.height * floors;
    if (cell_count > kMaxTiles) {
        fail("an area of {} by {} with {} is over the limit of {}", size.width, size.height,
             count_of(floors, "floor"), count_of(kMaxTiles, "cell"));
    }
    WorldArea area{slug(name),
                   std::move(name),
                   type,
                   type == AreaType::Street ? kStreetResolution : kInteriorResolution,
                   size,
                   floors,
                   std::vector<MaterialId>(cell_count, Air)};
    area.spawn = at_cell({size.width / 2, size.height / 2});
    return area;
}

int WorldArea::units_per_cell() const {
    return static_cast<int>(std::lround(kMetresPerScreenCell / resolution));
}

std::string WorldArea::free_id(std::string_view base_name) const {
    std::string free(base_name);
    for (int number = 2;
         index_by_id(entities, free) != kNotFound || index_by_id(portals, free) != kNotFound;
         ++number) {
        free = fmt::format("{}-{}", base_name, number);
    }
    return free;
}

int World::require_area(std::string_view text) const {
    return required_index(areas, text, "area");
}

int World::require_item(std::string_view text) const {
    return required_index(items, text, "item");
}

Item& World::adopt_item(std::string_view text) {
    const int stock = index_by_id_or_name(stock_items(), text);
    if (index_by_id_or_name(items, text) != kNotFound || stock == kNotFound) {
        return items[require_item(text)];
    }
    const int own = find_item(stock_items()[stock].id);
    return own != kNotFound ? items[own] : items.emplace_back(stock_items()[stock]);
}

Inventory& World::inventory(int seat) {
    while (std::ssize(inventories) <= seat) {
        inventories.push_back({inventories.empty()
                                   ? "local-player"
                                   : fmt::format("player-{}", inventories.size() + 1)});
    }
    return inventories[seat];
}

}  // namespace tw::world
