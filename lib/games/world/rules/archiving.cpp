#include "games/world/rules/archiving.hpp"

#include "games/world/rules/daylight.hpp"

namespace tw::world {
namespace {

constexpr Archive::Range kCount = {0, kMaxSafeInteger / 2};
constexpr Archive::Range kSmallCount = {0, std::numeric_limits<int>::max() / 2};
constexpr Archive::Range kAnyLength = {std::int64_t{-3} * kFarthestCell * kCell,
                                       std::int64_t{3} * kFarthestCell* kCell};
constexpr Archive::Range kSign = {-1, 1};

template <typename Items>
Archive::Range index_into(const Items& items, int lowest = 0) {
    return {lowest, std::max<std::int64_t>(std::ssize(items) - 1, lowest)};
}

template <typename Enum>
Archive::Range up_to(Enum last) {
    return {0, static_cast<int>(last)};
}

void archive_place(Archive& archive, Place& at, const Zone& zone) {
    archive.number("x", at.x, kAnyLength);
    archive.number("y", at.y, kAnyLength);
    archive.number("floor", at.floor, {0, zone.floors - 1});
}

void archive_cells(Archive& archive, Ground& ground, Collision collision) {
    const Zone& zone = ground.zone();
    std::vector<int> cells;
    std::vector<MaterialId> materials;
    for (const auto& [cell, material] : ground.changes()) {
        cells.push_back(cell);
        materials.push_back(material);
    }
    archive.number_list("cells", cells, std::ssize(zone.cells), index_into(zone.cells));
    materials.resize(cells.size());
    archive.numbers("materials", materials);
    if (archive.loading()) {
        ground = Ground(zone, collision);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            ground.set(cells[index], materials[index]);
        }
    }
}

void archive_site(Archive& archive, Site& site, const Realm& realm) {
    const Zone& zone = site.ground.zone();
    archive_cells(archive, site.ground, realm.rules.gait.collision);
    archive.each("npcs", site.npcs, [&](Npc& npc) {
        archive_place(archive, npc.at, zone);
        archive.number("hp", npc.hp, {0, kMostItemPoints});
        archive.number("mood", npc.mood, up_to(Mood::Dead));
        archive.number("rest", npc.rest, kSmallCount);
        archive.flag("heads_left", npc.heads_left);
        archive.number("cooldown", npc.cooldown, kSmallCount);
        archive.number("touching", npc.touching);
    });
    archive.list("items", site.parcels, kMaxRecords, [&](Parcel& parcel) {
        archive.text("id", parcel.id);
        archive.number("item", parcel.item, index_into(realm.programs));
        archive.number("uses_left", parcel.uses_left, {0, kMostItemPoints});
        archive_place(archive, parcel.at, zone);
        archive.number("serial", parcel.serial, kCount);
        archive.number("touching", parcel.touching);
    });
}

void archive_intent(Archive& archive, Intent& intent) {
    archive.number("x", intent.move.x, kSign);
    archive.number("y", intent.move.y, kSign);
    archive.number("ticks", intent.ticks, {0, kLongestWalk});
    archive.flag("use", intent.use);
    archive.number("face", intent.face, up_to(Direction::None));
    archive.number("deed", intent.deed, up_to(Deed::Sell));
    archive.number("number", intent.number, {0, kHighestChoice});
}

void archive_slots(Archive& archive, Hero& hero, const Realm& realm) {
    archive.each("slots", hero.slots, [&](Gear& gear) {
        archive.number("item", gear.item, index_into(realm.programs, kNotFound));
        if (gear.empty()) {
            gear = {};
            return;
        }
        archive.number("uses_left", gear.uses_left, {0, kMostItemPoints});
        archive.number("serial", gear.serial, {1, kCount.highest});
        archive.number("glow_radius", gear.glow_radius, kSmallCount);
        archive.number("glow_color", gear.glow_color);
        gear.memory.resize(realm.programs[gear.item].rules.size());
        archive.numbers("memory", gear.memory, kSmallCount);
    });
    archive.number("held", hero.held, {kNoSlot, kSlots - 1});
    archive.require(hero.held == kNoSlot || !hero.slots[hero.held].empty(),
                    "the held slot is empty");
    archive.list("delays", hero.delays, kMaxRecords, [&](Delay& delay) {
        archive.number("due", delay.due, kCount);
        archive.number("serial", delay.serial, {1, kCount.highest});
        archive.number("rule", delay.rule, kSmallCount);
        archive.number("action", delay.action, kSmallCount);
        for (const Gear& gear : hero.slots) {
            archive.require(gear.serial != delay.serial || delay.rule < std::ssize(gear.memory),
                            "the item has no such rule");
        }
    });
}

void archive_talk(Archive& archive, Talk& talk, const ZonePlan& plan) {
    archive.number("npc", talk.npc, index_into(plan.npcs, kNotFound));
    if (!talk.is_open()) {
        return;
    }
    const std::vector<Dialog>& dialogs = plan.npcs[talk.npc].dialogs;
    archive.require(!dialogs.empty(), "this NPC has nothing to say");
    archive.number("dialog", talk.dialog, index_into(dialogs));
    archive.number("line", talk.line, index_into(dialogs[talk.dialog]));
    archive.flag("trading", talk.trading);
}

void archive_hero(Archive& archive, Hero& hero, const Play& play) {
    archive.number("area", hero.zone, index_into(play.sites));
    const ZonePlan& plan = play.plan_of(hero);
    archive_place(archive, hero.at, play.zone_of(hero));
    archive.require(hero.at == play.site_of(hero).ground.kept_inside(hero.at),
                    "the player is outside the area");
    archive.number("facing", hero.facing, up_to(Direction::Left));
    archive.number("hp", hero.hp, {0, play.rules().hp});
    archive.number("gold", hero.gold, {0, kMostGold});
    archive.flag("dead", hero.dead);
    archive.flag("left", hero.left);
    archive.group("intent", [&] { archive_intent(archive, hero.intent); });
    archive_slots(archive, hero, *play.realm);
    archive.number("cooldown", hero.cooldown, kSmallCount);
    archive.number("clock", hero.clock, kCount);
    archive.group("talk", [&] { archive_talk(archive, hero.talk, plan); });
    archive.number("fade", hero.fade, {0, std::int64_t{2} * kFadeTicks});
    archive.number("portal", hero.portal, index_into(plan.portals));
    archive.require(hero.fade <= kFadeTicks ||
                        (!plan.portals.empty() && plan.portals[hero.portal].target != kNotFound),
                    "the portal leads nowhere");
    archive.text("message", hero.message);
    archive.number("message_until", hero.message_until, kCount);
    archive.number("shake", hero.shake, {0, kMostItemPoints});
    archive.number("shake_until", hero.shake_until, kCount);
    archive.number("kills", hero.tally.kills, kCount);
    archive.number("pickups", hero.tally.pickups, kCount);
    archive.number("talks", hero.tally.talks, kCount);
    archive.number("uses", hero.tally.uses, kCount);
    archive.numbers("visited", hero.visited, {0, 1});
}

}  // namespace

void archive_play(Archive& archive, Play& play) {
    archive.number("tick", play.tick, {0, play.rules().ticks});
    archive.number("time", play.time, {0, kDayFrames - 1});
    archive.number("serials", play.serials, kCount);
    archive.random("random", play.random);
    archive.json("variables", play.variables);
    archive.require(play.variables.get_if<Json::Object>() != nullptr,
                    "the variables must be an object");
    archive.text("fault", play.fault);
    archive.each("areas", play.sites,
                 [&](Site& site) { archive_site(archive, site, *play.realm); });
    archive.each("players", play.heroes, [&](Hero& hero) { archive_hero(archive, hero, play); });
}

}  // namespace tw::world
