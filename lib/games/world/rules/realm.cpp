#include "games/world/rules/realm.hpp"

#include "core/data.hpp"
#include "json/parser.hpp"

namespace tw::world {
namespace {

std::vector<Dialog> usual_dialogs(Kind kind) {
    static const Json all = parse_json(data_file("world/dialogs.json"));
    const std::string_view name = name_of(kNpcKinds, kind);
    std::vector<Dialog> dialogs;
    for (const JsonView dialog : JsonView(all)[name].items()) {
        dialogs.push_back(read_dialog(dialog, name));
    }
    return dialogs;
}

Program program_of(const World& world, int item) {
    const int original = world.find_item(world.items[item].copy_of);
    Program program{rules_of(world.items[item]), 0, original == kNotFound ? item : original};
    for (const Rule& rule : program.rules) {
        program.triggers |= 1U << static_cast<unsigned>(rule.trigger.verb);
    }
    return program;
}

NpcPlan plan_of(const Entity& entity, const Realm& realm) {
    const NpcTraits traits = npc_traits(entity);
    NpcPlan plan{
        entity.id,
        entity.kind,
        entity.at,
        traits.hp,
        traits.damage,
        traits.dialog.empty() ? usual_dialogs(entity.kind) : std::vector<Dialog>{traits.dialog}};
    for (const Ware& ware : traits.wares.value_or(realm.rules.wares)) {
        plan.wares.push_back({realm.item_with_id(ware.item), ware.price});
    }
    return plan;
}

ZonePlan plan_of(const Zone& zone, const Realm& realm) {
    ZonePlan plan{.first_floor = realm.floors};
    for (const Entity& entity : zone.entities) {
        if (is_npc(entity.kind)) {
            plan.npcs.push_back(plan_of(entity, realm));
        } else if (entity.kind == Kind::Item) {
            realm.item_with_id(item_of(entity));
        }
    }
    for (const Portal& portal : zone.portals) {
        plan.portals.push_back(
            {realm.world.find_zone(portal.target_area), realm.world.find_item(portal.key)});
    }
    return plan;
}

}  // namespace

void add_stock_items(World& world) {
    for (const Item& item : stock_items()) {
        if (world.find_item(item.id) == kNotFound) {
            world.items.push_back(item);
        }
    }
}

Realm::Realm(World its_world, Rules its_rules)
    : world(std::move(its_world)),
      rules(std::move(its_rules)),
      own_items(static_cast<int>(world.items.size())) {
    add_stock_items(world);
    start =
        at_place("the start", [&] { return world.zone_called(rules.start.value_or(world.start)); });
    for (int item = 0; item < std::ssize(world.items); ++item) {
        programs.push_back(program_of(world, item));
    }
    for (const Zone& zone : world.zones) {
        zones.push_back(at_place("area " + quote(zone.name), [&] { return plan_of(zone, *this); }));
        floors += zone.floors;
    }
    for (const Bounty& bounty : rules.bounties) {
        for (const Drop& drop : bounty.drops) {
            at_place("the rule loot", [&] { item_with_id(drop.item); });
        }
    }
}

int Realm::item_with_id(std::string_view id) const {
    const int item = world.find_item(id);
    if (item == kNotFound) {
        std::vector<std::string> ids;
        ids.reserve(world.items.size());
        for (const Item& known : world.items) {
            ids.push_back(known.id);
        }
        throw Error(unknown_name("item", id, ids));
    }
    return item;
}

}  // namespace tw::world
