// What a match tells those who asked: its events, its players' inputs, and where things happened.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/names.hpp"
#include "grid/grid.hpp"
#include "project/measures.hpp"
#include "project/thing.hpp"

namespace tw {

// A key moment is one that a viewer lists and a strip of pictures shows: a death, a goal reached.
enum class Weight : std::uint8_t { Routine, KeyMoment };

struct Event {
    std::int64_t tick = 0;
    std::string_view type;  // A literal, such as "exploded".
    int seat = kNoSeat;
    Json details;  // An object, or null.
    Weight weight = Weight::Routine;
};

Json event_json(const Event& event);

// Lists, from 1, the seats whose bits are set.
Json seats_json(unsigned seats);

// What Match::act takes, given when Match::ticks is `tick`. A null action is a forfeit.
struct SeatInput {
    std::int64_t tick = 0;
    int seat = 0;
    Json action;
};

enum class Heat : std::uint8_t { Deaths, Traffic, Harvest };

constexpr NameTable<Heat, 3> kHeats = {{{kHeatLayers[0], Heat::Deaths},
                                        {kHeatLayers[1], Heat::Traffic},
                                        {kHeatLayers[2], Heat::Harvest}}};

// Counts for the tiles of the map's first area.
class HeatMap {
public:
    explicit HeatMap(int tile_count) { counts_.fill(std::vector<std::int64_t>(tile_count)); }

    void add(Heat heat, Tile tile, std::int64_t amount = 1) {
        counts_[static_cast<int>(heat)][tile] += amount;
    }

    // The other map must have as many tiles.
    void add(const HeatMap& other);

    const std::vector<std::int64_t>& counts(Heat heat) const {
        return counts_[static_cast<int>(heat)];
    }

private:
    std::array<std::vector<std::int64_t>, kHeats.size()> counts_;
};

// Where a match reports what happens. Each pointer is null unless somebody wants that report.
struct Watchers {
    std::vector<Event>* events = nullptr;
    std::vector<SeatInput>* inputs = nullptr;
    HeatMap* heat = nullptr;

    // Records what a built-in bot or a script did, so that a replay can do without it.
    // make_action() returns that as Match::act takes it, and is called only if inputs are wanted.
    template <typename MakeAction>
    void log_input(std::int64_t tick, int seat, MakeAction make_action) const {
        if (inputs != nullptr) {
            inputs->push_back({tick, seat, make_action()});
        }
    }

    // Records an event. make_details() returns its details, and is called only if events are
    // wanted.
    template <typename MakeDetails>
    void log_event(std::int64_t tick, std::string_view type, int seat, Weight weight,
                   MakeDetails make_details) const {
        if (events != nullptr) {
            events->push_back({tick, type, seat, make_details(), weight});
        }
    }
};

}  // namespace tw
