// The players and NPCs of a world in play, and the items that they carry or have let fall.
#pragma once

#include "games/world/rules/intent.hpp"

namespace tw::world {

// At a portal, the screen takes so long to fade out, and as long to fade in.
constexpr int kFadeTicks = 20;

// A bit for each seat whose player is in contact.
using Touching = std::uint8_t;

// One piece of an item, in a slot.
struct Gear {
    int item = kNotFound;
    int uses_left = 0;
    std::int64_t serial = 0;
    Fixed glow_radius = 0;  // 0 while its light is off.
    std::uint32_t glow_color = 0;
    std::vector<int> memory;  // By rule: a timer's frames, or whether an item is near.

    bool empty() const { return item == kNotFound; }
};

// One piece of an item, on the ground.
struct Parcel {
    std::string id;
    int item = 0;
    int uses_left = 0;
    Place at;
    std::int64_t serial = 0;
    Touching touching = 0;
};

// A rule that has come to `wait`.
struct Delay {
    std::int64_t due = 0;  // By the player's own clock.
    std::int64_t serial = 0;
    int rule = 0;
    int action = 0;
};

struct Talk {
    int npc = kNotFound;
    int dialog = 0;
    int line = 0;
    bool trading = false;

    bool is_open() const { return npc != kNotFound; }
};

// A use of a weapon, which lands once the NPCs have moved.
struct Swing {
    int item = kNotFound;
    Place at;
};

struct Tally {
    std::int64_t kills = 0;
    std::int64_t pickups = 0;
    std::int64_t talks = 0;
    std::int64_t uses = 0;
};

struct Hero {
    int seat = 0;
    int zone = 0;
    Place at;
    Direction facing = Direction::Down;
    int hp = 0;
    int gold = 0;
    bool dead = false;
    bool left = false;
    Intent intent;

    std::array<Gear, kSlots> slots;
    int held = kNoSlot;
    int cooldown = 0;
    std::int64_t clock = 0;  // Stands still in a dialog and in a portal.
    std::vector<Delay> delays;

    Talk talk;
    int fade = 0;  // Ticks until it is through `portal`. It changes areas halfway.
    int portal = 0;

    std::string message;
    std::int64_t message_until = 0;
    int shake = 0;  // In pixels of the screen.
    std::int64_t shake_until = 0;

    Tally tally;
    std::vector<std::uint8_t> visited;  // By floor, counted through all zones.

    // These matter only within a tick.
    std::int64_t died_at = 0;
    Swing swing;
    int actions = 0;

    bool is_present() const { return !dead && !left; }
    bool is_active() const { return is_present() && fade == 0 && !talk.is_open(); }
};

enum class Mood : std::uint8_t { Idle, Patrol, Chase, Attack, Dead };

constexpr NameTable<Mood, 5> kMoods = {{{"idle", Mood::Idle},
                                        {"patrol", Mood::Patrol},
                                        {"chase", Mood::Chase},
                                        {"attack", Mood::Attack},
                                        {"dead", Mood::Dead}}};

struct Npc {
    Place at;
    int hp = 0;
    Mood mood = Mood::Idle;
    int rest = 0;  // Ticks that it has waited at the end of its beat.
    bool heads_left = false;
    int cooldown = 0;
    Touching touching = 0;
};

}  // namespace tw::world
