// Matters of life and death: rates a player's orders for the traps that they walk into or spring.
#pragma once

#include "games/hypersonic/bots/ambush.hpp"

namespace tw::hypersonic {

class Tactics {
public:
    // Changes the worth of the openings. Looks further ahead for as long as the nodes last, and
    // returns how many it used.
    int rate(const State& state, int seat, Openings& openings, int nodes);

private:
    // The worst risk and the best chance found so far for each opening.
    struct Verdict {
        Worth risk = 0;
        Worth chance = 0;
    };

    struct Stage;

    void defend(int rival, bool drops, const Stage& stage);
    void defend_on(const Field& field, Hunter hunter, bool drops, const Stage& stage);
    void attack(int rival, bool drops, const Stage& stage);
    Field next_field(bool drops, int rival, bool rival_drops) const;
    Tiles steps_of(int seat) const;
    Hunter hunter_of(int seat) const;

    template <typename Visit>
    void for_each_opening(bool drops, Visit visit);

    Ambush ambush_;
    const State* state_ = nullptr;
    const Openings* openings_ = nullptr;
    int seat_ = 0;
    std::array<Verdict, kMostOpenings> verdicts_;
};

}  // namespace tw::hypersonic
