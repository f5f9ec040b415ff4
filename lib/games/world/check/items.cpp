// Whether every rule can be run, and all that items, rules and NPCs name exists.

#include <algorithm>

#include "games/world/check/check.hpp"
#include "games/world/model/vocabulary.hpp"

namespace tw::world {
namespace {

// ManaVoxel's editor offers these three, though its engine lacks them.
constexpr NameTable<Sound, 3> kPhantomSounds = {
    {{"hit_blunt", Sound::Hit}, {"hit_magic", Sound::Magic}, {"drop", Sound::Hit}}};

// Gives the name that it should have.
template <typename Presets>
std::string checked_preset(const std::string& name, const Presets& presets,
                           const std::string& owner, Findings& findings) {
    constexpr bool kIsSound = std::is_same_v<Presets, std::remove_const_t<decltype(kSounds)>>;
    if (preset_called(presets, name) || (!kIsSound && name == kNoParticle)) {
        return name;
    }
    findings.push_back({fmt::format(
        "{}: {}", owner, unknown_name(kIsSound ? "sound" : "particle", name, names_in(presets)))});
    std::string_view meant = name;
    if (const auto* other_case = find_named(presets, name)) {
        meant = other_case->name;
    } else if (const Named<Sound>* phantom = find_named(kPhantomSounds, name);
               kIsSound && phantom != nullptr) {
        meant = name_of(kSounds, phantom->value);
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

void check_word(const Clause& clause, Role role, const std::string& owner, Findings& findings) {
    if (clause.verb == Verb::Unknown) {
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
    const bool is_sound = action.verb == Verb::Sound;
    const std::string meant = is_sound ? checked_preset(name, kSounds, owner, findings)
                                       : checked_preset(name, kParticles, owner, findings);
    if (meant != name) {
        set_parameter(stored, index, is_sound ? "name" : "type", meant);
    }
}

void check_rule(const World& world, Json& stored, const std::string& owner, Findings& findings) {
    const Rule rule = at_place(owner, [&] { return read_rule(JsonView(stored)); });
    check_word(rule.trigger, Role::Trigger, owner, findings);
    if (rule.trigger.verb == Verb::OnNearItem && !rule.trigger.texts[0].empty()) {
        check_item_id(world, rule.trigger.texts[0], owner, findings);
    }
    for (const Clause& condition : rule.conditions) {
        check_word(condition, Role::Condition, owner, findings);
    }
    for (std::size_t index = 0; index < rule.actions.size(); ++index) {
        const Clause& action = rule.actions[index];
        check_word(action, Role::Action, owner, findings);
        if (action.verb == Verb::GiveItem) {
            check_item_id(world, action.texts[0], owner, findings);
        } else if (action.verb == Verb::Sound || action.verb == Verb::Particle) {
            check_preset_action(action, stored, index, owner, findings);
        }
    }
}

void check_entity(const World& world, const Entity& entity, const std::string& area,
                  Findings& findings) {
    const std::string owner = fmt::format("{}: {}", area, quote(entity.id));
    if (is_npc(entity.kind)) {
        const NpcTraits traits = at_place(area, [&] { return npc_traits(entity); });
        for (const Ware& ware : traits.wares.value_or(std::vector<Ware>())) {
            check_item_id(world, ware.item, owner, findings);
        }
    } else if (entity.kind == Kind::Item) {
        check_item_id(world, at_place(area, [&] { return item_of(entity); }), owner, findings);
    } else if (entity.kind == Kind::Light) {
        at_place(area, [&] { lamp_of(entity); });
    }
}

// What cannot even be read is one more finding.
template <typename Check>
void attempt(Findings& findings, Check check) {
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
            attempt(findings,
                    [&] { check_rule(world, item.rules[rule], rule_title(item, rule), findings); });
        }
    }
    for (const Zone& zone : world.zones) {
        const std::string area = "area " + quote(zone.name);
        for (const Entity& entity : zone.entities) {
            attempt(findings, [&] { check_entity(world, entity, area, findings); });
        }
    }
    for (Bag& bag : world.bags) {
        for (std::string& id : bag.slots) {
            if (!id.empty() &&
                !check_item_id(world, id, "the inventory of " + quote(bag.player), findings)) {
                id.clear();
                findings.back().remedy = "emptied the slot";
            }
        }
    }
}

}  // namespace tw::world
