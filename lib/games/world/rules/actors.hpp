// The state of the players, NPCs and items of a match.
#pragma once

#include "games/world/rules/input.hpp"

namespace tw::world {

// At a portal, the screen takes so long to fade out, and as long to fade in.
constexpr int kFadeTicks = 20;

// A bit for each seat whose player is in contact.
using SeatMask = std::uint8_t;

// The contents of a slot. `item` is an index into World::items.
struct CarriedItem {
    int item = kNotFound;
    int uses_left = 0;
    std::int64_t serial = 0;  // Unique among the items of a match, and rising with time.
    Fixed glow_radius = 0;    // 0 while its light is off.
    std::uint32_t glow_color = 0;
    std::vector<int> memory;  // By rule: a timer's ticks, or whether an item is near.

    bool empty() const { return item == kNotFound; }
};

// An item that lies in an area, where a player can pick it up.
struct GroundItem {
    std::string id;
    int item = 0;
    int uses_left = 0;
    Position at;
    std::int64_t serial = 0;
    SeatMask touching = 0;
};

// A rule that has reached a `wait`, and the action at which it will resume.
struct WaitingRule {
    std::int64_t due = 0;  // By the player's own clock.
    std::int64_t serial = 0;
    int rule = 0;
    int action = 0;
};

struct DialogState {
    int npc = kNotFound;
    int variant = 0;  // The index among the NPC's dialogs.
    int line = 0;
    bool trading = false;

    bool is_open() const { return npc != kNotFound; }
};

// A use of a weapon, which lands once the NPCs have moved.
struct Swing {
    int item = kNotFound;
    Position at;
};

struct PlayerStats {
    std::int64_t kills = 0;
    std::int64_t pickups = 0;
    std::int64_t talks = 0;
    std::int64_t uses = 0;
};

struct PlayerState {
    int seat = 0;
    int area = 0;
    Position at;
    Direction facing = Direction::Down;
    int hp = 0;
    int gold = 0;
    bool dead = false;
    bool left = false;  // The player has quit the match.
    PlayerInput input;

    std::array<CarriedItem, kSlots> slots;
    int held = kNoSlot;
    int cooldown = 0;
    std::int64_t clock = 0;  // Stands still in a dialog and in a portal.
    std::vector<WaitingRule> waiting_rules;

    DialogState dialog;
    int fade = 0;  // Ticks until it is through `portal`. It changes areas halfway.
    int portal = 0;

    std::string message;
    std::int64_t message_until = 0;
    int shake = 0;  // In pixels of the screen.
    std::int64_t shake_until = 0;

    PlayerStats stats;
    std::vector<std::uint8_t> visited;  // By floor, counted through all areas.

    // These matter only within a tick.
    std::int64_t died_at = 0;
    Swing swing;
    int actions = 0;

    // A present player is still in the match. An active one is also free to move.
    bool is_present() const { return !dead && !left; }
    bool is_active() const { return is_present() && fade == 0 && !dialog.is_open(); }
};

enum class NpcMode : std::uint8_t { Idle, Patrol, Chase, Attack, Dead };

constexpr auto kNpcModes =
    enum_names(NpcMode::Idle, NpcMode::Dead, {"idle", "patrol", "chase", "attack", "dead"});

struct NpcState {
    Position at;
    int hp = 0;
    NpcMode mode = NpcMode::Idle;
    int rest_ticks = 0;  // Ticks that it has waited at the end of its patrol.
    bool heads_left = false;
    int cooldown = 0;
    SeatMask touching = 0;
};

// Returns the index of the nearest NPC or item that is less than `range` from `at` and that
// `accept` takes, or kNotFound. The first wins a tie.
template <typename Objects, typename Accept>
int nearest_index(const Objects& objects, const Position& at, Fixed range, Accept accept) {
    int nearest = kNotFound;
    std::int64_t least = squared(range);
    for (int index = 0; index < std::ssize(objects); ++index) {
        const Position& there = objects[index].at;
        if (accept(objects[index]) && there.floor == at.floor &&
            squared_distance(there, at) < least) {
            nearest = index;
            least = squared_distance(there, at);
        }
    }
    return nearest;
}

}  // namespace tw::world
