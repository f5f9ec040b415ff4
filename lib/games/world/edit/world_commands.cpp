// The commands for pixel worlds: their areas and floors, what stands in them, and their items.

#include <algorithm>

#include "games/world/edit/world_bench.hpp"

namespace tw::world {
namespace {

// A setting's text as the JSON that a document would hold, under `key`.
void copy_setting(const Step& step, std::string_view name, Json& object, std::string_view key) {
    if (const std::optional<std::string> text = step.statement.setting(name)) {
        object.set(key, variable_value(*text));
    }
}

void choose_floor(Workbench& bench, const Step& step) {
    WorldBench& open = WorldBench::of(bench);
    open.turn_to(static_cast<int>(checked_integer(step.word(0), 0, open.zone().floors - 1)));
}

void add_floor(WorldBench& bench, const Step& /*step*/) {
    Zone& zone = bench.zone();
    if (zone.floors == kMaxFloors) {
        fail("an area is limited to {} floors", kMaxFloors);
    }
    ++zone.floors;
    zone.cells.resize(zone.cells.size() + zone.floor_cells(), Air);
    bench.turn_to(zone.floors - 1);
}

void add_area(WorldBench& bench, const Step& step) {
    Zone zone =
        Zone::blank(step.word(0), require_named(kSceneries, step.word(1), "type of area").value,
                    parse_extent(step.word(2), kMaxAreaSide),
                    step.statement.integer_setting("floors", 1, kMaxFloors, 1));
    zone.id = zone.id.empty() ? zone.name : zone.id;
    bench.add_zone(std::move(zone));
}

void set_spawn(WorldBench& bench, const Step& step) {
    bench.zone().spawn = bench.place(step.word(0));
    bench.world.start = bench.zone().id;
}

Json wares_from(std::string_view text, World& world) {
    Json wares = Json::array();
    for (const std::string_view ware : split(text, ',')) {
        const std::size_t colon = ware.rfind(':');
        if (colon == std::string_view::npos) {
            fail("expected wares as ITEM:PRICE,ITEM:PRICE, found {}", quote(ware));
        }
        wares.push(
            Json::object({{"item", world.adopt(ware.substr(0, colon)).id},
                          {"price", checked_integer(ware.substr(colon + 1), 0, kMostItemPoints)}}));
    }
    return wares;
}

Json dialog_from(std::span<const std::string> texts, Kind kind) {
    const auto option = [](const char* label, const char* action) {
        return Json::object({{"label", label}, {"action", action}});
    };
    Json lines = Json::array();
    for (const std::string& text : texts) {
        const bool is_last = &text == &texts.back();
        Json options =
            Json::array({is_last ? option("Goodbye", "close") : option("Go on", "next")});
        if (is_last && kind == Kind::Merchant) {
            options = Json::array({option("Show wares", "trade"), option("Maybe later", "close")});
        }
        lines.push(Json::object({{"text", text}, {"options", std::move(options)}}));
    }
    return lines;
}

void add_npc(WorldBench& bench, const Step& step) {
    const Named<Kind>& kind = require_named(kNpcKinds, step.word(0), "kind of NPC");
    Entity npc = new_npc(bench.new_id(step, kind.name), kind.value, bench.place(step.word(1)));
    copy_setting(step, "hp", npc.properties, "hp");
    copy_setting(step, "damage", npc.properties, "damage");
    npc.properties.set_unless_empty("dialog", dialog_from(step.words_from(2), kind.value));
    if (const std::optional<std::string> wares = step.statement.setting("wares")) {
        npc.properties.set("wares", wares_from(*wares, bench.world));
    }
    npc_traits(npc);
    bench.zone().entities.push_back(std::move(npc));
}

void add_portal(WorldBench& bench, const Step& step) {
    const Zone& target = bench.zone_called(step.word(1));
    Place arrival = step.statement.words.size() > 2 ? place_in(target, step.word(2)) : target.spawn;
    arrival.floor = step.statement.integer_setting("floor", 0, target.floors - 1, arrival.floor);
    const std::optional<std::string> key = step.statement.setting("key");
    bench.zone().portals.push_back({bench.new_id(step, fmt::format("to-{}", slug(target.name))),
                                    bench.place(step.word(0)), target.id, arrival,
                                    key ? bench.world.adopt(*key).id : ""});
}

void add_lamp(WorldBench& bench, const Step& step) {
    Entity lamp{bench.new_id(step, "light"), Kind::Light, bench.place(step.word(0))};
    for (const std::string_view name : {"radius", "color", "intensity"}) {
        copy_setting(step, name, lamp.properties, name);
    }
    lamp_of(lamp);
    bench.zone().entities.push_back(std::move(lamp));
}

void place_item(WorldBench& bench, const Step& step) {
    const std::string item = bench.world.adopt(step.word(0)).id;
    bench.zone().entities.push_back(
        new_ground_item(bench.new_id(step, item), item, bench.place(step.word(1))));
}

void remove_entity(WorldBench& bench, const Step& step) {
    Zone& zone = bench.zone();
    const auto is_it = [&](const auto& entry) { return entry.id == step.word(0); };
    if (std::erase_if(zone.entities, is_it) + std::erase_if(zone.portals, is_it) == 0) {
        std::vector<std::string> ids;
        std::ranges::transform(zone.entities, std::back_inserter(ids), &Entity::id);
        std::ranges::transform(zone.portals, std::back_inserter(ids), &Portal::id);
        throw Error(unknown_name("entity or portal", step.word(0), ids));
    }
    bench.release_id(step.word(0));
}

Item& item_to_change(World& world, const std::string& text) {
    const auto is_it = [&](const Item& item) {
        return item.id == text || equal_ignoring_case(item.name, text);
    };
    if (std::ranges::any_of(world.items, is_it) || std::ranges::any_of(stock_items(), is_it)) {
        return world.adopt(text);
    }
    Item& item = world.items.emplace_back();
    item.id = text;
    item.name = text;
    return item;
}

void change_item(WorldBench& bench, const Step& step) {
    Item& item = item_to_change(bench.world, step.word(0));
    item.name = step.statement.setting("name").value_or(item.name);
    Json changes = Json::object();
    for (const std::string_view name :
         {"damage", "range", "speed", "element", "rarity", "sound", "particle"}) {
        copy_setting(step, name, changes, name);
    }
    copy_setting(step, "durability", changes, "durabilityMax");
    change_properties(item.properties, JsonView(changes), step.warn);
    if (changes.find("sound") != nullptr) {
        item.properties.sound = require_named(kSounds, item.properties.sound, "sound").name;
    }
    if (changes.find("particle") != nullptr && item.properties.particle != kNoParticle) {
        item.properties.particle =
            require_named(kParticles, item.properties.particle, "particle").name;
    }
}

void add_rule(WorldBench& bench, const Step& step) {
    Item& item = bench.world.adopt(step.word(0));
    const std::span<const std::string> words = step.words_from(1);
    item.rules.push_back(words.size() == 1 ? parse_rule(words.front()) : parse_rule(words));
}

void remove_rule(WorldBench& bench, const Step& step) {
    std::vector<Json>& rules = bench.world.adopt(step.word(0)).rules;
    if (rules.empty()) {
        fail("the item has no rules");
    }
    rules.erase(rules.begin() + checked_integer(step.word(1), 1, std::ssize(rules)) - 1);
}

void give(WorldBench& bench, const Step& step) {
    Bag& bag = bench.world.bag(step.statement.integer_setting("seat", 1, kMaxPlayers, 1) - 1);
    bag.gold = step.statement.integer_setting("gold", 0, kMostGold, bag.gold);
    for (const std::string& word : step.statement.words) {
        auto* const slot = std::ranges::find(bag.slots, "");
        if (slot == bag.slots.end()) {
            fail("all {} slots are full", kSlots);
        }
        *slot = bench.world.adopt(word).id;
    }
}

constexpr std::array<EditCommand, 14> kWorldCommands = {{
    {"floor",
     {"N", 1, 1, "World: work on this floor of the area; the ground floor is 0"},
     Effect::Mode,
     choose_floor},
    {"add-floor",
     {"", 0, 0, "World: put an empty floor on top, and work on it"},
     Effect::Setup,
     on_world<add_floor>},
    {"add-area",
     {"NAME street|interior WIDTHxHEIGHT [floors=N]", 3, 3,
      "World: add an empty area, and work on it"},
     Effect::Setup,
     on_world<add_area>},
    {"spawn",
     {"X,Y", 1, 1, "World: have the players start here"},
     Effect::Setup,
     on_world<set_spawn>},
    {"npc",
     {"KIND X,Y [TEXT...] [id=ID] [hp=N] [damage=N] [wares=ITEM:PRICE,...]", 2, Syntax::kAny,
      "World: place an NPC, with the lines that it says"},
     Effect::Setup,
     on_world<add_npc>},
    {"portal",
     {"X,Y AREA [X,Y] [floor=N] [key=ITEM] [id=ID]", 2, 3,
      "World: place a one-way portal, by default to the area's spawn"},
     Effect::Setup,
     on_world<add_portal>},
    {"light",
     {"X,Y [radius=N] [color=COLOR] [intensity=0..1] [id=ID]", 1, 1, "World: place a light"},
     Effect::Setup,
     on_world<add_lamp>},
    {"place",
     {"ITEM X,Y [id=ID]", 2, 2, "World: lay an item on the ground"},
     Effect::Setup,
     on_world<place_item>},
    {"remove",
     {"ID", 1, 1, "World: take an NPC, portal, light or item out of the area"},
     Effect::Setup,
     on_world<remove_entity>},
    {"item",
     {"ITEM [name=TEXT] [damage=N] [range=N] [speed=N] [durability=N] [element=NAME] [rarity=NAME] "
      "[sound=NAME] [particle=NAME]",
      1, 1, "World: make an item, or change one"},
     Effect::Setup,
     on_world<change_item>},
    {"rule",
     {"ITEM WHEN TRIGGER [IF CONDITION] THEN ACTION [AND ACTION]...", 2, Syntax::kAny,
      "World: add a rule to an item"},
     Effect::Setup,
     on_world<add_rule>},
    {"remove-rule",
     {"ITEM N", 2, 2, "World: take a rule off an item; the first is 1"},
     Effect::Setup,
     on_world<remove_rule>},
    {"give",
     {"[ITEM...] [gold=N] [seat=N]", 0, Syntax::kAny, "World: fill a player's inventory"},
     Effect::Setup,
     on_world<give>},
    {"sprite",
     {"ITEM TOOL [WORDS...] [frame=N] [frames=N]", 2, Syntax::kAny,
      "World: new [WxH], import FILE, paint COLOR X,Y..., fill COLOR X,Y, erase X,Y..., clear, "
      "mirror horizontal|vertical, add-frame or remove-frame"},
     Effect::Setup,
     on_world<edit_sprite>},
}};

}  // namespace

std::span<const EditCommand> world_commands() {
    return kWorldCommands;
}

}  // namespace tw::world
