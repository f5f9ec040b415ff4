// The commands of a script that press a player's keys.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/bots/route_follower.hpp"

namespace tw::world {

// The progress of a command that has walked to its goal.
constexpr int kArrived = -1;

// What a command works with while it is being carried out.
struct TaskContext {
    const WorldState& state;
    const PlayerState& player;
    RouteFollower& follower;
    int& progress;  // A counter for the command's own use. It starts at 0 and is archived.
};

// It is called before each tick until it returns nothing, and fails if it cannot be carried out.
using InputTask = std::function<std::optional<PlayerInput>(const TaskContext&)>;

struct InputCommand {
    std::string_view name;
    Syntax syntax;
    InputTask (*prepare)(const Statement& statement, const WorldSpec& spec);
};

std::span<const InputCommand> input_commands();

// Returns the index of the NPC that has this id, or fails with a hint.
int require_npc(const AreaSpec& spec, std::string_view id);

}  // namespace tw::world
