// Checks that every rule can be run, and that all that items, rules and NPCs refer to exists.

#include <algorithm>

#include "games/world/check/check.hpp"
#include "games/world/model/vocabulary.hpp"

namespace tw::world {
namespace {

// ManaVoxel's editor offers these three, though its engine lacks them.
constexpr NameTable<Sound, 3> kEditorOnlySounds = {
    {{"hit_blunt", Sound::Hit}, {"hit_magic", Sound::Magic}, {"drop", Sound::Hit}}};

// Reports an unknown preset. Returns the name that was obviously meant, or else the same name.
template <typename Presets>
std::string checked_preset(const std::string& name, const Presets& presets,
                           const std::string& owner, Findings& findings) {
    constexpr bool kIsSound = std::is_same_v<Presets, std::remove_const_t<decltype(kSounds)>>;
    if (find_preset(presets, name) || (!kIsSound && name == kNoParticle)) {
        return name;
    }
    findings.push_back({fmt::format(
        "{}: {}", owner, unknown_name(kIsSound ? "sound" : "particle", name, names_in(presets)))});
    std::string_view meant = name;
    if (const auto* other_case = find_named(presets, name)) {
        meant = other_case->name;
    } else if (const Named<Sound>* editor_only = find_named(kEditorOnlySounds, name);
               kIsSound && editor_only != nullptr) {
        meant = name_of(kSounds, editor_only->value);
    }
    if (meant != name) {
        findings.back() = {
            fmt::format("{}: unknown {} {}", owner, kIsSound ? "sound" : "particle", quote(name)),
            fmt::format("changed to {}", meant)};
    }
    return std::string(meant);
}

bool check_item_id(const World& world, const std::string& id, const std::string& owner,
                   Findings& findings) {
    const bool is_known = known_item(world, id) != nullptr;
    if (!is_known) {
        findings.push_back({fmt::format("{}: no item has the id {}", owner, quote(id))});
    }
    return is_known;
}

void check_word(const Clause& clause, ClauseRole role, const std::string& owner,
                Findings& findings) {
    if (clause.kind == ClauseKind::Unknown) {
        findings.push_back({fmt::format(
            "{}: {}", owner,
            unknown_name(name_of(kRoles, role), clause.type, names_in(rule_words(role))))});
    }
}

void set_parameter(Json& rule, std::size_t action, const char* key, const std::string& text) {
    Json::Array actions = *rule.find("actions")->get_if<Json::Array>();
    Json parameters = *actions[action].find("params");
    actions[action].set("params", parameters.set(key, text));
    rule.set("actions", std::move(actions));
}

void check_preset_action(const Clause& action, Json& stored, std::size_t index,
                         const std::string& owner, Findings& findings) {
    const std::string& name = action.texts[0];
    const bool is_sound = action.kind == ClauseKind::Sound;
    const std::string meant = is_sound ? checked_preset(name, kSounds, owner, findings)
                                       : checked_preset(name, kParticles, owner, findings);
    if (meant != name) {
        set_parameter(stored, index, is_sound ? "name" : "type", meant);
    }
}

void check_rule(const World& world, Json& stored, const std::string& owner, Findings& findings) {
    const ItemRule rule = at_place(owner, [&] { return read_rule(JsonView(stored)); });
    check_word(rule.trigger, ClauseRole::Trigger, owner, findings);
    if (rule.trigger.kind == ClauseKind::OnNearItem && !rule.trigger.texts[0].empty()) {
        check_item_id(world, rule.trigger.texts[0], owner, findings);
    }
    for (const Clause& condition : rule.conditions) {
        check_word(condition, ClauseRole::Condition, owner, findings);
    }
    for (std::size_t index = 0; index < rule.actions.size(); ++index) {
        const Clause& action = rule.actions[index];
        check_word(action, ClauseRole::Action, owner, findings);
        if (action.kind == ClauseKind::GiveItem) {
            check_item_id(world, action.texts[0], owner, findings);
        } else if (action.kind == ClauseKind::Sound || action.kind == ClauseKind::Particle) {
            check_preset_action(action, stored, index, owner, findings);
        }
    }
}

void check_entity(const World& world, const Entity& entity, const std::string& area_title,
                  Findings& findings) {
    const std::string owner = fmt::format("{}: {}", area_title, quote(entity.id));
    if (is_npc(entity.kind)) {
        const NpcProperties traits = at_place(area_title, [&] { return npc_properties(entity); });
        for (const Ware& ware : traits.wares.value_or(std::vector<Ware>())) {
            check_item_id(world, ware.item, owner, findings);
        }
    } else if (entity.kind == EntityKind::Item) {
        check_item_id(world, at_place(area_title, [&] { return item_of(entity); }), owner,
                      findings);
    } else if (entity.kind == EntityKind::Light) {
        at_place(area_title, [&] { light_of(entity); });
    }
}

// Runs a check, and turns its failure to read something into one more finding.
template <typename Check>
void try_check(Findings& findings, Check check) {
    try {
        check();
    } catch (const Error& error) {
        findings.push_back({error.what()});
    }
}

}  // namespace

void check_items(World& world, Findings& findings) {
    for (Item& item : world.items) {
        const std::string owner = "item " + quote(item.name);
        item.properties.sound = checked_preset(item.properties.sound, kSounds, owner, findings);
        item.properties.particle =
            checked_preset(item.properties.particle, kParticles, owner, findings);
        for (int rule = 0; rule < std::ssize(item.rules); ++rule) {
            try_check(findings, [&] {
                check_rule(world, item.rules[rule], rule_title(item, rule), findings);
            });
        }
    }
    for (const WorldArea& area : world.areas) {
        const std::string area_title = "area " + quote(area.name);
        for (const Entity& entity : area.entities) {
            try_check(findings, [&] { check_entity(world, entity, area_title, findings); });
        }
    }
    for (Inventory& inventory : world.inventories) {
        for (std::string& id : inventory.slots) {
            if (!id.empty() &&
                !check_item_id(world, id, "the inventory of " + quote(inventory.player),
                               findings)) {
                id.clear();
                findings.back().remedy = "emptied the slot";
            }
        }
    }
}

}  // namespace tw::world
