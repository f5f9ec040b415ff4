// One thing that a player does, at home or in the galaxy. Bots, outside programs and scripts all
// give these, and one table says how each is written in JSON and in a script.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/script.hpp"
#include "games/nodeworld/siege/deployment.hpp"

namespace tw::nodeworld {

// The verbs up to Quest need no guild.
enum class Verb : std::uint8_t {
    Harvest,
    Build,
    Upgrade,
    Scrap,
    Expand,
    Train,
    Research,
    Quest,
    Warp,
    Connect,
    Garrison,
    Fortify,
    Recharge,
    Repair,
    Rival,
    Split,
    Appoint,
};

inline constexpr auto kVerbs = enum_names(
    Verb::Harvest, Verb::Appoint,
    {"harvest", "build", "upgrade", "scrap", "expand", "train", "research", "quest", "warp",
     "connect", "garrison", "fortify", "recharge", "repair", "rival", "split", "appoint"});

constexpr bool needs_guild(Verb verb) {
    return verb > Verb::Quest;
}

enum class Role : std::uint8_t { Member, Officer, Leader };

inline constexpr NameTable<Role, 3> kRoles = {
    {{"member", Role::Member}, {"officer", Role::Officer}, {"leader", Role::Leader}}};

constexpr int kMaxMembers = 100;
constexpr int kMaxShareWeight = 1000;

// Each verb uses a few of the fields. Members and guilds count from 0 here, and from 1 in text.
struct Order {
    Verb verb = Verb::Harvest;
    int member = 0;
    std::optional<BuildingKind> building;
    std::optional<Coord> at;
    bool rotated = false;
    UnitKind unit = UnitKind::Marine;
    int count = 1;
    Tech tech = Tech::Weapons;
    int tier = 1;
    Coord node;  // The node's column and row.
    int guild = 0;
    int to = 0;  // The member whom a split or an appointment concerns.
    int weight = 1;
    Role role = Role::Member;

    // With no deployments, all units at home land on `side` with `priorities`.
    std::vector<Deployment> deployments;
    Side side = Side::South;
    Priorities priorities{};
    Tick retreat = kNoRetreat;
};

// Fails on a malformed order. Whether it is legal is decided when it is carried out.
Order read_order(JsonView json);
Json order_json(const Order& order);

// A line of a script: an order, or time spent away.
struct ScriptStep {
    std::string place;
    std::string text;
    std::optional<Order> order;
    std::optional<Seconds> time;  // Without one, the order waits until it can be given.
    Seconds away = 0;
};

std::vector<ScriptStep> read_steps(std::span<const Statement> script);

// The syntax of every order, for `--list commands`.
std::string describe_orders();

}  // namespace tw::nodeworld
