// The part of a bot that leads its soldiers: a guard at home, and a wave that goes out.
#pragma once

#include "games/rts/bots/census.hpp"
#include "games/rts/bots/explorer.hpp"
#include "games/rts/bots/profile.hpp"

namespace tw::rts {

class Marshal {
public:
    explicit Marshal(const Profile& profile) : profile_(profile) {}

    void lead(const View& view, const Census& census, int rival_army, Orders& orders);
    void archive(Archive& archive, const Extent& extent);

private:
    using Squad = std::span<const Unit* const>;

    bool is_time_to_attack(const View& view, int guards, int wave, int rival_army) const;
    void lead_guards(const View& view, const Census& census, Squad guards, Orders& orders);
    void lead_wave(const View& view, Squad wave, Orders& orders);
    std::optional<Square> choose_objective(const View& view, Square from, bool has_arrived);

    Profile profile_;
    Explorer explorer_;
    Id newest_in_wave_ = kNobody;  // All soldiers up to this one are in the wave.
    Square objective_;
    Square alarm_;  // Where the guards were last sent to meet an intruder.
    Time grew_at_ = 0;
    int last_guard_ = 0;
    int waves_ = 0;
};

// The nearest known building that is worth a march: another seat's, or a hut if there is no other.
std::optional<Square> nearest_objective(const View& view, Square from);

}  // namespace tw::rts
