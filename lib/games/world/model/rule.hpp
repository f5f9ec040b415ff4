// The rules that program an item: WHEN a trigger comes, IF the conditions hold, THEN the actions.
//
// Items keep their rules in ManaVoxel's JSON, so that a rule which we do not understand is not
// lost. One table of words feeds reading that JSON, the text form and the help.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/world/model/position.hpp"
#include "json/view.hpp"

namespace tw::world {

constexpr int kTicksPerSecond = 60;
constexpr int kMaxPoints = 1'000'000;  // The limit of HP, damage, prices and durability.
constexpr double kMaxRadius = 200;     // In cells.

// Events nest when one rule raises an event for the next. Play stops beyond this depth.
constexpr std::size_t kMaxEventDepth = 16;

enum class ClauseKind : std::uint8_t {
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
    ClauseKind kind = ClauseKind::Unknown;
    std::string type;  // As it was written.

    // The parameters in order. Lengths are Fixed, times are in ticks, and colours are 0xRRGGBB.
    std::vector<int> numbers;
    std::vector<std::string> texts;
    Json value;  // The value that a variable is set to or compared with.
};

struct ItemRule {
    Clause trigger;
    std::vector<Clause> conditions;
    std::vector<Clause> actions;
};

// Fails on a parameter of the wrong type or out of range.
ItemRule read_rule(JsonView json);

// Turns WHEN TRIGGER [IF CONDITION [AND ...]] THEN ACTION [AND ...] into JSON, or fails.
Json parse_rule(std::string_view text);
Json parse_rule(std::span<const std::string> words);

// Returns the rule as text if parsing that gives back exactly this JSON, and else the JSON.
Json shortest_form(const Json& rule);

// Returns a number or a boolean if the text looks like one, and else the text.
Json variable_value(std::string_view text);

// Returns a line of help for each trigger, condition and action.
std::string describe_rule_words();

}  // namespace tw::world
