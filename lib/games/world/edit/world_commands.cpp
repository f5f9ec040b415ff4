// The commands for pixel worlds: their areas and floors, what stands in them, and their items.

#include <algorithm>

#include "games/world/edit/world_draft.hpp"

namespace tw::world {
namespace {

// Stores a setting of the step, if it is given, under `key` as a number, boolean or text.
void copy_setting(const Step& step, std::string_view name, Json& object, std::string_view key) {
    if (const std::optional<std::string> text = step.statement.setting(name)) {
        object.set(key, variable_value(*text));
    }
}

void choose_floor(EditContext& context, const Step& step) {
    WorldDraft& draft = WorldDraft::of(context);
    draft.select_floor(static_cast<int>(checked_integer(step.word(0), 0, draft.area().floors - 1)));
}

void add_floor(WorldDraft& draft, const Step& /*step*/) {
    WorldArea& area = draft.area();
    if (area.floors == kMaxFloors) {
        fail("an area is limited to {} floors", kMaxFloors);
    }
    ++area.floors;
    area.cells.resize(area.cells.size() + area.floor_cells(), Air);
    draft.select_floor(area.floors - 1);
}

void add_area(WorldDraft& draft, const Step& step) {
    WorldArea area = WorldArea::blank(step.word(0),
                                      require_named(kAreaTypes, step.word(1), "type of area").value,
                                      parse_dimensions(step.word(2), kMaxAreaSide),
                                      step.statement.integer_setting("floors", 1, kMaxFloors, 1));
    area.id = area.id.empty() ? area.name : area.id;
    draft.add_area(std::move(area));
}

void set_spawn(WorldDraft& draft, const Step& step) {
    draft.area().spawn = draft.position(step.word(0));
    draft.world.start = draft.area().id;
}

Json wares_from(std::string_view text, World& world) {
    Json wares = Json::array();
    for (const std::string_view ware : split(text, ',')) {
        const std::size_t colon = ware.rfind(':');
        if (colon == std::string_view::npos) {
            fail("expected wares as ITEM:PRICE,ITEM:PRICE, found {}", quote(ware));
        }
        wares.push(
            Json::object({{"item", world.adopt_item(ware.substr(0, colon)).id},
                          {"price", checked_integer(ware.substr(colon + 1), 0, kMaxPoints)}}));
    }
    return wares;
}

Json dialog_from(std::span<const std::string> texts, EntityKind kind) {
    const auto option = [](const char* label, const char* action) {
        return Json::object({{"label", label}, {"action", action}});
    };
    Json lines = Json::array();
    for (const std::string& text : texts) {
        const bool is_last = &text == &texts.back();
        Json options =
            Json::array({is_last ? option("Goodbye", "close") : option("Go on", "next")});
        if (is_last && kind == EntityKind::Merchant) {
            options = Json::array({option("Show wares", "trade"), option("Maybe later", "close")});
        }
        lines.push(Json::object({{"text", text}, {"options", std::move(options)}}));
    }
    return lines;
}

void add_npc(WorldDraft& draft, const Step& step) {
    const Named<EntityKind>& kind = require_named(kNpcKinds, step.word(0), "kind of NPC");
    Entity npc = new_npc(draft.new_id(step, kind.name), kind.value, draft.position(step.word(1)));
    copy_setting(step, "hp", npc.properties, "hp");
    copy_setting(step, "damage", npc.properties, "damage");
    npc.properties.set_unless_empty("dialog", dialog_from(step.words_from(2), kind.value));
    if (const std::optional<std::string> wares = step.statement.setting("wares")) {
        npc.properties.set("wares", wares_from(*wares, draft.world));
    }
    npc_properties(npc);
    draft.area().entities.push_back(std::move(npc));
}

void add_portal(WorldDraft& draft, const Step& step) {
    const WorldArea& target = draft.require_area(step.word(1));
    Position arrival =
        step.statement.words.size() > 2 ? position_in(target, step.word(2)) : target.spawn;
    arrival.floor = step.statement.integer_setting("floor", 0, target.floors - 1, arrival.floor);
    const std::optional<std::string> key = step.statement.setting("key");
    draft.area().portals.push_back({draft.new_id(step, fmt::format("to-{}", slug(target.name))),
                                    draft.position(step.word(0)), target.id, arrival,
                                    key ? draft.world.adopt_item(*key).id : ""});
}

void add_light(WorldDraft& draft, const Step& step) {
    Entity light{draft.new_id(step, "light"), EntityKind::Light, draft.position(step.word(0))};
    for (const std::string_view name : {"radius", "color", "intensity"}) {
        copy_setting(step, name, light.properties, name);
    }
    light_of(light);
    draft.area().entities.push_back(std::move(light));
}

void place_item(WorldDraft& draft, const Step& step) {
    const std::string item = draft.world.adopt_item(step.word(0)).id;
    draft.area().entities.push_back(
        new_ground_item(draft.new_id(step, item), item, draft.position(step.word(1))));
}

void remove_entity(WorldDraft& draft, const Step& step) {
    WorldArea& area = draft.area();
    const auto is_it = [&](const auto& entry) { return entry.id == step.word(0); };
    if (std::erase_if(area.entities, is_it) + std::erase_if(area.portals, is_it) == 0) {
        std::vector<std::string> ids = map_to_vector(area.entities, &Entity::id);
        std::ranges::transform(area.portals, std::back_inserter(ids), &Portal::id);
        throw Error(unknown_name("entity or portal", step.word(0), ids));
    }
    draft.release_id(step.word(0));
}

Item& item_to_change(World& world, const std::string& text) {
    const auto is_it = [&](const Item& item) {
        return item.id == text || equal_ignoring_case(item.name, text);
    };
    if (std::ranges::any_of(world.items, is_it) || std::ranges::any_of(stock_items(), is_it)) {
        return world.adopt_item(text);
    }
    Item& item = world.items.emplace_back();
    item.id = text;
    item.name = text;
    return item;
}

void change_item(WorldDraft& draft, const Step& step) {
    Item& item = item_to_change(draft.world, step.word(0));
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

void add_rule(WorldDraft& draft, const Step& step) {
    Item& item = draft.world.adopt_item(step.word(0));
    const std::span<const std::string> words = step.words_from(1);
    item.rules.push_back(words.size() == 1 ? parse_rule(words.front()) : parse_rule(words));
}

void remove_rule(WorldDraft& draft, const Step& step) {
    std::vector<Json>& rules = draft.world.adopt_item(step.word(0)).rules;
    if (rules.empty()) {
        fail("the item has no rules");
    }
    rules.erase(rules.begin() + checked_integer(step.word(1), 1, std::ssize(rules)) - 1);
}

void give(WorldDraft& draft, const Step& step) {
    Inventory& inventory =
        draft.world.inventory(step.statement.integer_setting("seat", 1, kMaxPlayers, 1) - 1);
    inventory.gold = step.statement.integer_setting("gold", 0, kMaxGold, inventory.gold);
    for (const std::string& word : step.statement.words) {
        auto* const slot = std::ranges::find(inventory.slots, "");
        if (slot == inventory.slots.end()) {
            fail("all {} slots are full", kSlots);
        }
        *slot = draft.world.adopt_item(word).id;
    }
}

// Makes an edit command of a function that changes the world.
template <void (*Change)(WorldDraft&, const Step&)>
constexpr EditCommand world_command(std::string_view name, Syntax syntax) {
    return {name, syntax, Effect::Setup, [](EditContext& context, const Step& step) {
                WorldDraft& draft = WorldDraft::of(context);
                draft.is_changed = true;
                Change(draft, step);
            }};
}

constexpr std::array<EditCommand, 14> kWorldCommands = {{
    {"floor",
     {"N", 1, 1, "World: work on this floor of the area; the ground floor is 0"},
     Effect::Mode,
     choose_floor},
    world_command<add_floor>("add-floor",
                             {"", 0, 0, "World: put an empty floor on top, and work on it"}),
    world_command<add_area>("add-area", {"NAME street|interior WIDTHxHEIGHT [floors=N]", 3, 3,
                                         "World: add an empty area, and work on it"}),
    world_command<set_spawn>("spawn", {"X,Y", 1, 1, "World: have the players start here"}),
    world_command<add_npc>(
        "npc", {"KIND X,Y [TEXT...] [id=ID] [hp=N] [damage=N] [wares=ITEM:PRICE,...]", 2,
                Syntax::kAny, "World: place an NPC, with the lines that it says"}),
    world_command<add_portal>("portal",
                              {"X,Y AREA [X,Y] [floor=N] [key=ITEM] [id=ID]", 2, 3,
                               "World: place a one-way portal, by default to the area's spawn"}),
    world_command<add_light>("light", {"X,Y [radius=N] [color=COLOR] [intensity=0..1] [id=ID]", 1,
                                       1, "World: place a light"}),
    world_command<place_item>("place",
                              {"ITEM X,Y [id=ID]", 2, 2, "World: lay an item on the ground"}),
    world_command<remove_entity>(
        "remove", {"ID", 1, 1, "World: take an NPC, portal, light or item out of the area"}),
    world_command<change_item>("item", {"ITEM [name=TEXT] [damage=N] [range=N] [speed=N] "
                                        "[durability=N] [element=NAME] [rarity=NAME] "
                                        "[sound=NAME] [particle=NAME]",
                                        1, 1, "World: make an item, or change one"}),
    world_command<add_rule>("rule", {"ITEM WHEN TRIGGER [IF CONDITION] THEN ACTION [AND ACTION]...",
                                     2, Syntax::kAny, "World: add a rule to an item"}),
    world_command<remove_rule>("remove-rule",
                               {"ITEM N", 2, 2, "World: take a rule off an item; the first is 1"}),
    world_command<give>("give", {"[ITEM...] [gold=N] [seat=N]", 0, Syntax::kAny,
                                 "World: fill a player's inventory"}),
    world_command<edit_sprite>(
        "sprite",
        {"ITEM TOOL [WORDS...] [frame=N] [frames=N]", 2, Syntax::kAny,
         "World: new [WxH], import FILE, paint COLOR X,Y..., fill COLOR X,Y, erase X,Y..., clear, "
         "mirror horizontal|vertical, add-frame or remove-frame"}),
}};

}  // namespace

std::span<const EditCommand> world_commands() {
    return kWorldCommands;
}

}  // namespace tw::world
