#include "games/nodeworld/player/home_orders.hpp"

#include "games/nodeworld/base/siting.hpp"

namespace tw::nodeworld {
namespace {

Verdict build_as_ordered(const Order& order, Homestead& home) {
    const BuildingKind kind = order.building.value_or(BuildingKind::Capital);
    if (order.at) {
        return home.build(kind, home.rules().footprint(kind, *order.at, order.rotated));
    }
    if (const Verdict refusal = home.check_limit(kind)) {
        return refusal;
    }
    const std::optional<Footprint> site = choose_site(home.base(), kind, home.rules());
    return site ? home.build(kind, *site)
                : Refusal{"there is no room for a {name}", name_of(kind)}.until("room");
}

Verdict go_questing(const Order& order, Homestead& home, Adventures& adventures) {
    if (const Verdict refusal = check_quest(home, order.tier)) {
        return refusal;
    }
    const std::vector<Deployment> deployments = deployments_of(order, home);
    if (const Verdict refusal = check_attack(home, deployments, home.rules().neutral.side)) {
        return refusal;
    }
    adventures.last_quest = run_quest(home, order.tier, deployments, order.retreat,
                                      adventures.battlefield, adventures.drops);
    return {};
}

}  // namespace

NamedBuilding find_building(const Order& order, const Base& base, Seconds now) {
    if (!order.at) {
        const BuildingKind kind = order.building.value_or(BuildingKind::Capital);
        const Building* lowest = base.lowest(kind, now);
        return {lowest,
                lowest != nullptr ? Verdict() : Refusal{"there is no {name}", name_of(kind)}};
    }
    const Building* there = base.building_at(*order.at);
    if (there == nullptr) {
        return {nullptr, Refusal{"there is no building at {0},{1}", {}, order.at->x, order.at->y}};
    }
    if (order.building && order.building != there->kind) {
        return {nullptr, Refusal{"the building at {0},{1} is a {name}", name_of(there->kind),
                                 order.at->x, order.at->y}};
    }
    return {there, {}};
}

std::vector<Deployment> deployments_of(const Order& order, const Homestead& home) {
    return order.deployments.empty()
               ? deploy_all(home.army(), order.side, order.priorities, home.rules())
               : order.deployments;
}

Verdict check_mustered(const Order& order, const Homestead& home) {
    const bool attacks = order.verb == Verb::Quest || order.verb == Verb::Warp;
    if (attacks && order.deployments.empty() && !home.batches().empty()) {
        return Refusal{"units are still in training"}.until("training");
    }
    return {};
}

Defence home_defence(const Homestead& home) {
    const Rules& rules = home.rules();
    return {home.base().standing(home.now()),
            rules.fitting(home.army(), rules.base.defenders_per_level * home.capital_level()),
            defence_bonuses(rules, home.ranks())};
}

Verdict carry_out_at_home(const Order& order, Homestead& home, Adventures& adventures) {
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
            return go_questing(order, home, adventures);
        default:
            return Refusal{"{name} needs a guild; give it in a season",
                           name_of(kVerbs, order.verb)};
    }
}

}  // namespace tw::nodeworld
