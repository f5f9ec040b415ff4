// The whole state of a match. The other files of this folder change it.
#pragma once

#include "games/world/rules/actors.hpp"
#include "games/world/rules/spec.hpp"
#include "sim/watchers.hpp"

namespace tw::world {

// What can change in one area.
struct AreaState {
    CellMap cell_map;
    std::vector<NpcState> npcs;  // In the order of AreaSpec::npcs.
    std::vector<GroundItem> ground_items;
};

// Particles change nothing, so they are worked out only when they are shown.
struct ParticleBurst {
    std::int64_t number = 0;  // From 1; 0 for none.
    std::int64_t tick = 0;
    int area = 0;
    Position at;
    Particle particle = Particle::Sparks;
};

struct RunningRule {
    int item = 0;
    int rule = 0;

    bool operator==(const RunningRule&) const = default;
};

// Sets members of an object from keys, each of which is followed by its value.
inline void set_members(Json& /*object*/) {}

template <typename First, typename... Rest>
void set_members(Json& object, std::string_view key, const First& first, const Rest&... rest) {
    set_members(object.set(key, first), rest...);
}

struct WorldState {
    static constexpr std::size_t kKeptBursts = 32;

    // The spec must outlive this. Fails if an inventory holds an item that does not exist.
    WorldState(const WorldSpec& its_spec, int seats, Seed its_seed);

    const WorldSpec* spec;
    Seed seed;
    Random random;
    std::int64_t tick = 0;
    int time = 0;
    std::int64_t serials = 0;  // The last serial that an item was given.
    Json variables;
    std::vector<AreaState> areas;
    std::vector<PlayerState> players;
    std::string fault;  // Why the match cannot go on; empty while it can.

    // None of the following affects a later tick, so it is not archived.
    std::vector<int> order;  // The seats, in this tick's random order.
    std::vector<RunningRule> running;
    std::array<ParticleBurst, kKeptBursts> bursts;
    std::int64_t burst_count = 0;
    bool logs_events = false;
    std::vector<Event> pending_events;

    const Rules& rules() const { return spec->rules; }
    const Item& item(int index) const { return spec->world.items[index]; }
    const ItemSpec& item_spec(int index) const { return spec->items[index]; }
    const WorldArea& area_of(const PlayerState& player) const {
        return spec->world.areas[player.area];
    }
    const AreaSpec& area_spec(const PlayerState& player) const { return spec->areas[player.area]; }
    const AreaState& area_state(const PlayerState& player) const { return areas[player.area]; }
    AreaState& area_state(const PlayerState& player) { return areas[player.area]; }
    const CellMap& cells_of(const PlayerState& player) const { return area_state(player).cell_map; }

    bool is_over() const;

    // Records an event if events are wanted. `details` are keys, each followed by its value.
    template <Weight EventWeight = Weight::Routine, typename... Details>
    void log(std::string_view type, int seat, const Details&... details) {
        if (logs_events) {
            pending_events.push_back(
                {tick, type, seat, sizeof...(details) > 0 ? Json::object() : Json(), EventWeight});
            set_members(pending_events.back().details, details...);
        }
    }

    // Logs that the player's input cannot be carried out.
    void refuse(const PlayerState& player, std::string_view reason) {
        log("refused", player.seat, "reason", reason);
    }

    void log_sound(const PlayerState& player, Sound preset) {
        log("sound", player.seat, "name", name_of(kSounds, preset));
    }
    void add_burst(const PlayerState& player, const Position& at, Particle particle);
    void show_message(PlayerState& player, std::string text);
    // Ends the match with a fault, unless it already has one.
    void halt(std::string why);

    void reset_npcs(int area);
    void mark_visited(PlayerState& player) const {
        player.visited[area_spec(player).first_floor + player.at.floor] = 1;
    }
    bool has_visited(const PlayerState& player, int area) const;
    CarriedItem new_carried_item(int index, int uses_left);
};

// Returns the message that the player sees now, which may be empty.
std::string_view shown_message(const WorldState& state, const PlayerState& player);

}  // namespace tw::world
