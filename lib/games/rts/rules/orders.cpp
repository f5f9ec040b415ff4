#include "games/rts/rules/orders.hpp"

#include <cassert>

#include "games/rts/rules/building_orders.hpp"
#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/combat.hpp"
#include "games/rts/rules/construction.hpp"
#include "games/rts/rules/harvest.hpp"
#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

// Each function first checks all that could refuse the order, and only then changes anything.
class UnitOrder {
public:
    UnitOrder(World& world, int seat, const Order& order)
        : world_(world), seat_(seat), order_(order), at_(order.at.value_or(Coord{})) {}

    Refusal give() {
        if (const Refusal refusal = collect_units(); !refusal.empty()) {
            return refusal;
        }
        switch (order_.type) {
            case OrderType::Move:
                world_.factions[seat_].stats.moves += static_cast<int>(group_.size());
                return send(Job::Move);
            case OrderType::Cut:
                return harvest(Resource::Wood);
            case OrderType::Mine:
                return harvest(Resource::Virelium);
            case OrderType::Tunnel:
                return tunnel();
            case OrderType::Build:
                return build();
            case OrderType::Repair:
                return repair();
            case OrderType::Attack:
                return attack();
            case OrderType::Assault:
                return send(Job::Assault);
            case OrderType::Defend:
                return send(Job::Defend);
            case OrderType::Patrol:
                return send(Job::Patrol);
            default:
                assign_all(Job::Hold);
                return {};
        }
    }

private:
    Refusal check_member(const Unit* unit) const {
        const OrderType type = order_.type;
        if (unit == nullptr || unit->faction != seat_) {
            return "a unit is dead or not yours";
        }
        if (type >= OrderType::Cut && type <= OrderType::Repair && unit->kind != UnitKind::Worker) {
            return "only workers can do that";
        }
        if (type >= OrderType::Attack && unit->kind != UnitKind::Soldier) {
            return "only soldiers can do that";
        }
        if ((type == OrderType::Mine || type == OrderType::Repair) && unit->load) {
            return "a worker must first deliver its load";
        }
        return {};
    }

    Refusal collect_units() {
        group_.reserve(order_.units.size());
        for (const Id id : order_.units) {
            group_.push_back(world_.find_unit(id));
            if (const Refusal refusal = check_member(group_.back()); !refusal.empty()) {
                return refusal;
            }
        }
        std::ranges::sort(group_);
        if (std::ranges::adjacent_find(group_) != group_.end()) {
            return "a unit is named twice";
        }
        if (group_.size() > 1 && is_for_one_worker(order_.type)) {
            return "that is a job for one worker";
        }
        return group_.empty() ? "no unit is named" : Refusal{};
    }

    void assign_all(Job job) {
        for (Unit* unit : group_) {
            assign_job(world_, *unit, job);
        }
    }

    const SquareState& known(Coord square) const { return world_.sights[seat_].known(square); }

    Refusal send(Job job) {
        assign_all(job);
        for (Unit* unit : group_) {
            unit->origin = job == Job::Patrol ? order_.to.value_or(unit->next) : unit->next;
        }
        send_group(world_, group_, at_);
        return {};
    }

    std::optional<Coord> source_near_point(Resource resource) const {
        const int radius = group_.size() == 1 ? kMaxRadius / 2 : kMaxRadius - 1;
        return world_.tie_breaker(seat_).nearest(at_, radius, [&](Coord square) {
            return is_available_source(world_, seat_, square, resource);
        });
    }

    Refusal harvest(Resource resource) {
        const auto mark_claims = [&](bool claimed) {
            for (const Unit* worker : group_) {
                if (worker->has_claim) {
                    world_.reservations[worker->target].claimed.set(seat_, claimed);
                }
            }
        };
        // The group's own claims are no obstacle, since the order ends them.
        mark_claims(false);
        const bool has_source = order_.at
                                    ? source_near_point(resource).has_value()
                                    : nearest_source(world_, *group_[0], resource).has_value();
        mark_claims(true);
        if (!has_source) {
            return resource == Resource::Wood ? "no free tree is known near there"
                                              : "no free deposit is known near there";
        }
        assign_all(Job::Harvest);
        for (Unit* worker : group_) {
            worker->resource = resource;
            if (const auto source = order_.at ? source_near_point(resource) : std::nullopt) {
                claim(world_, *worker, *source);
            }
        }
        return {};
    }

    Refusal tunnel() {
        Unit& worker = *group_.front();
        const Coord end = order_.to.value_or(at_);
        const auto may_be_dug = [&](Coord square) {
            const TerrainKind terrain = known(square).terrain;
            return is_walkable(terrain) || terrain == TerrainKind::Rock ||
                   terrain == TerrainKind::Unseen;
        };
        if (!may_be_dug(at_) || !may_be_dug(end)) {
            return "a tunnel's ends must be on rock or open ground";
        }
        if (Rect::around(at_, 1).all_of(
                [&](Coord near) { return known(near).terrain != TerrainKind::Rock; })) {
            return "a tunnel must start on or beside rock that you have seen";
        }
        const bool can_start = world_.can_walk(at_) || world_.map[at_].terrain == TerrainKind::Rock;
        if (!can_start || !plan_to_tunnel(world_, worker, at_).arrives) {
            return "the worker cannot get to the tunnel's start";
        }
        if (!plan_tunnel(world_, seat_, at_, end)) {
            return "there is no way to dig to the tunnel's end";
        }
        assign_job(world_, worker, Job::Tunnel);
        worker.origin = at_;
        worker.target = end;
        return {};
    }

    Refusal build() {
        Unit& worker = *group_.front();
        const BuildSite site{order_.structure, at_, order_.facing};
        if (const Refusal refusal = check_site(world_, seat_, site); !refusal.empty()) {
            return refusal;
        }
        if (!can_afford(world_.factions[seat_].bank, world_.rules.buildings[site.kind].cost)) {
            return kCannotAfford;
        }
        if (!plan_to_site(world_, worker, site).arrives) {
            return "the worker cannot get to the site";
        }
        assign_job(world_, worker, Job::Build);
        worker.site = site;
        commit_site(world_, worker, true);
        return {};
    }

    Refusal repair() {
        constexpr int kSnap = 10;
        constexpr int kSearch = 40;
        std::optional<Coord> tile =
            order_.at ? nearest_damage(world_, seat_, at_, kSnap) : std::nullopt;
        tile = tile ? tile : nearest_damage(world_, seat_, group_.front()->next, kSearch);
        if (!tile) {
            return "none of your buildings near there is damaged";
        }
        assign_all(Job::Repair);
        for (Unit* worker : group_) {
            worker->target = *tile;
        }
        return {};
    }

    int enemy_building_near(int radius) const {
        const auto square = world_.tie_breaker(seat_).nearest(at_, radius, [&](Coord near) {
            const Building* building = world_.building_on(known(near));
            return building != nullptr && building->faction != seat_;
        });
        return square ? known(*square).building : Unit::kNoBuilding;
    }

    // What is right at the point comes before what is only near it.
    std::pair<const Unit*, int> target_at_point() const {
        constexpr std::array<std::pair<int, int>, 2> kRadii = {{{1600, 0}, {8000, 10}}};
        for (const auto& [for_units, for_buildings] : kRadii) {
            const Unit* enemy = nearest_enemy(world_, seat_, at_, for_units);
            const int building_index =
                enemy != nullptr ? Unit::kNoBuilding : enemy_building_near(for_buildings);
            if (enemy != nullptr || building_index != Unit::kNoBuilding) {
                return {enemy, building_index};
            }
        }
        return {nullptr, Unit::kNoBuilding};
    }

    Refusal attack() {
        const auto [enemy, building_index] =
            order_.at
                ? target_at_point()
                : std::pair<const Unit*, int>(world_.find_unit(order_.target), Unit::kNoBuilding);
        const bool sees_enemy =
            enemy != nullptr && enemy->faction != seat_ && world_.sights[seat_].sees(enemy->at);
        if (!sees_enemy && building_index == Unit::kNoBuilding) {
            return "no such enemy is in sight";
        }
        assign_all(Job::Attack);
        for (Unit* soldier : group_) {
            soldier->enemy = sees_enemy ? enemy->id : kNoId;
            soldier->target_building = building_index;
        }
        return {};
    }

    World& world_;
    int seat_;
    const Order& order_;
    Coord at_;
    std::vector<Unit*> group_;  // Oldest first.
};

}  // namespace

Refusal give_order(World& world, int seat, const Order& order) {
    assert(seat >= 0 && seat < world.seats());
    if (world.factions[seat].is_out() || world.ending != Ending::NotYet) {
        return "you are no longer playing";
    }
    const auto is_off_map = [&](std::optional<Coord> square) {
        return square && !world.layout().contains(*square);
    };
    if (is_off_map(order.at) || is_off_map(order.to)) {
        return "that is off the map";
    }
    return is_for_units(order.type) ? UnitOrder(world, seat, order).give()
                                    : give_building_order(world, seat, order);
}

Refusal check_site(const World& world, int seat, const BuildSite& site) {
    if (!world.layout().bounds().contains(site.bounds())) {
        return "the site is partly off the map";
    }
    for (const Coord square : site.squares()) {
        const TerrainKind terrain = world.sights[seat].known(square).terrain;
        if (terrain == TerrainKind::Unseen) {
            return "the site is not explored";
        }
        if (!is_buildable(terrain)) {
            return "the site is not all dirt and stumps";
        }
        if (world.reservations[square].reserved.has(seat)) {
            return "the site overlaps another";
        }
    }
    return {};
}

}  // namespace tw::rts
