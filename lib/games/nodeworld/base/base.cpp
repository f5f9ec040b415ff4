#include "games/nodeworld/base/base.hpp"

#include <algorithm>
#include <tuple>

namespace tw::nodeworld {
namespace {

// Returns up to `most` free tiles, nearest to the capital first, or its corner if none is free.
std::vector<Coord> find_posts(const Base& base, const Rect& capital, int most) {
    const Occupancy occupancy(base);
    std::vector<std::tuple<int, int, int>> free;
    free.reserve(squared(base.side));
    square_of(base.side).for_each([&](Coord position) {
        if (occupancy.is_free({position, position})) {
            free.emplace_back(distance_squared(capital, position), position.y, position.x);
        }
    });
    const auto kept = std::min<std::ptrdiff_t>(most, std::ssize(free));
    std::ranges::partial_sort(free, free.begin() + kept);
    std::vector<Coord> posts(std::max<std::ptrdiff_t>(kept, 1), capital.low);
    for (int index = 0; index < kept; ++index) {
        posts[index] = {std::get<2>(free[index]), std::get<1>(free[index])};
    }
    return posts;
}

void check_building(const Base& earlier, const Building& building, const Building& capital) {
    fail_if_refused(earlier.check_footprint(building.footprint));
    if (is_unique(building.kind) && earlier.find(building.kind) != nullptr) {
        fail("a base has only one; remove the other");
    }
    if (building.level > capital.level) {
        fail("at level {} it outranks the capital, which is at level {}", building.level,
             capital.level);
    }
}

}  // namespace

MaybeRefusal Building::check_idle(Seconds now) const {
    if (busy_until <= now) {
        return {};
    }
    const std::string_view name = name_of(kind);
    return Refusal{"the {name} is at work for another {time}", name, busy_until - now}.awaiting(
        name);
}

const Building* Base::building_at(Coord position) const {
    const auto found = std::ranges::find_if(
        buildings, [&](const Building& building) { return building.footprint.contains(position); });
    return found == buildings.end() ? nullptr : &*found;
}

const Building* Base::find(BuildingKind kind) const {
    return find_or_null(buildings, kind, &Building::kind);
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
    return capital == nullptr ? 0 : capital->effective_level(now);
}

Base Base::snapshot(Seconds now) const {
    Base result{.side = side, .guards = guards};
    result.buildings.reserve(buildings.size());
    for (const Building& building : buildings) {
        if (building.effective_level(now) > 0) {
            result.buildings.push_back(
                {building.kind, building.footprint, building.effective_level(now)});
        }
    }
    return result;
}

MaybeRefusal Base::check_footprint(const Rect& footprint) const {
    if (!square_of(side).contains(footprint)) {
        return Refusal{"it does not fit on the base, whose tiles run from 0 to {0}", side - 1}
            .awaiting("room");
    }
    for (const Building& other : buildings) {
        if (other.footprint.overlaps(footprint)) {
            return Refusal{"it overlaps the {name} at {0},{1}", name_of(other.kind),
                           other.footprint.low.x, other.footprint.low.y};
        }
    }
    return {};
}

MaybeRefusal Base::check_upgrade(const Building& building, int top_level, Seconds now) const {
    const std::string_view name = name_of(building.kind);
    if (building.level >= top_level) {
        return Refusal{"the {name} is at the top level, {0}", name, top_level};
    }
    if (building.ready_at > now) {
        return Refusal{"the {name} is unfinished for another {time}", name, building.ready_at - now}
            .awaiting(name);
    }
    const int capital = capital_level(now);
    if (building.kind != BuildingKind::Capital && building.level >= capital) {
        return Refusal{"the {name} would outrank the capital, which stands at level {0}", name,
                       capital}
            .awaiting("capital");
    }
    return {};
}

Occupancy::Occupancy(const Base& base) : side_(base.side) {
    for (const Building& building : base.buildings) {
        for (int y = building.footprint.low.y; y <= building.footprint.high.y; ++y) {
            rows_[y] |= columns_of(building.footprint);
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
            fail("the {} at {},{}: {}", name_of(building.kind), building.footprint.low.x,
                 building.footprint.low.y, error.what());
        }
        earlier.buildings.push_back(building);
    }
}

Base with_guards(Base base, const Army& garrison, const Rules& rules) {
    base.guards.clear();
    const Building* capital = base.find(BuildingKind::Capital);
    if (capital == nullptr || total(garrison) == 0) {
        return base;
    }
    const std::vector<Coord> posts = find_posts(base, capital->footprint, rules.combat.posts);
    base.guards.reserve(total(garrison));
    for (const auto& [name, unit] : kUnits) {
        for (int number = 0; number < garrison[unit]; ++number) {
            base.guards.push_back({unit, posts[base.guards.size() % posts.size()]});
        }
    }
    return base;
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
    return with_guards(neutral_base(rules, level), neutral_garrison(rules, level), rules);
}

}  // namespace tw::nodeworld
