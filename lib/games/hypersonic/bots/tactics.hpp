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
    struct Stage;

    int deepen(int nodes);
    void defend(int rival, bool drops, const Stage& stage);
    void defend_on(const Field& field, Hunter hunter, bool drops, const Stage& stage);
    void attack(int rival, bool drops, const Stage& stage);
    std::span<const bool> choices_of(int seat) const;
    Field next_field(bool drops, int rival, bool rival_drops) const;
    Tiles steps_of(int seat) const;
    Hunter hunter_of(int seat) const;

    template <typename Visit>
    void for_each_opening(bool drops, Visit visit);

    Ambush ambush_;
    const State* state_ = nullptr;
    const Openings* openings_ = nullptr;
    int seat_ = 0;

    // The worst and the best that has been found for each opening.
    std::array<Worth, kMostOpenings> risks_{};
    std::array<Worth, kMostOpenings> chances_{};
};

}  // namespace tw::hypersonic
