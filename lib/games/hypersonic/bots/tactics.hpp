// Scores a player's orders for the traps that they walk into or set.
#pragma once

#include "games/hypersonic/bots/root_moves.hpp"
#include "games/hypersonic/bots/trap_search.hpp"

namespace tw::hypersonic {

class Tactics {
public:
    // Adds to the scores of `moves`. It deepens its search for as long as the nodes last, and
    // returns how many it used.
    int rate(const State& state, int seat, RootMoves& moves, int nodes);

private:
    struct Iteration;

    int deepen(int nodes);
    void defend(int rival, bool drops, const Iteration& iteration);
    void defend_on(const Field& field, Hunter hunter, bool drops, const Iteration& iteration);
    void attack(int rival, bool drops, const Iteration& iteration);
    std::span<const bool> drop_choices(int seat) const;
    Field next_field(bool drops, int rival, bool rival_drops) const;
    Hunter hunter_of(int seat) const;

    template <typename Visit>
    void for_each_move(bool drops, Visit visit);

    TrapSearch traps_;
    const State* state_ = nullptr;
    const RootMoves* moves_ = nullptr;
    int seat_ = 0;

    // The worst loss and the best gain that have been found for each root move.
    std::array<Score, kMaxRootMoves> risks_{};
    std::array<Score, kMaxRootMoves> gains_{};
};

}  // namespace tw::hypersonic
