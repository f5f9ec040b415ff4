// What a player can tell its units and buildings. Bots, scripts and programs all give these.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

enum class Verb : std::uint8_t {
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

// The others are for buildings.
constexpr bool is_for_units(Verb verb) {
    return verb < Verb::Train;
}

constexpr bool is_for_one_worker(Verb verb) {
    return verb == Verb::Build || verb == Verb::Tunnel;
}

constexpr bool names_a_trainee(Verb verb) {
    return verb == Verb::Train || verb == Verb::CancelTraining;
}

// Each verb reads only some of the members.
struct Order {
    Verb verb = Verb::Stop;
    std::vector<Id> units;
    std::optional<Square> at;
    std::optional<Square> to;  // A tunnel's end, or a patrol's second post.
    Id target = kNobody;       // A unit to attack.
    Id building = kNobody;     // If nobody, whichever suits.
    BuildingKind structure = BuildingKind::Armory;
    Square facing{1, 1};
    UnitKind trainee = UnitKind::Worker;
};

// Why an order is illegal, in words that tell nothing that the fog hides. Empty if it is legal.
using Refusal = std::string_view;
constexpr Refusal kTooDear = "there is not enough in the bank";

// Between ticks. An order that is refused changes nothing.
Refusal give_order(World& world, int seat, const Order& order);

// Whether the seat may order a building there, as far as the ground goes.
Refusal check_site(const World& world, int seat, const Site& site);

}  // namespace tw::rts
