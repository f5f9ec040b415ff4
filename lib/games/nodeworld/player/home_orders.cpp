#include "games/nodeworld/player/home_orders.hpp"

#include "games/nodeworld/base/placement.hpp"

namespace tw::nodeworld {
namespace {

MaybeRefusal build_as_ordered(const Order& order, Home& home) {
    const BuildingKind kind = order.building.value_or(BuildingKind::Capital);
    if (order.at) {
        return home.build(kind, home.rules().footprint(kind, *order.at, order.rotated));
    }
    if (const auto refusal = home.check_limit(kind)) {
        return refusal;
    }
    const std::optional<Rect> footprint = choose_placement(home.base(), kind, home.rules());
    return footprint ? home.build(kind, *footprint)
                     : Refusal{"there is no room for a {name}", name_of(kind)}.awaiting("room");
}

MaybeRefusal carry_out_quest(const Order& order, Home& home, QuestContext& quest_context) {
    if (const auto refusal = check_quest(home, order.tier)) {
        return refusal;
    }
    const std::vector<Deployment> deployments = deployments_of(order, home);
    if (const auto refusal = check_attack(home, deployments, home.rules().neutral.side)) {
        return refusal;
    }
    quest_context.last_quest = run_quest(home, order.tier, deployments, order.retreat,
                                         quest_context.battles, quest_context.drops);
    return {};
}

}  // namespace

NamedBuilding find_building(const Order& order, const Base& base, Seconds now) {
    if (!order.at) {
        const BuildingKind kind = order.building.value_or(BuildingKind::Capital);
        const Building* lowest = base.lowest(kind, now);
        const Refusal missing{"there is no {name}", name_of(kind)};
        return {lowest, lowest != nullptr ? MaybeRefusal() : missing};
    }
    const Building* there = base.building_at(*order.at);
    if (there == nullptr) {
        return {nullptr, Refusal{"there is no building at {0},{1}", order.at->x, order.at->y}};
    }
    if (order.building && order.building != there->kind) {
        return {nullptr, Refusal{"the building at {0},{1} is a {name}", name_of(there->kind),
                                 order.at->x, order.at->y}};
    }
    return {there, {}};
}

std::vector<Deployment> deployments_of(const Order& order, const Home& home) {
    return order.deployments.empty()
               ? deploy_all(home.army(), order.side, order.priorities, home.rules())
               : order.deployments;
}

MaybeRefusal check_training_done(const Order& order, const Home& home) {
    const bool attacks = order.verb == Verb::Quest || order.verb == Verb::Warp;
    if (attacks && order.deployments.empty() && !home.batches().empty()) {
        return Refusal{"units are still in training"}.awaiting("training");
    }
    return {};
}

Defence home_defence(const Home& home) {
    const Rules& rules = home.rules();
    return {
        home.base().snapshot(home.now()),
        rules.units_that_fit(home.army(), rules.base.defenders_per_level * home.capital_level()),
        defence_bonuses(rules, home.ranks())};
}

MaybeRefusal carry_out_at_home(const Order& order, Home& home, QuestContext& quest_context) {
    switch (order.verb) {
        case Verb::Harvest:
            home.harvest();
            return {};
        case Verb::Build:
            return build_as_ordered(order, home);
        case Verb::Upgrade:
        case Verb::Scrap: {
            const auto [building, refusal] = find_building(order, home.base(), home.now());
            if (refusal) {
                return refusal;
            }
            return order.verb == Verb::Scrap ? home.scrap(*building) : home.upgrade(*building);
        }
        case Verb::Expand:
            return home.expand();
        case Verb::Train:
            return home.train(order.unit, order.count);
        case Verb::Research:
            return home.research(order.tech);
        case Verb::Quest:
            return carry_out_quest(order, home, quest_context);
        default:
            return Refusal{"{name} needs a guild; give it in a season",
                           name_of(kVerbs, order.verb)};
    }
}

}  // namespace tw::nodeworld
