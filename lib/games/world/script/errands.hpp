// The commands of a script that press a player's keys.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/bots/walker.hpp"

namespace tw::world {

// The count of a command that has walked to its goal.
constexpr int kArrived = -1;

// A command that is being carried out.
struct Doing {
    const Play& play;
    const Hero& hero;
    Walker& walker;
    int& done;  // Its own count, from 0.
};

// Called before each tick until it gives nothing. Fails if the command cannot be carried out.
using Errand = std::function<std::optional<Intent>(const Doing&)>;

struct ErrandCommand {
    std::string_view name;
    Syntax syntax;
    Errand (*prepare)(const Statement& statement, const Realm& realm);
};

std::span<const ErrandCommand> errand_commands();

// By its id; fails with a hint.
int npc_called(const ZonePlan& plan, std::string_view id);

}  // namespace tw::world
