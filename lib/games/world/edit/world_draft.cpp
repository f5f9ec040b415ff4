#include "games/world/edit/world_draft.hpp"

#include <algorithm>

namespace tw::world {

Position position_in(const WorldArea& area, std::string_view text) {
    const Position at = parse_position(text);
    if (!area.contains(at.cell())) {
        fail("{} is outside area {}, which is {} by {}", position_text(at), quote(area.name),
             area.size.width, area.size.height);
    }
    return at;
}

WorldDraft& WorldDraft::of(EditContext& context) {
    if (dynamic_cast<WorldDraft*>(context.working_copy.get()) == nullptr) {
        context.flush();
        context.working_copy = std::make_unique<WorldDraft>(context);
    }
    auto& draft = static_cast<WorldDraft&>(*context.working_copy);
    if (!draft.floors_.contains(context.area_index)) {
        fail("area {} is no floor of the world; choose another with area",
             quote(context.area().name));
    }
    return draft;
}

WorldDraft::WorldDraft(EditContext& context)
    : world(read_world(context.project)), context_(context), floor_index_(context.project) {
    for (int area = 0; area < std::ssize(world.areas); ++area) {
        index_area(area);
    }
}

const WorldArea& WorldDraft::require_area(const std::string& text) const {
    if (const auto by_id = areas_by_id_.find(text); by_id != areas_by_id_.end()) {
        return world.areas[by_id->second];
    }
    const auto by_name = areas_by_name_.find(to_lower(text));
    return world
        .areas[by_name != areas_by_name_.end() ? by_name->second : world.require_area(text)];
}

Position WorldDraft::position(std::string_view text) {
    Position at = position_in(area(), text);
    at.floor = floors_.at(context_.area_index).number;
    return at;
}

std::string WorldDraft::new_id(const Step& step, std::string_view base_name) {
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
    for (int& number = known.last_numbers[std::string(base_name)];;) {
        std::string id =
            ++number == 1 ? std::string(base_name) : fmt::format("{}-{}", base_name, number);
        if (known.taken.insert(id).second) {
            return id;
        }
    }
}

void WorldDraft::release_id(const std::string& id) {
    ids().taken.erase(id);
    ids().last_numbers.clear();
}

void WorldDraft::add_area(WorldArea area) {
    if (areas_by_name_.contains(to_lower(area.name)) || areas_by_id_.contains(area.id)) {
        fail("there is already an area {}; choose another name", quote(area.name));
    }
    if (world.areas.size() == kMaxRecords) {
        fail("a world is limited to {} areas", kMaxRecords);
    }
    WorldArea& added = world.areas.emplace_back(std::move(area));
    floor_index_.add_missing(added, context_.project);
    index_area(static_cast<int>(world.areas.size()) - 1);
    context_.area_index = floor_index_.index_of(added.floor_names.front(), context_.project);
    context_.symmetry = {};
}

void WorldDraft::select_floor(int floor) {
    floor_index_.add_missing(area(), context_.project);
    index_area(floors_.at(context_.area_index).area);
    context_.area_index = floor_index_.index_of(area().floor_names[floor], context_.project);
    context_.symmetry = {};
}

// Reading it back checks the terrain that was painted meanwhile.
void WorldDraft::store(Project& project) {
    if (is_changed) {
        store_all_but_terrain(world, project);
        world = read_world(project);
        store_world(world, project);
    }
}

void WorldDraft::index_area(int area) {
    const WorldArea& indexed = world.areas[area];
    areas_by_id_.emplace(indexed.id, area);
    areas_by_name_.emplace(to_lower(indexed.name), area);
    for (int floor = 0; floor < indexed.floors; ++floor) {
        floors_[floor_index_.index_of(indexed.floor_names[floor], context_.project)] = {area,
                                                                                        floor};
    }
}

WorldDraft::Ids& WorldDraft::ids() {
    const auto [entry, is_new] = ids_.try_emplace(floors_.at(context_.area_index).area);
    if (is_new) {
        const auto into = std::inserter(entry->second.taken, entry->second.taken.end());
        std::ranges::transform(area().entities, into, &Entity::id);
        std::ranges::transform(area().portals, into, &Portal::id);
    }
    return entry->second;
}

}  // namespace tw::world
