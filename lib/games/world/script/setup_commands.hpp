// The commands of a script that change the state directly, as no player could. They take no time.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/rules/state.hpp"

namespace tw::world {

using SetupAction = std::function<void(WorldState&, PlayerState&)>;

struct SetupCommand {
    std::string_view name;
    Syntax syntax;
    SetupAction (*prepare)(std::span<const std::string> words, const WorldSpec& spec);
};

std::span<const SetupCommand> setup_commands();

// A setup command is sent as the action {"stage": [VERB, WORD, ...]}, so that replays keep it.
constexpr std::string_view kSetupKey = "stage";
Json setup_json(const Statement& statement);
SetupAction read_setup_action(JsonView action, const WorldSpec& spec);

}  // namespace tw::world
