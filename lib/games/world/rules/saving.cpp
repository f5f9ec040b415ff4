#include "games/world/rules/saving.hpp"

namespace tw::world {
namespace {

// ManaVoxel stores wear in the item's definition, so a worn item is saved as a copy with a new id.
std::string saved_item_id(World& world, const Item& item, int uses_left) {
    if (world.find_item(item.id) == kNotFound) {
        world.items.push_back(item);
    }
    if (uses_left == item.properties.uses_left) {
        return item.id;
    }
    Item copy = item;
    copy.copy_of = item.copy_of.empty() ? item.id : item.copy_of;
    copy.properties.uses_left = uses_left;
    for (int number = 2; world.find_item(copy.id) != kNotFound; ++number) {
        copy.id = fmt::format("{}-{}", copy.copy_of, number);
    }
    return world.items.emplace_back(std::move(copy)).id;
}

void save_inventory(const WorldState& state, const PlayerState& player, World& world) {
    Inventory inventory{world.inventory(player.seat).player, {}, player.held, player.gold};
    for (int slot = 0; slot < kSlots; ++slot) {
        if (const CarriedItem& carried = player.slots[slot]; !carried.empty()) {
            inventory.slots[slot] =
                saved_item_id(world, state.item(carried.item), carried.uses_left);
        }
    }
    if (player.hp > 0) {
        inventory.hp = player.hp;
        inventory.area_id = state.area_of(player).id;
        inventory.at = player.at;
    }
    world.inventory(player.seat) = std::move(inventory);
}

}  // namespace

World played_world(const WorldState& state) {
    World world = state.spec->world;
    world.items.resize(state.spec->own_items);
    world.variables = state.variables;
    for (std::size_t index = 0; index < world.areas.size(); ++index) {
        WorldArea& area = world.areas[index];
        for (const auto& [cell, material] : state.areas[index].cell_map.changes()) {
            area.cells[cell] = material;
        }
        std::erase_if(area.entities,
                      [](const Entity& entity) { return entity.kind == EntityKind::Item; });
        for (const GroundItem& ground_item : state.areas[index].ground_items) {
            area.entities.push_back(new_ground_item(
                area.free_id(ground_item.id),
                saved_item_id(world, state.item(ground_item.item), ground_item.uses_left),
                ground_item.at));
        }
    }
    for (const PlayerState& player : state.players) {
        save_inventory(state, player, world);
    }
    return world;
}

}  // namespace tw::world
