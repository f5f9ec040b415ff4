// What a seat does in a siege match. Outside programs, deployment files and bots all give these.
#pragma once

#include "core/script.hpp"
#include "games/nodeworld/siege/scenario.hpp"

namespace tw::nodeworld {

struct SiegeAction {
    std::vector<Deployment> deployments;
    bool done = false;            // Nothing more will be deployed.
    std::optional<Tick> retreat;  // A tick that has passed means at once.
};

SiegeAction read_siege_action(JsonView json);
Json siege_action_json(const SiegeAction& action);

// Fails, naming the line, on anything that the scenario would refuse.
SiegeAction read_deployment_file(std::span<const Statement> script, const Scenario& scenario);

}  // namespace tw::nodeworld
