#include "games/nodeworld/base/base.hpp"

#include <algorithm>
#include <tuple>

namespace tw::nodeworld {
namespace {

// The free tiles nearest to the capital; its corner if there are none.
std::vector<Spot> find_posts(const Base& base, const Footprint& capital, int most) {
    const Occupancy occupancy(base);
    std::vector<std::tuple<int, int, int>> free;
    free.reserve(squared(base.side));
    square_of(base.side).for_each_spot([&](Spot spot) {
        if (occupancy.is_free({spot, spot})) {
            free.emplace_back(capital.distance_squared_to(spot), spot.y, spot.x);
        }
    });
    const auto kept = std::min<std::ptrdiff_t>(most, std::ssize(free));
    std::ranges::partial_sort(free, free.begin() + kept);
    std::vector<Spot> posts(std::max<std::ptrdiff_t>(kept, 1), capital.first);
    for (int index = 0; index < kept; ++index) {
        posts[index] = {std::get<2>(free[index]), std::get<1>(free[index])};
    }
    return posts;
}

void check_building(const Base& earlier, const Building& building, const Building& capital) {
    require(earlier.check_ground(building.ground));
    if (is_unique(building.kind) && earlier.find(building.kind) != nullptr) {
        fail("a base has only one; remove the other");
    }
    if (building.level > capital.level) {
        fail("at level {} it outranks the capital, which is at level {}", building.level,
             capital.level);
    }
}

}  // namespace

const Building* Base::building_at(Spot spot) const {
    const auto found = std::ranges::find_if(
        buildings, [&](const Building& building) { return building.ground.contains(spot); });
    return found == buildings.end() ? nullptr : &*found;
}

const Building* Base::find(BuildingKind kind) const {
    const auto found = std::ranges::find(buildings, kind, &Building::kind);
    return found == buildings.end() ? nullptr : &*found;
}

const Building* Base::lowest(BuildingKind kind, Seconds now) const {
    const Building* best = nullptr;
    for (const Building& building : buildings) {
        if (building.kind == kind && (best == nullptr || building.is_behind(*best, now))) {
            best = &building;
        }
    }
    return best;
}

int Base::count(BuildingKind kind) const {
    return static_cast<int>(std::ranges::count(buildings, kind, &Building::kind));
}

int Base::capital_level(Seconds now) const {
    const Building* capital = find(BuildingKind::Capital);
    return capital == nullptr ? 0 : capital->standing_level(now);
}

Base Base::standing(Seconds now) const {
    Base result{.side = side, .guards = guards};
    result.buildings.reserve(buildings.size());
    for (const Building& building : buildings) {
        if (building.standing_level(now) > 0) {
            result.buildings.push_back(
                {building.kind, building.ground, building.standing_level(now)});
        }
    }
    return result;
}

Verdict Base::check_ground(const Footprint& ground) const {
    if (!square_of(side).contains(ground)) {
        return Refusal{"it does not fit on the base, whose tiles run from 0 to {0}", {}, side - 1}
            .until("room");
    }
    for (const Building& other : buildings) {
        if (other.ground.overlaps(ground)) {
            return Refusal{"it overlaps the {name} at {0},{1}", name_of(other.kind),
                           other.ground.first.x, other.ground.first.y};
        }
    }
    return {};
}

Verdict Base::check_upgrade(const Building& building, int top_level, Seconds now) const {
    const std::string_view name = name_of(building.kind);
    if (building.level >= top_level) {
        return Refusal{"the {name} is at the top level, {0}", name, top_level};
    }
    if (building.ready_at > now) {
        return Refusal{"the {name} is unfinished for another {time}", name, building.ready_at - now}
            .until(name);
    }
    const int capital = capital_level(now);
    if (building.kind != BuildingKind::Capital && building.level >= capital) {
        return Refusal{"the {name} would outrank the capital, which stands at level {0}", name,
                       capital}
            .until("capital");
    }
    return {};
}

Occupancy::Occupancy(const Base& base) : side_(base.side) {
    for (const Building& building : base.buildings) {
        for (int y = building.ground.first.y; y <= building.ground.last.y; ++y) {
            rows_[y] |= columns_of(building.ground);
        }
    }
}

void check_base(const Base& base) {
    const Building* capital = base.find(BuildingKind::Capital);
    if (capital == nullptr) {
        fail("the base has no capital, so there is nothing to take; add one");
    }
    Base earlier{.side = base.side};
    earlier.buildings.reserve(base.buildings.size());
    for (const Building& building : base.buildings) {
        try {
            check_building(earlier, building, *capital);
        } catch (const Error& error) {
            fail("the {} at {},{}: {}", name_of(building.kind), building.ground.first.x,
                 building.ground.first.y, error.what());
        }
        earlier.buildings.push_back(building);
    }
}

void post_guards(Base& base, const Army& garrison, const Rules& rules) {
    base.guards.clear();
    const Building* capital = base.find(BuildingKind::Capital);
    if (capital == nullptr || total(garrison) == 0) {
        return;
    }
    const std::vector<Spot> posts = find_posts(base, capital->ground, rules.combat.posts);
    base.guards.reserve(total(garrison));
    for (const auto& [name, unit] : kUnits) {
        for (int number = 0; number < garrison[unit]; ++number) {
            base.guards.push_back({unit, posts[base.guards.size() % posts.size()]});
        }
    }
}

Army neutral_garrison(const Rules& rules, int level) {
    Army garrison;
    garrison[UnitKind::Marine] = rules.neutral.marines_per_level * level;
    return garrison;
}

Base neutral_base(const Rules& rules, int level) {
    Base base{.side = rules.neutral.side};
    for (const NeutralRules::Entry& entry : rules.neutral.buildings) {
        if (entry.from_level <= level) {
            base.buildings.push_back(
                {entry.kind, rules.footprint(entry.kind, entry.corner, false), level});
        }
    }
    return base;
}

Base guarded_neutral_base(const Rules& rules, int level) {
    Base base = neutral_base(rules, level);
    post_guards(base, neutral_garrison(rules, level), rules);
    return base;
}

}  // namespace tw::nodeworld
