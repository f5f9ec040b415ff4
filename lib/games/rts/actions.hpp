// Orders as JSON: what an outside program sends, and what a replay keeps.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

constexpr NameTable<Verb, 15> kVerbs = {{{"move", Verb::Move},
                                         {"stop", Verb::Stop},
                                         {"cut", Verb::Cut},
                                         {"mine", Verb::Mine},
                                         {"tunnel", Verb::Tunnel},
                                         {"build", Verb::Build},
                                         {"repair", Verb::Repair},
                                         {"attack", Verb::Attack},
                                         {"assault", Verb::Assault},
                                         {"defend", Verb::Defend},
                                         {"patrol", Verb::Patrol},
                                         {"train", Verb::Train},
                                         {"cancel-training", Verb::CancelTraining},
                                         {"upgrade", Verb::Upgrade},
                                         {"cancel-upgrade", Verb::CancelUpgrade}}};

// What a player can make.
constexpr NameTable<BuildingKind, 2> kStructures = {{kBuildingKinds[0], kBuildingKinds[1]}};
constexpr NameTable<UnitKind, 2> kTrainees = {{kUnitKinds[0], kUnitKinds[1]}};

// The corner that a base's bend is in, and the way that it then faces.
constexpr NameTable<Square, 4> kCorners = {
    {{"nw", {1, 1}}, {"ne", {-1, 1}}, {"sw", {1, -1}}, {"se", {-1, -1}}}};

// Beyond this, a coordinate is not just off the map but malformed.
constexpr int kFarthestCoordinate = 1'000'000;

// Fails if the action is malformed. Whether its orders are legal is not its concern.
Orders read_action(JsonView action);

Json order_json(const Order& order);
Json action_json(const Orders& orders);

}  // namespace tw::rts
