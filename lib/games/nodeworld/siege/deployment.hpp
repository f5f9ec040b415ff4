// How an attacker puts units on the field, and the JSON and script forms of that.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/nodeworld/base/refusal.hpp"
#include "games/nodeworld/base/rules.hpp"

namespace tw::nodeworld {

enum class Priority : std::uint8_t { Nearest, Capital, Threats, Weakest, Economy };
enum class Side : std::uint8_t { South, North, East, West };

inline constexpr auto kPriorities = enum_names(
    Priority::Nearest, Priority::Economy, {"nearest", "capital", "threats", "weakest", "economy"});
inline constexpr NameTable<Side, 4> kSides = {
    {{"south", Side::South}, {"north", Side::North}, {"east", Side::East}, {"west", Side::West}}};

// The first with a candidate picks the target. Nearest always has one, so it ends the list.
using Priorities = std::array<Priority, kPriorities.size()>;

// A tick that no siege reaches.
constexpr Tick kNoRetreat = kMaxSiegeTicks;

struct Deployment {
    UnitKind unit = UnitKind::Marine;
    int count = 1;
    Priorities priorities{};
    Side side = Side::South;  // The units are dealt out along the field's rim there,
    std::optional<Coord> at;  // unless they are all put here.
    Tick tick = 0;            // A tick that has passed means at once.

    // The tile on which the unit with this number, from 0, lands.
    Coord landing(int number, int base_side, int margin) const;

    // Refuses a place or a tick that a siege of such a base does not have.
    MaybeRefusal check(int base_side, const CombatRules& combat) const;
};

Army army_of(std::span<const Deployment> deployments);

// Deploys all at tick 0. The toughest go first, since defenders choose the first of equals.
std::vector<Deployment> deploy_all(const Army& army, Side side, const Priorities& priorities,
                                   const Rules& rules);

// The readers fail on malformed JSON. They do not check against any base or rules.
Coord read_coord(JsonView json);
Priorities read_priorities(JsonView json);
Json priorities_json(const Priorities& priorities);
Deployment read_deployment(JsonView json);
// Fails if there are more than a siege could hold.
std::vector<Deployment> read_deployments(JsonView list);
Json deployment_json(const Deployment& deployment);

// The deployment as a line of a deployment file.
std::string deployment_line(const Deployment& deployment);

// A word of a script as JSON would have it: "7" is a number, and "3,4" or "a,b" a list.
Json word_json(std::string_view word);

}  // namespace tw::nodeworld
