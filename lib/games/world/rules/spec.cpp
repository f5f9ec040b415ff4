#include "games/world/rules/spec.hpp"

#include "core/data.hpp"
#include "json/parser.hpp"

namespace tw::world {
namespace {

std::vector<Dialog> default_dialogs(EntityKind kind) {
    static const Json all = parse_json(data_file("world/dialogs.json"));
    const std::string_view name = name_of(kNpcKinds, kind);
    return map_to_vector(JsonView(all)[name].items(),
                         [&](JsonView dialog) { return read_dialog(dialog, name); });
}

ItemSpec spec_of(const World& world, int item) {
    const int original = world.find_item(world.items[item].copy_of);
    ItemSpec result{rules_of(world.items[item]), 0, original == kNotFound ? item : original};
    for (const ItemRule& rule : result.rules) {
        result.triggers |= 1U << static_cast<unsigned>(rule.trigger.kind);
    }
    return result;
}

NpcSpec spec_of(const Entity& entity, const WorldSpec& spec) {
    const NpcProperties traits = npc_properties(entity);
    NpcSpec result{entity.id, entity.kind, entity.at, traits.hp, traits.damage};
    result.dialogs =
        traits.dialog.empty() ? default_dialogs(entity.kind) : std::vector<Dialog>{traits.dialog};
    for (const Ware& ware : traits.wares.value_or(spec.rules.wares)) {
        result.wares.push_back({spec.item_with_id(ware.item), ware.price});
    }
    return result;
}

AreaSpec spec_of(const WorldArea& area, const WorldSpec& spec) {
    AreaSpec result{.first_floor = spec.floors};
    for (const Entity& entity : area.entities) {
        if (is_npc(entity.kind)) {
            result.npcs.push_back(spec_of(entity, spec));
        } else if (entity.kind == EntityKind::Item) {
            spec.item_with_id(item_of(entity));
        }
    }
    for (const Portal& portal : area.portals) {
        result.portals.push_back(
            {spec.world.find_area(portal.target_area), spec.world.find_item(portal.key)});
    }
    return result;
}

}  // namespace

void add_stock_items(World& world) {
    for (const Item& item : stock_items()) {
        if (world.find_item(item.id) == kNotFound) {
            world.items.push_back(item);
        }
    }
}

WorldSpec::WorldSpec(World its_world, Rules its_rules)
    : world(std::move(its_world)),
      rules(std::move(its_rules)),
      own_items(static_cast<int>(world.items.size())) {
    add_stock_items(world);
    start = at_place("the start",
                     [&] { return world.require_area(rules.start.value_or(world.start)); });
    for (int item = 0; item < std::ssize(world.items); ++item) {
        items.push_back(spec_of(world, item));
    }
    for (const WorldArea& area : world.areas) {
        areas.push_back(at_place("area " + quote(area.name), [&] { return spec_of(area, *this); }));
        floors += area.floors;
    }
    for (const LootTable& loot : rules.loot_tables) {
        for (const LootDrop& drop : loot.drops) {
            at_place("the rule loot", [&] { item_with_id(drop.item); });
        }
    }
}

}  // namespace tw::world
