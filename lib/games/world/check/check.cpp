#include "games/world/check/check.hpp"

#include "games/world/game.hpp"
#include "sim/play.hpp"

namespace tw::world {

namespace {

Findings run_checks(const Project& project, World& world) {
    const Rules rules =
        read_rules(rules_on(project, world_game(), world_game().default_rules()).view());
    Findings findings;
    check_positions(world, rules.movement, findings);
    check_items(world, findings);
    check_loops(world, findings);
    check_reach(world, rules, findings);
    return findings;
}

}  // namespace

void check_world(const Project& project, const Warn& warn, const Warn& complain) {
    if (!is_world(project)) {
        return;
    }
    World world = read_world(project);
    for (const Finding& finding : run_checks(project, world)) {
        (finding.is_warning ? warn : complain)(
            finding.remedy.empty() ? finding.problem : finding.problem + "; --repair mends this");
    }
}

void repair_world(Project& project, const Warn& warn, const Warn& complain) {
    if (!is_world(project)) {
        return;
    }
    World world = read_world(project);
    bool is_changed = false;
    for (const Finding& finding : run_checks(project, world)) {
        if (finding.remedy.empty()) {
            (finding.is_warning ? warn : complain)(finding.problem);
        } else {
            warn(fmt::format("repaired: {}; {}", finding.problem, finding.remedy));
            is_changed = true;
        }
    }
    if (is_changed) {
        store_world(world, project);
    }
}

std::vector<ItemRule> readable_rules(const Item& item) {
    try {
        return rules_of(item);
    } catch (const Error&) {
        return {};
    }
}

const Item* known_item(const World& world, std::string_view id) {
    const Item* own = find_or_null(world.items, id, &Item::id);
    return own != nullptr ? own : find_or_null(stock_items(), id, &Item::id);
}

}  // namespace tw::world
