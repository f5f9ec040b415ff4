#include "games/rts/bots/budget.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// Finds a site near home, with a lane all round and no deposit, after passing over `skipped` such.
std::optional<BuildSite> find_armory_site(const SeatView& view, Coord home, int skipped) {
    const TieBreaker& tie_breaker = view.own().tie_breaker;
    const Coord diagonal = tie_breaker.transform()({kArmorySide - 1, kArmorySide - 1});
    const auto site_at = [&](Coord corner) {
        return BuildSite{BuildingKind::Armory, Rect::between(corner, corner + diagonal).low};
    };
    const auto is_lane = [&](Coord square) {
        return view.layout().contains(square) && is_walkable(view.sight().known(square).terrain) &&
               !view.is_reserved(square);
    };
    const auto is_bare = [&](Coord square) {
        return view.sight().known(square).amount[Resource::Virelium] == 0;
    };
    const std::optional<Coord> corner = tie_breaker.nearest(home, kMaxRadius, [&](Coord square) {
        const BuildSite site = site_at(square);
        return site.bounds().grown(1).all_of(is_lane) && site.bounds().all_of(is_bare) &&
               view.may_build(site) && skipped-- == 0;
    });
    return corner ? std::optional(site_at(*corner)) : std::nullopt;
}

}  // namespace

// A queue of one, topped up just before it runs out, ties up the least.
void Budget::train(UnitKind kind, int wanted) {
    const auto& buildings = kind == UnitKind::Worker ? summary_.bases : summary_.armories;
    const int most = std::min(wanted, view_.unit_cap(kind));
    int count = view_.cap_used(kind);
    for (const Building* building : buildings) {
        const bool runs_out =
            building->queued == 0 ||
            (building->queued == 1 && building->trained_at < view_.now() + view_.turn_length());
        if (runs_out && count < most && buy(view_.rules().units[kind].cost)) {
            orders_.push_back(
                {.type = OrderType::Train, .building = building->id, .trainee = kind});
            ++count;
        }
    }
}

void Budget::upgrade(const Building& base, int workers_wanted) {
    const int unit_cap = view_.unit_cap(UnitKind::Worker);
    if (unit_cap < workers_wanted && view_.cap_used(UnitKind::Worker) + 2 >= unit_cap &&
        base.wing_at == kNever && buy(view_.rules().wing.cost)) {
        orders_.push_back({.type = OrderType::Upgrade, .building = base.id});
    }
}

void Budget::build_armory() {
    if (!buy(view_.rules().buildings[BuildingKind::Armory].cost)) {
        return;
    }
    // A site that was refused cannot be reached, so another is tried.
    constexpr int kAlternatives = 12;
    const int skipped = view_.was_refused(OrderType::Build)
                            ? static_cast<int>(view_.now() / kSecond % kAlternatives)
                            : 0;
    if (const std::optional<BuildSite> site = find_armory_site(view_, summary_.home, skipped)) {
        send_builder(*site, summary_.home);
    }
}

bool Budget::build_base(const BuildSite& site) {
    const Coord middle = site.origin + Coord{kBaseLength / 2, kBaseLength / 2};
    return buy(view_.rules().buildings[BuildingKind::Base].cost) && send_builder(site, middle);
}

bool Budget::has_plenty_for(const Stock& cost) const {
    return can_afford(bank_, cost);
}

bool Budget::buy(const Stock& cost) {
    const bool affordable = can_afford(bank_, cost);
    for (const auto& [name, resource] : kResources) {
        bank_[resource] = std::max(0, bank_[resource] - cost[resource]);
    }
    return affordable;
}

bool Budget::send_builder(const BuildSite& site, Coord from) {
    const Unit* builder = summary_.take_spare_worker(from);
    if (builder != nullptr) {
        orders_.push_back({.type = OrderType::Build,
                           .units = {builder->id},
                           .at = site.origin,
                           .structure = site.kind,
                           .facing = site.facing});
    }
    return builder != nullptr;
}

}  // namespace tw::rts
