#include "games/world/observation.hpp"

#include "games/world/rules/talk.hpp"

namespace tw::world {
namespace {

// [material, count, ...] for each floor, row by row.
Json floors_json(const Ground& ground) {
    Json floors = Json::array();
    for (int floor = 0; floor < ground.zone().floors; ++floor) {
        const std::vector<MaterialId> cells = ground.floor_cells(floor);
        Json runs = Json::array();
        for (auto run = cells.begin(); run != cells.end();) {
            const auto end =
                std::find_if(run, cells.end(), [&](MaterialId other) { return other != *run; });
            runs.push(*run).push(end - run);
            run = end;
        }
        floors.push(std::move(runs));
    }
    return floors;
}

Json area_json(const Ground& ground) {
    const Zone& zone = ground.zone();
    Json walls = Json::array();
    for (const Material& material : zone.materials) {
        if (ground.is_wall(material.id)) {
            walls.push(material.id);
        }
    }
    const auto portal_json = [](const Portal& portal) {
        Json json = Json::object(
            {{"id", portal.id}, {"at", place_json(portal.at)}, {"to", portal.target_area}});
        return portal.key.empty() ? json : json.set("key", portal.key);
    };
    Json json = Json::object({{"id", zone.id},
                              {"name", zone.name},
                              {"type", name_of(kSceneries, zone.scenery)},
                              {"width", zone.size.width},
                              {"height", zone.size.height},
                              {"walls", std::move(walls)}});
    return json.set("floors", floors_json(ground))
        .set("portals", Json::array_of(zone.portals, portal_json));
}

Json changes_json(const Ground& ground, const Ground::Changes& known) {
    const Zone& zone = ground.zone();
    Json list = Json::array();
    for (const auto& [cell, material] : ground.changes()) {
        if (const auto old = known.find(cell); old == known.end() || old->second != material) {
            const int row = cell / zone.size.width;
            list.push(Json::array({cell % zone.size.width, row % zone.size.height,
                                   row / zone.size.height, material}));
        }
    }
    return list;
}

Json self_json(const Play& play, const Hero& hero) {
    const auto slot_json = [&](const Gear& gear) {
        if (gear.empty()) {
            return Json();
        }
        return Json::object({{"item", play.item(gear.item).id}, {"uses", gear.uses_left}});
    };
    return Json::object({{"area", play.zone_of(hero).id},
                         {"at", place_json(hero.at)},
                         {"facing", name_of(kFacings, hero.facing)},
                         {"hp", hero.hp},
                         {"gold", hero.gold},
                         {"slots", Json::array_of(hero.slots, slot_json)},
                         {"held", hero.held == kNoSlot ? Json() : Json(hero.held + 1)},
                         {"cooldown", hero.cooldown},
                         {"fade", hero.fade}});
}

Json npcs_json(const Play& play, const Hero& hero) {
    Json list = Json::array();
    const std::vector<Npc>& npcs = play.site_of(hero).npcs;
    for (std::size_t index = 0; index < npcs.size(); ++index) {
        const NpcPlan& plan = play.plan_of(hero).npcs[index];
        if (const Npc& npc = npcs[index]; npc.mood != Mood::Dead) {
            list.push(Json::object({{"id", plan.id},
                                    {"kind", name_of(kNpcKinds, plan.kind)},
                                    {"at", place_json(npc.at)},
                                    {"hp", npc.hp},
                                    {"state", name_of(kMoods, npc.mood)}}));
        }
    }
    return list;
}

Json others_json(const Play& play, const Hero& hero) {
    Json list = Json::array();
    for (const Hero& other : play.heroes) {
        if (other.seat != hero.seat && other.zone == hero.zone && other.is_present()) {
            list.push(Json::object(
                {{"seat", other.seat + 1}, {"at", place_json(other.at)}, {"hp", other.hp}}));
        }
    }
    return list;
}

Json dialog_json(const Play& play, const Hero& hero) {
    const NpcPlan& partner = partner_of(play, hero);
    const DialogLine& line = current_line(play, hero);
    Json json = Json::object({{"npc", partner.id}, {"speaker", line.speaker}, {"text", line.text}});
    if (!hero.talk.trading) {
        return json.set("options", Json::array_of(line.options, [](const DialogOption& option) {
                            return option.label;
                        }));
    }
    return json.set(
        "wares", Json::array_of(partner.wares, [&](const Offer& ware) {
            return Json::object({{"item", play.item(ware.item).id}, {"price", ware.price}});
        }));
}

}  // namespace

Json briefing_json(const Realm& realm) {
    const auto item_json = [](const Item& item) {
        Json json = Json::object({{"id", item.id},
                                  {"name", item.name},
                                  {"properties", properties_json(item.properties)}});
        return item.copy_of.empty() ? json : json.set("copy_of", item.copy_of);
    };
    return Json::object({{"items", Json::array_of(realm.world.items, item_json)}});
}

Json Observer::observe(const Play& play, const Hero& hero) {
    const Site& site = play.site_of(hero);
    Json json = Json::object({{"time", play.time}, {"you", self_json(play, hero)}});
    if (std::exchange(zone_, hero.zone) != hero.zone) {
        json.set("area", area_json(site.ground));
    } else {
        json.set_unless_empty("cells", changes_json(site.ground, changes_));
    }
    changes_ = site.ground.changes();
    json.set("npcs", npcs_json(play, hero)).set("players", others_json(play, hero));
    json.set("items", Json::array_of(site.parcels, [&](const Parcel& parcel) {
                 return Json::object(
                     {{"item", play.item(parcel.item).id}, {"at", place_json(parcel.at)}});
             }));
    if (hero.talk.is_open()) {
        json.set("dialog", dialog_json(play, hero));
    }
    const std::string_view message = shown_message(play, hero);
    return message.empty() ? json : json.set("message", message);
}

}  // namespace tw::world
