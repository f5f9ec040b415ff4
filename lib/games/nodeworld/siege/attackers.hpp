// Who gives the orders in a siege match: an outside program, a deployment file or a built-in bot.
// All three come down to one kind of action.
#pragma once

#include "games/nodeworld/siege/scenario.hpp"
#include "sim/bot.hpp"

namespace tw::nodeworld {

struct SiegeAction {
    std::vector<Deployment> deployments;
    bool done = false;            // Nothing more will be deployed.
    std::optional<Tick> retreat;  // One that has passed means at once.
};

// Fails if there are more than a siege could hold.
std::vector<Deployment> read_deployments(JsonView list);

SiegeAction read_siege_action(JsonView json);
Json siege_action_json(const SiegeAction& action);

// Fails, naming the line, on anything that the scenario would refuse.
SiegeAction read_deployment_file(std::span<const Statement> script, const Scenario& scenario);

void check_attacker(const Bot& bot);

// A built-in bot gives all its orders at the start.
SiegeAction plan_attack(const Bot& bot, const Scenario& scenario, Random random);

}  // namespace tw::nodeworld
