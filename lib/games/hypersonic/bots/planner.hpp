// Plans one player's bombs and pickups by beam search, as if the others dropped no more bombs.
//
// A node does not say where the player is, but on which set of tiles it could be. All the ways of
// walking and waiting between two actions are thus one node, the beam's width is spent on different
// actions alone, and a node that cannot be survived shows as an empty set.
#pragma once

#include <vector>

#include "games/hypersonic/bots/evaluator.hpp"

namespace tw::hypersonic {

// What a player does in one turn besides walking. Spot 0 is off the board, and stands for none.
struct Action {
    std::uint8_t drop = 0;
    std::uint8_t take = 0;
};

struct Plan {
    Order first;
    std::array<Action, kMaxPlanTurns> actions;

    // Lowers `claims` to the turns in which this plan's own actions win each box and item.
    void claim(const State& state, int seat, Claims& claims) const;
};

struct BeamLimits {
    int turns = 0;  // Up to kMaxPlanTurns.
    int nodes = 0;
};

class Planner {
public:
    // Returns the best plan found. A root move's score counts towards each plan that it starts.
    Plan plan(const State& state, int seat, const RootMoves& moves, const Claims& rivals,
              BeamLimits limits);

private:
    struct Node {
        Forecast forecast;
        int age = 0;    // The turn of the forecast that is next.
        SpotSet spots;  // Where the player could be. None of these has an item.
        SpotSet tried;  // Where a bomb was weighed since the last blast; later is no better.
        SpotSet won;    // The boxes that the forecast credits to the player.
        Kit kit;
        Score score = 0;                           // Includes the forecast's boxes.
        std::array<Score, kFuse + 1> score_due{};  // The part of it due from each turn on.
        Plan plan;
    };

    // A node and one more action, with an estimated score. It has no forecast yet.
    struct Candidate {
        Score score = 0;
        std::uint16_t node = 0;
        Action action;

        // No two candidates tie, so every standard library puts them in the same order.
        std::int64_t priority() const {
            const std::uint32_t tie_break =
                std::uint32_t{node} << 16U | action.drop << 8U | action.take;
            return (std::int64_t{score} << 32U) - tie_break;
        }
    };

    // The tiles that better nodes of this turn have reached with the same field and kit.
    struct Visited {
        std::uint64_t key = 0;
        SpotSet spots;
    };

    void add_roots(const State& state, const RootMoves& moves);
    void search_next_turn(int nodes);
    void expand(const Candidate& candidate);
    SpotSet mark_visited(const Field& field, Kit kit, SpotSet spots);
    void update_forecast(const Field& field, Node& node) const;
    void push_node();
    void add_candidates(const Node& node, Candidate candidate, SpotSet steps);
    Score estimate_drop(const Node& node, Spot spot) const;
    Score bomb_penalty(const Node& node, int age) const;
    int bombs_in_hand(const Node& node) const;

    Evaluator evaluator_;
    int seat_ = 0;
    int turn_ = 0;  // The turn that the nodes being added are about to play.
    int work_ = 0;

    std::vector<Node> parents_;
    std::vector<Node> nodes_;
    int node_count_ = 0;
    std::vector<Candidate> beam_;  // The candidates of `parents_`.
    std::vector<Candidate> candidates_;
    std::vector<Visited> visited_;
};

}  // namespace tw::hypersonic
