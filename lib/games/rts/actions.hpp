// Orders as JSON: what an outside program sends, and what a replay keeps.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

constexpr NameTable<OrderType, 15> kOrderTypes = {{{"move", OrderType::Move},
                                                   {"stop", OrderType::Stop},
                                                   {"cut", OrderType::Cut},
                                                   {"mine", OrderType::Mine},
                                                   {"tunnel", OrderType::Tunnel},
                                                   {"build", OrderType::Build},
                                                   {"repair", OrderType::Repair},
                                                   {"attack", OrderType::Attack},
                                                   {"assault", OrderType::Assault},
                                                   {"defend", OrderType::Defend},
                                                   {"patrol", OrderType::Patrol},
                                                   {"train", OrderType::Train},
                                                   {"cancel-training", OrderType::CancelTraining},
                                                   {"upgrade", OrderType::Upgrade},
                                                   {"cancel-upgrade", OrderType::CancelUpgrade}}};

// These list what a player can build and train.
constexpr NameTable<BuildingKind, 2> kStructures = {{kBuildingKinds[0], kBuildingKinds[1]}};
constexpr NameTable<UnitKind, 2> kTrainees = {{kUnitKinds[0], kUnitKinds[1]}};

// The corner that a base's bend is in, and the way that it then faces.
constexpr NameTable<Coord, 4> kCorners = {
    {{"nw", {1, 1}}, {"ne", {-1, 1}}, {"sw", {1, -1}}, {"se", {-1, -1}}}};

// Beyond this, a coordinate is not just off the map but malformed.
constexpr int kMaxCoordinate = 1'000'000;

// Reads one turn's orders. Fails if they are malformed, but does not check that they are legal.
Orders read_action(JsonView action);

Json order_json(const Order& order);
Json action_json(const Orders& orders);

}  // namespace tw::rts
