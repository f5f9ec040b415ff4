#include "games/nodeworld/siege/action.hpp"

namespace tw::nodeworld {
namespace {

constexpr NameTable<Syntax, 2> kDeploymentCommands = {
    {{"deploy",
      {"UNIT [COUNT] [at=X,Y] [side=SIDE] [priority=A,B,...] [tick=N]", 1, 2, "Land units"}},
     {"retreat", {"[tick=N]", 0, 0, "Call the attack off"}}}};

void add_statement(SiegeAction& action, const Statement& statement, const Scenario& scenario) {
    require_named(kDeploymentCommands, statement.verb, "command").value.check(statement);
    if (statement.verb == "retreat") {
        if (action.retreat) {
            fail("there is already a retreat; keep one");
        }
        action.retreat = statement.integer_setting("tick", 0, scenario.rules.combat.ticks - 1, 0);
        return;
    }
    Json json = Json::object({{"unit", statement.words.front()}});
    if (statement.words.size() > 1) {
        json.set("count", word_json(statement.words.back()));
    }
    for (const auto& [name, value] : statement.settings) {
        json.set(name, word_json(value));
    }
    const Deployment deployment = read_deployment(JsonView(json));
    fail_if_refused(scenario.check(deployment, army_of(action.deployments)));
    action.deployments.push_back(deployment);
}

}  // namespace

SiegeAction read_siege_action(JsonView json) {
    json.allow_only({"deploy", "done", "retreat"});
    SiegeAction action;
    read_optional(json, "deploy", action.deployments, read_deployments);
    read_optional(json, "done", action.done);
    const std::optional<JsonView> retreat = json.find("retreat");
    if (retreat && retreat->json().is_number()) {
        action.retreat = retreat->integer(0, kMaxSiegeTicks);
    } else if (retreat && retreat->boolean()) {
        action.retreat = 0;
    }
    return action;
}

Json siege_action_json(const SiegeAction& action) {
    Json json = Json::object(
        {{"deploy", Json::array_of(action.deployments, deployment_json)}, {"done", action.done}});
    return write_optional(json, "retreat", action.retreat);
}

SiegeAction read_deployment_file(std::span<const Statement> script, const Scenario& scenario) {
    if (script.empty()) {
        fail("the deployment file is empty; write a line such as \"deploy marine 10\"");
    }
    SiegeAction action{.done = true};
    for (const Statement& statement : script) {
        at_place(statement.place, [&] { add_statement(action, statement, scenario); });
    }
    return action;
}

}  // namespace tw::nodeworld
