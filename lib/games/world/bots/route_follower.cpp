#include "games/world/bots/route_follower.hpp"

#include <cassert>

#include "games/world/rules/item_rules.hpp"
#include "games/world/rules/npcs.hpp"

namespace tw::world {

PlayerInput RouteFollower::step() {
    assert(has_route());
    const RouteStep move = route_.back();
    route_.pop_back();
    return input_for(move);
}

void RouteFollower::archive(Archive& archive) {
    archive.number_list("route", route_, kMaxSafeInteger,
                        {0, static_cast<int>(RouteStep::Upstairs)});
}

Direction aim_at(const WorldState& state, const PlayerState& player, const Position& from,
                 int npc) {
    assert(player.held != kNoSlot);
    const int item = player.slots[player.held].item;
    for (const Direction way : kDirections) {
        if (npc_hit_by(state, player, {item, from.moved(way, effect_reach(state, player, item))}) ==
            npc) {
            return way;
        }
    }
    return Direction::None;
}

}  // namespace tw::world
