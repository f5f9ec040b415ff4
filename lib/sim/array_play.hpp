// A match in the form that learning needs: observations are planes of bytes, and actions are
// numbers. A game's Match may offer this beside the JSON of the bots' protocol.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "core/random.hpp"
#include "json/value.hpp"

namespace tw {

// This is the same in all matches with one map and one set of rules.
struct ArrayShape {
    std::span<const std::string_view> planes;  // Their names.
    int height = 0;
    int width = 0;
    int actions = 0;  // Action 0 does nothing.

    std::size_t observation_size() const { return planes.size() * height * width; }
};

// Every seat and action that is passed must exist, and every span must have the shape's size.
class ArrayPlay {
public:
    virtual ~ArrayPlay() = default;

    virtual ArrayShape shape() const = 0;

    // Writes what each of these seats' observations tell, and no more: seat by seat, plane by
    // plane, and row by row. There is at least one seat.
    virtual void write_planes(std::span<const int> seats, std::span<std::uint8_t> planes) const = 0;

    // Writes 0 for each action of which some part can have no effect now, and 1 for the others.
    virtual void write_mask(int seat, std::span<std::uint8_t> mask) const = 0;

    // The numbered action as Match::act would take it now.
    virtual Json action_json(int seat, int action) const = 0;

    // Does what Match::act does with that, but tells no watcher.
    virtual void choose(int seat, int action) = 0;

    // As in Match::outcome. A seat without a team is a team of its own.
    virtual int rank(int seat) const = 0;
    virtual int team(int seat) const = 0;

    // Does what Session::reset does, in place and without making a Project. `built_in_map` names
    // the map to generate, or is empty to keep the map. No seat may have forfeited.
    virtual void reset(Seed seed, std::string_view built_in_map) = 0;
};

// For a game in which all see the same board. `planes` holds that board, as its first observation.
// This copies it for the other seats, and calls add_players(seat, observation) for each.
template <typename AddPlayers>
void share_board(std::span<const int> seats, std::span<std::uint8_t> planes,
                 AddPlayers add_players) {
    const std::size_t size = planes.size() / seats.size();
    for (std::size_t index = 1; index < seats.size(); ++index) {
        std::copy_n(planes.data(), size, &planes[index * size]);
    }
    for (std::size_t index = 0; index < seats.size(); ++index) {
        add_players(seats[index], planes.subspan(index * size, size));
    }
}

constexpr int kMaxPlaneValue = std::numeric_limits<std::uint8_t>::max();

// A count as a plane holds it. Larger ones are capped.
constexpr std::uint8_t plane_value(std::int64_t count) {
    return static_cast<std::uint8_t>(std::clamp<std::int64_t>(count, 0, kMaxPlaneValue));
}

// Lowers a countdown in a plane to `value`. A countdown of 0 is none, and `value` is not 0.
constexpr void keep_soonest(std::uint8_t& countdown, std::uint8_t value) {
    // Less one, 0 wraps round to the greatest value, which spares a branch.
    const auto less_one = [](std::uint8_t count) { return static_cast<std::uint8_t>(count - 1); };
    countdown = static_cast<std::uint8_t>(std::min(less_one(countdown), less_one(value)) + 1);
}

}  // namespace tw
