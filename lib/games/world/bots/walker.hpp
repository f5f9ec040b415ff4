// Walking to a place and aiming a weapon, for bots and scripts alike.
#pragma once

#include "games/world/rules/play.hpp"
#include "json/archive.hpp"

namespace tw::world {

class Walker {
public:
    // Starts a search from where the player stands.
    Wayfinder& search(const Play& play, const Hero& hero) {
        finder_.begin(play.site_of(hero).ground, play.rules().gait, hero.at);
        return finder_;
    }

    // To the goal that the search gave last.
    void take_route() { route_ = finder_.route(); }

    bool is_under_way() const { return !route_.empty(); }
    Intent step();
    void stop() { route_.clear(); }

    void archive(Archive& archive);

private:
    Wayfinder finder_;
    std::vector<Move> route_;
};

// The way that a player at `from` must face for the held item to hit that NPC; else None.
Direction aim_at(const Play& play, const Hero& hero, const Place& from, int npc);

}  // namespace tw::world
