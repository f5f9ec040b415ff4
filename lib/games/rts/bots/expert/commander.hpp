// The part of `expert` that gives its squads their missions: to defend, gather, attack or raid.
#pragma once

#include "games/rts/bots/expert/tactics.hpp"
#include "games/rts/bots/explorer.hpp"

namespace tw::rts {

class Commander {
public:
    explicit Commander(const ExpertProfile& profile) : profile_(profile) {}

    void command(const SeatView& view, const TurnSummary& summary, const EnemyMemory& memory,
                 Orders& orders);
    void archive(Archive& archive, const PlaneLayout& layout);

private:
    Squad split_off_party(const SeatView& view, const TurnSummary& summary, Squad& army);
    void command_party(const Tactics& tactics, const Squad& party);
    void command_army(const Tactics& tactics, const Squad& army);
    bool is_time_to_attack(const Tactics& tactics, const Squad& squad) const;
    Coord search(const SeatView& view, Coord from, Coord around);

    ExpertProfile profile_;
    Explorer explorer_;
    std::vector<Id> party_;  // The soldiers who are out raiding.
    Time next_party_at_ = 0;
    Coord waypoint_;  // Where it is looking for the enemy.
    Time waypoint_until_ = 0;
    int last_soldier_count_ = 0;
    Time army_grew_at_ = 0;
    bool is_attacking_ = false;
};

}  // namespace tw::rts
