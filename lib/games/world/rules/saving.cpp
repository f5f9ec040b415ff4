#include "games/world/rules/saving.hpp"

namespace tw::world {
namespace {

// ManaVoxel keeps wear with the item, so a worn piece becomes an item of its own.
std::string id_for_piece(World& world, const Item& item, int uses_left) {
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

void pack(const Play& play, const Hero& hero, World& world) {
    Bag bag{world.bag(hero.seat).player, {}, hero.held, hero.gold};
    for (int slot = 0; slot < kSlots; ++slot) {
        if (const Gear& gear = hero.slots[slot]; !gear.empty()) {
            bag.slots[slot] = id_for_piece(world, play.item(gear.item), gear.uses_left);
        }
    }
    if (hero.hp > 0) {
        bag.hp = hero.hp;
        bag.area = play.zone_of(hero).id;
        bag.at = hero.at;
    }
    world.bag(hero.seat) = std::move(bag);
}

}  // namespace

World played_world(const Play& play) {
    World world = play.realm->world;
    world.items.resize(play.realm->own_items);
    world.variables = play.variables;
    for (std::size_t index = 0; index < world.zones.size(); ++index) {
        Zone& zone = world.zones[index];
        for (const auto& [cell, material] : play.sites[index].ground.changes()) {
            zone.cells[cell] = material;
        }
        std::erase_if(zone.entities,
                      [](const Entity& entity) { return entity.kind == Kind::Item; });
        for (const Parcel& parcel : play.sites[index].parcels) {
            zone.entities.push_back(new_ground_item(
                zone.free_id(parcel.id),
                id_for_piece(world, play.item(parcel.item), parcel.uses_left), parcel.at));
        }
    }
    for (const Hero& hero : play.heroes) {
        pack(play, hero, world);
    }
    return world;
}

}  // namespace tw::world
