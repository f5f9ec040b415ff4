// The commands of a script that set the scene, as no player could. They take no time.
#pragma once

#include <functional>

#include "core/script.hpp"
#include "games/world/rules/play.hpp"

namespace tw::world {

using Staging = std::function<void(Play&, Hero&)>;

struct StagingCommand {
    std::string_view name;
    Syntax syntax;
    Staging (*prepare)(std::span<const std::string> words, const Realm& realm);
};

std::span<const StagingCommand> staging_commands();

// As an action, which a replay keeps: {"stage": [VERB, WORD, ...]}.
constexpr std::string_view kStageKey = "stage";
Json staging_json(const Statement& statement);
Staging read_staging(JsonView action, const Realm& realm);

}  // namespace tw::world
