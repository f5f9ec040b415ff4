// The rules that program an item: WHEN a trigger comes, IF the conditions hold, THEN the actions.
//
// Items keep their rules in ManaVoxel's JSON, so that a rule which we do not understand is not
// lost. One table of words feeds reading that JSON, the text form and the help.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/world/model/place.hpp"
#include "json/view.hpp"

namespace tw::world {

constexpr int kFramesPerSecond = 60;

// So many rules may be running at once, each on an event that the one before raised.
constexpr std::size_t kDeepestEvents = 16;

enum class Verb : std::uint8_t {
    Unknown,  // As a trigger it never comes, as a condition it holds, as an action it does nothing.
    OnUse,
    OnTouch,
    OnPickup,
    OnDrop,
    OnTimer,
    OnHpBelow,
    OnAreaEnter,
    OnCustomEvent,
    OnNearItem,
    OnDayNight,
    HpAbove,
    HpBelow,
    HasVariable,
    VariableEquals,
    Damage,
    Heal,
    Particle,
    Sound,
    SetPixel,
    DeletePixel,
    Teleport,
    Message,
    SetVariable,
    SendEvent,
    CameraShake,
    Wait,
    GiveItem,
    Light,
    GetVariable,
};

// A trigger, condition or action, with its parameters checked and their defaults filled in.
struct Clause {
    Verb verb = Verb::Unknown;
    std::string type;  // As it was written.

    // In the order of the parameters: lengths as Fixed, times in frames, colours as numbers.
    std::vector<int> numbers;
    std::vector<std::string> texts;
    Json value;  // Of a variable.
};

struct Rule {
    Clause trigger;
    std::vector<Clause> conditions;
    std::vector<Clause> actions;
};

// Fails on a parameter of the wrong type or out of range.
Rule read_rule(JsonView json);

// The JSON for WHEN TRIGGER [IF CONDITION [AND ...]] THEN ACTION [AND ...].
Json parse_rule(std::string_view text);
Json parse_rule(std::span<const std::string> words);

// The text, if that gives back exactly this JSON; else the JSON.
Json shortest_form(const Json& rule);

// What text means as a variable's value: a number, true or false if it looks like one.
Json variable_value(std::string_view text);

std::string_view verb_name(Verb verb);

// Every trigger, condition and action, with its parameters.
std::string describe_rule_words();

}  // namespace tw::world
