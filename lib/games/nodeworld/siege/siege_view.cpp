#include "games/nodeworld/siege/siege_view.hpp"

#include <map>

#include "games/nodeworld/base/base_map.hpp"

namespace tw::nodeworld {
namespace {

// Units on one tile stand a little apart, each always in the same way.
constexpr int kOffsetSteps = 5;
constexpr double kOffsetStep = 0.13;
constexpr double kSmallestUnit = 0.55;
constexpr double kSizePerHousing = 0.05;

// More attackers of a kind than this on one tile are drawn as one, with their number.
constexpr int kMaxDrawnApart = 3;

BaseView view_of(const Scenario& scenario) {
    return {scenario.base.side, scenario.rules.combat.margin};
}

Thing fighter_thing(const Scenario& scenario, UnitKind unit, Coord position, int id) {
    Thing thing = view_of(scenario).unit_thing(unit, position);
    const auto offset = [&](std::uint64_t draw) {
        const int steps = static_cast<int>(draw % kOffsetSteps) - kOffsetSteps / 2;
        return kOffsetStep * steps;
    };
    const std::uint64_t draw = mix_bits(id);
    const double size =
        std::min(1.0, kSmallestUnit + kSizePerHousing * scenario.rules.units[unit].housing);
    thing.at = thing.at + Point{offset(draw), offset(draw / kOffsetSteps)};
    thing.size = {size, size};
    return thing;
}

// The guard that has this index in Siege::defenders.
const Guard& guard_of(const Base& base, int index) {
    return base.guards[index - base.buildings.size()];
}

Thing defender_thing(const Scenario& scenario, int index) {
    const Base& base = scenario.base;
    if (index < std::ssize(base.buildings)) {
        return view_of(scenario).building_thing(base.buildings[index]);
    }
    return fighter_thing(scenario, guard_of(base, index).unit, guard_of(base, index).post, index);
}

// An id is the same in every frame, and in no other seat's siege.
std::int64_t fighter_id(int number, int seat) {
    return std::int64_t{number + 1} * kMaxPlayers + seat;
}

// Each seat has an area of its own.
void add_fighter(Frame& frame, Thing thing, ThingInfo info, int number, int seat) {
    thing.id = fighter_id(number, seat);
    frame.infos[{seat, thing.id}] = std::move(info);
    frame.board.areas[seat].things.push_back(std::move(thing));
}

ThingInfo attacker_info(const Scenario& scenario, const Siege& siege, const Attacker& attacker,
                        int seat) {
    ThingInfo info{
        fmt::format("{} {}", name_of(attacker.unit), &attacker - siege.attackers().data())};
    if (attacker.target != kNobody && siege.defenders()[attacker.target].alive()) {
        const int range = scenario.rules.units[attacker.unit].weapon.range;
        const bool is_in_range = distance_squared(siege.defenders()[attacker.target].footprint,
                                                  attacker.position) <= squared(range);
        info.status = {is_in_range ? "attacking" : "advancing", fighter_id(attacker.target, seat),
                       is_in_range};
    }
    return info;
}

// Buildings and guards are each numbered as in the briefing.
ThingInfo defender_info(const Base& base, int index) {
    const auto buildings = static_cast<int>(base.buildings.size());
    return {index < buildings ? fmt::format("{} {}", name_of(base.buildings[index].kind), index)
                              : fmt::format("{} guard {}", name_of(guard_of(base, index).unit),
                                            index - buildings)};
}

void show_attackers(Frame& frame, const Scenario& scenario, const Siege& siege, int seat) {
    const auto group_of = [](const Attacker& attacker) {
        return std::tuple(attacker.position.x, attacker.position.y, attacker.unit);
    };
    std::map<std::tuple<int, int, UnitKind>, int> undrawn;
    for (const Attacker& attacker : siege.attackers()) {
        undrawn[group_of(attacker)] += attacker.alive() ? 1 : 0;
    }
    auto id = static_cast<int>(siege.defenders().size());
    for (const Attacker& attacker : siege.attackers()) {
        if (int& count = undrawn[group_of(attacker)]; attacker.alive() && count > 0) {
            Thing thing = fighter_thing(scenario, attacker.unit, attacker.position, id);
            if (count > kMaxDrawnApart) {
                thing = view_of(scenario).unit_thing(attacker.unit, attacker.position);
                thing.size = {1, 1};
                thing.label = std::to_string(std::exchange(count, 0));
            }
            thing.seat = seat;
            thing.health = health_percent(attacker.health, siege.full_health(attacker.unit));
            add_fighter(frame, std::move(thing), attacker_info(scenario, siege, attacker, seat), id,
                        seat);
        }
        ++id;
    }
}

// Converts to whole points, rounding up.
Health points_of(Health health) {
    return (health + kPercent - 1) / kPercent;
}

Json unit_json(UnitKind unit, Coord position) {
    return Json::object({{"unit", name_of(unit)}, {"at", coord_json(position)}});
}

// Turns what happened in one tick of one seat's siege into events and heat.
class TickReporter {
public:
    TickReporter(const Scenario& scenario, int seat, Tick tick, const Watchers& watchers)
        : base_(scenario.base), seat_(seat), tick_(tick), watchers_(watchers) {}

    void log_event(std::string_view type, Json details, Weight weight = Weight::Routine) const {
        watchers_.log_event(tick_, type, seat_, weight, [&] { return std::move(details); });
    }

    // The outskirts are no part of the map.
    void heat(Heat heat, Coord position) const {
        if (watchers_.heat != nullptr && square_of(base_.side).contains(position)) {
            watchers_.heat->add(heat, BaseView(base_.side, 0).tile(position));
        }
    }

    void unit_died(std::string_view type, UnitKind unit, Coord position) const {
        log_event(type, unit_json(unit, position));
        heat(Heat::Deaths, position);
    }

    void defender_died(int defender) const {
        if (defender >= std::ssize(base_.buildings)) {
            unit_died("killed", guard_of(base_, defender).unit, guard_of(base_, defender).post);
            return;
        }
        const Building& building = base_.buildings[defender];
        log_event("destroyed", building_json(building),
                  is_turret(building.kind) ? Weight::KeyMoment : Weight::Routine);
    }

    void attackers(std::span<const Attacker> all, const std::vector<bool>& was_alive) const {
        if (all.size() > was_alive.size()) {
            log_event("landed", Json::object({{"units", all.size() - was_alive.size()}}));
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (all[index].alive()) {
                heat(Heat::Traffic, all[index].position);
            } else if (index >= was_alive.size() || was_alive[index]) {
                unit_died("lost", all[index].unit, all[index].position);
            }
        }
    }

private:
    const Base& base_;
    int seat_;
    Tick tick_;
    const Watchers& watchers_;
};

}  // namespace

void show_siege(Frame& frame, const Scenario& scenario, const Siege& siege, int seat) {
    Area& area = frame.board.areas[seat];
    const BaseView view = view_of(scenario);
    area.things.clear();
    std::vector<Building> standing;
    int id = 0;
    for (const Defender& defender : siege.defenders()) {
        if (defender.building) {
            view.set_terrain(area, defender.footprint,
                             defender.alive() ? floor_terrain(*defender.building) : kRubbleTerrain);
        }
        if (defender.building && defender.alive()) {
            standing.push_back(scenario.base.buildings[id]);
        }
        if (defender.alive()) {
            Thing thing = defender_thing(scenario, id);
            thing.health = health_percent(defender.health, defender.full_health);
            add_fighter(frame, std::move(thing), defender_info(scenario.base, id), id, seat);
        }
        ++id;
    }
    show_attackers(frame, scenario, siege, seat);
    frame.legend = coverage_legend();
    frame.holdings.resize(frame.board.areas.size());
    frame.holdings[seat] =
        fmt::format("{} fighting, {} of {} housing lost",
                    count_of(std::ranges::count_if(siege.attackers(), &Attacker::alive), "unit"),
                    scenario.rules.housing(siege.lost()), scenario.budget);
    for (const std::string_view overlay : kCoverageOverlays) {
        view.add_coverage(area, standing, scenario.rules, overlay);
    }
}

Json siege_briefing(const Scenario& scenario) {
    const auto guard_json = [](const Guard& guard) { return unit_json(guard.unit, guard.post); };
    return Json::object({{"side", scenario.base.side},
                         {"budget", scenario.budget},
                         {"quest", scenario.quest_tier},
                         {"buildings", Json::array_of(scenario.base.buildings, building_json)},
                         {"guards", Json::array_of(scenario.base.guards, guard_json)}});
}

Json siege_observation(const Scenario& scenario, const Siege& siege) {
    const auto health_of = [](const Defender& defender) { return points_of(defender.health); };
    const std::size_t buildings = scenario.base.buildings.size();
    Json units = Json::array();
    for (const Attacker& attacker : siege.attackers()) {
        if (attacker.alive()) {
            units.push(Json::object({{"id", &attacker - siege.attackers().data()},
                                     {"unit", name_of(attacker.unit)},
                                     {"at", coord_json(attacker.position)},
                                     {"health", points_of(attacker.health)}}));
        }
    }
    return Json::object(
        {{"budget", scenario.budget - scenario.rules.housing(siege.committed())},
         {"buildings", Json::array_of(siege.defenders().first(buildings), health_of)},
         {"guards", Json::array_of(siege.defenders().subspan(buildings), health_of)},
         {"units", units}});
}

void play_watched_tick(Siege& siege, const Scenario& scenario, int seat, const Watchers& watchers) {
    const TickReporter reporter(scenario, seat, siege.now(), watchers);
    const std::vector<bool> defender_was_alive = map_to_vector(siege.defenders(), &Defender::alive);
    const std::vector<bool> was_alive = map_to_vector(siege.attackers(), &Attacker::alive);
    siege.run_until(siege.now() + 1);
    reporter.attackers(siege.attackers(), was_alive);
    for (int index = 0; index < std::ssize(defender_was_alive); ++index) {
        if (defender_was_alive[index] && !siege.defenders()[index].alive()) {
            reporter.defender_died(index);
        }
    }
    if (siege.finished()) {
        reporter.log_event(name_of(kSiegeEnds, siege.end()), {}, Weight::KeyMoment);
    }
}

}  // namespace tw::nodeworld
