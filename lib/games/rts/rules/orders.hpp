// The orders that a bot, a script or an outside program can give to its units and buildings.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

enum class OrderType : std::uint8_t {
    Move,
    Stop,
    Cut,
    Mine,
    Tunnel,
    Build,
    Repair,
    Attack,
    Assault,
    Defend,
    Patrol,
    Train,
    CancelTraining,
    Upgrade,
    CancelUpgrade,
};

// The remaining types are for buildings.
constexpr bool is_for_units(OrderType type) {
    return type < OrderType::Train;
}

constexpr bool is_for_one_worker(OrderType type) {
    return type == OrderType::Build || type == OrderType::Tunnel;
}

constexpr bool names_a_trainee(OrderType type) {
    return type == OrderType::Train || type == OrderType::CancelTraining;
}

// Each type of order reads only some of the members.
struct Order {
    OrderType type = OrderType::Stop;
    std::vector<Id> units;
    std::optional<Coord> at;
    std::optional<Coord> to;  // A tunnel's end, or a patrol's second post.
    Id target = kNoId;        // A unit to attack.
    Id building = kNoId;      // If unset, a suitable building is chosen.
    BuildingKind structure = BuildingKind::Armory;
    Coord facing{1, 1};
    UnitKind trainee = UnitKind::Worker;
};

// Why an order is illegal, in words that tell nothing that the fog hides. Empty if it is legal.
using Refusal = std::string_view;
constexpr Refusal kCannotAfford = "there is not enough in the bank";

// Carries out the order, or refuses it and changes nothing. Call it only between ticks.
Refusal give_order(World& world, int seat, const Order& order);

// Checks that the seat knows the site to be buildable, and has not reserved any of it.
Refusal check_site(const World& world, int seat, const BuildSite& site);

}  // namespace tw::rts
