#include "games/world/edit/world_bench.hpp"

#include <algorithm>

namespace tw::world {

Place place_in(const Zone& zone, std::string_view text) {
    const Place at = parse_place(text);
    if (!zone.holds(cell_of(at.x), cell_of(at.y))) {
        fail("{} is outside area {}, which is {} by {}", place_text(at), quote(zone.name),
             zone.size.width, zone.size.height);
    }
    return at;
}

WorldBench& WorldBench::of(Workbench& bench) {
    if (dynamic_cast<WorldBench*>(bench.draft.get()) == nullptr) {
        bench.settle();
        bench.draft = std::make_unique<WorldBench>(bench);
    }
    auto& open = static_cast<WorldBench&>(*bench.draft);
    if (!open.floors_.contains(bench.area_index)) {
        fail("area {} is no floor of the world; choose another with area",
             quote(bench.area().name));
    }
    return open;
}

WorldBench::WorldBench(Workbench& bench)
    : world(read_world(bench.project)), bench_(bench), sheets_(bench.project) {
    for (int zone = 0; zone < std::ssize(world.zones); ++zone) {
        index_zone(zone);
    }
}

const Zone& WorldBench::zone_called(const std::string& text) const {
    if (const auto by_id = zones_by_id_.find(text); by_id != zones_by_id_.end()) {
        return world.zones[by_id->second];
    }
    const auto by_name = zones_by_name_.find(to_lower(text));
    return world.zones[by_name != zones_by_name_.end() ? by_name->second : world.zone_called(text)];
}

Place WorldBench::place(std::string_view text) {
    Place at = place_in(zone(), text);
    at.floor = floors_.at(bench_.area_index).number;
    return at;
}

std::string WorldBench::new_id(const Step& step, std::string_view wish) {
    Ids& known = ids();
    if (known.taken.size() >= kMaxRecords) {
        fail("an area is limited to {} entities and portals", kMaxRecords);
    }
    if (const std::optional<std::string> given = step.statement.setting("id")) {
        if (!known.taken.insert(*given).second) {
            fail("the area already has a {}; choose another id", quote(*given));
        }
        return *given;
    }
    for (int& number = known.last_numbers[std::string(wish)];;) {
        std::string id = ++number == 1 ? std::string(wish) : fmt::format("{}-{}", wish, number);
        if (known.taken.insert(id).second) {
            return id;
        }
    }
}

void WorldBench::release_id(const std::string& id) {
    ids().taken.erase(id);
    ids().last_numbers.clear();
}

void WorldBench::add_zone(Zone zone) {
    if (zones_by_name_.contains(to_lower(zone.name)) || zones_by_id_.contains(zone.id)) {
        fail("there is already an area {}; choose another name", quote(zone.name));
    }
    if (world.zones.size() == kMaxRecords) {
        fail("a world is limited to {} areas", kMaxRecords);
    }
    Zone& added = world.zones.emplace_back(std::move(zone));
    sheets_.add_missing(added, bench_.project);
    index_zone(static_cast<int>(world.zones.size()) - 1);
    bench_.area_index = sheets_.index_of(added.sheets.front(), bench_.project);
    bench_.symmetry = {};
}

void WorldBench::turn_to(int floor) {
    sheets_.add_missing(zone(), bench_.project);
    index_zone(floors_.at(bench_.area_index).zone);
    bench_.area_index = sheets_.index_of(zone().sheets[floor], bench_.project);
    bench_.symmetry = {};
}

// Reading it back checks the terrain that was painted meanwhile.
void WorldBench::store(Project& project) {
    if (is_changed) {
        store_all_but_terrain(world, project);
        world = read_world(project);
        store_world(world, project);
    }
}

void WorldBench::index_zone(int zone) {
    const Zone& indexed = world.zones[zone];
    zones_by_id_.emplace(indexed.id, zone);
    zones_by_name_.emplace(to_lower(indexed.name), zone);
    for (int floor = 0; floor < indexed.floors; ++floor) {
        floors_[sheets_.index_of(indexed.sheets[floor], bench_.project)] = {zone, floor};
    }
}

WorldBench::Ids& WorldBench::ids() {
    const auto [entry, is_new] = ids_.try_emplace(floors_.at(bench_.area_index).zone);
    if (is_new) {
        const auto into = std::inserter(entry->second.taken, entry->second.taken.end());
        std::ranges::transform(zone().entities, into, &Entity::id);
        std::ranges::transform(zone().portals, into, &Portal::id);
    }
    return entry->second;
}

}  // namespace tw::world
