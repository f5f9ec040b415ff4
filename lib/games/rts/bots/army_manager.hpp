// The part of a bot that commands its soldiers, as guards at home and an attacking wave.
#pragma once

#include "games/rts/bots/explorer.hpp"
#include "games/rts/bots/profile.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

class ArmyManager {
public:
    explicit ArmyManager(const BotProfile& profile) : profile_(profile) {}

    // Adds this turn's orders. `rival_army` is how many soldiers the enemy is thought to have.
    void command(const SeatView& view, const TurnSummary& summary, int rival_army, Orders& orders);
    void archive(Archive& archive, const PlaneLayout& layout);

private:
    using Squad = std::span<const Unit* const>;

    bool is_time_to_attack(const SeatView& view, int guards, int wave, int rival_army) const;
    void command_guards(const SeatView& view, const TurnSummary& summary, Squad guards,
                        Orders& orders);
    void command_wave(const SeatView& view, Squad wave, Orders& orders);
    std::optional<Coord> choose_objective(const SeatView& view, Coord from, bool has_arrived);

    BotProfile profile_;
    Explorer explorer_;
    Id newest_in_wave_ = kNoId;  // All soldiers up to this one are in the wave.
    Coord objective_;
    Coord alarm_;  // Where the guards were last sent to meet an intruder.
    Time guard_grew_at_ = 0;
    int last_guard_count_ = 0;
    int waves_ = 0;
};

// Returns the nearest known building of another seat, or the nearest hut in a match for one.
std::optional<Coord> nearest_objective(const SeatView& view, Coord from);

}  // namespace tw::rts
