// Entities and portals as the things of a project.

#include "games/world/model/world.hpp"

namespace tw::world {
namespace {

constexpr Dimensions kPortalSize = {7, 7};
constexpr Dimensions kLightSize = {1, 1};
constexpr std::string_view kPortalKind = "portal";

// The distance from a portal's cell to the corner of its picture.
constexpr Fixed kPortalReach = kPortalSize.width / 2 * kCell;

Dimensions size_of(EntityKind kind) {
    if (is_npc(kind)) {
        return kNpcSize;
    }
    return kind == EntityKind::Item    ? kGroundItemSize
           : kind == EntityKind::Light ? kLightSize
                                       : kPlayerSize;
}

Position corner_of(const Thing& thing, Dimensions size, int floor) {
    const Point corner = thing.at - Point{size.width / 2.0, size.height / 2.0};
    if (std::max(std::abs(corner.x), std::abs(corner.y)) > 2 * kMaxCoordinate) {
        fail("it is more than {} from the area", count_of(kMaxCoordinate, "cell"));
    }
    return {from_cells(corner.x), from_cells(corner.y), floor};
}

Portal read_portal(const Thing& thing, int floor) {
    const JsonView traits(thing.traits);
    traits.allow_only({"id", "to", "arrival", "key"});
    const Position corner = corner_of(thing, kPortalSize, floor);
    return {traits["id"].text(),
            {corner.x + kPortalReach, corner.y + kPortalReach, floor},
            traits["to"].text(),
            read_position(traits["arrival"]),
            traits.text_of("key")};
}

Entity read_entity(const Thing& thing, EntityKind kind, int floor) {
    const JsonView traits(thing.traits);
    traits.allow_only({"id", "properties", "sprite"});
    return {traits["id"].text(), kind, corner_of(thing, size_of(kind), floor),
            traits.object_of("properties"), traits.text_of("sprite")};
}

}  // namespace

Thing make_thing(std::string_view kind, const Position& corner, Dimensions size) {
    const Point sides{1.0 * size.width, 1.0 * size.height};
    return {fmt::format("{}{}", kThingPrefix, kind),
            Point{in_cells(corner.x), in_cells(corner.y)} + sides * 0.5, sides};
}

Thing entity_thing(const Entity& entity) {
    Thing thing = make_thing(name_of(kEntityKinds, entity.kind), entity.at, size_of(entity.kind));
    thing.traits = Json::object({{"id", entity.id}});
    thing.traits.set_unless_empty("properties", entity.properties);
    write_optional(thing.traits, "sprite", entity.sprite);
    return thing;
}

Thing portal_thing(const Portal& portal) {
    Thing thing = make_thing(kPortalKind, {portal.at.x - kPortalReach, portal.at.y - kPortalReach},
                             kPortalSize);
    thing.traits = Json::object(
        {{"id", portal.id}, {"to", portal.target_area}, {"arrival", position_json(portal.target)}});
    write_optional(thing.traits, "key", portal.key);
    return thing;
}

void read_thing(const Thing& thing, int floor, WorldArea& area) {
    if (!is_world_thing(thing)) {
        return;
    }
    const std::string kind = thing.kind.substr(kThingPrefix.size());
    at_place(fmt::format("the {} at {:g},{:g}", printable(kind), thing.at.x, thing.at.y), [&] {
        if (kind == kPortalKind) {
            area.portals.push_back(read_portal(thing, floor));
        } else {
            area.entities.push_back(
                read_entity(thing, require_named(kEntityKinds, kind, "kind").value, floor));
        }
    });
}

}  // namespace tw::world
