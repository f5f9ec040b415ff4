#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {
namespace {

struct Iteration {
    TrapDepth depth;
    Score death_cost;  // What a trap of this depth costs. A rival rarely finds a deep one.
};

constexpr Score kDeath = 400 * kBoxScore;
constexpr Score kSureKill = 20 * kBoxScore;

// A trap that the rival can only guess its way out of is worth one part in so many of a kill.
constexpr int kGuessesInAKill = 5;

// The score for making all of a rival's replies unsafe, and in proportion for fewer.
constexpr Score kPressure = kBoxScore / 2;

// To die after the last rival is to win, but that rests on its dying when foreseen.
constexpr Score kDyingLast = 4 * kBoxScore;

// Each iteration takes up to about so many times the nodes of the one before.
constexpr int kIterationGrowth = 3;

// How many of a rival's orders would let it live, left alone and when hunted.
struct Replies {
    int unhunted = 0;
    int certain = 0;
    int possible = 0;

    // `death_cost` is greater for a quicker kill, which keeps a hunt from going round in circles.
    Score score(Score death_cost) const {
        if (unhunted == 0) {
            return 0;
        }
        if (certain == 0) {
            return (kSureKill + death_cost / 4) / (possible == 0 ? 1 : kGuessesInAKill);
        }
        return kPressure * std::max(0, 2 * unhunted - certain - possible) / (2 * unhunted);
    }
};

// Returns the loss if `order` meets `reply`. Other players stand still, and bomb if the rival does.
Score loss_after(const State& state, int seat, Order order, int rival, Order reply) {
    BySeat<Order> orders;
    for (int other = 0; other < state.seats; ++other) {
        orders[other] = {state.players[other].spot, reply.bomb};
    }
    orders[seat] = order;
    orders[rival] = reply;
    State next = state;
    next.play(orders);
    const auto turns_left = [&](int who) {
        const PlayerState& player = next.players[who];
        return player.alive() ? survival_turns(next.field, SpotSet::of(player.spot)) : -1;
    };
    const int own = turns_left(seat);
    if (own == kFuse) {
        return 0;
    }
    const auto merit = [&](int who) { return std::pair(turns_left(who), next.players[who].boxes); };
    const bool dies_last = state.survivors() == 2 && merit(seat) > merit(rival);
    return dies_last ? kDyingLast : kDeath - own * kDeath / (4 * kFuse);
}

// Plays the order against every reply of one rival, and averages the worst and the mean loss.
Score immediate_risk(const State& state, int seat, Order order, int rival) {
    const RootMoves replies(state, rival);
    Score worst = 0;
    Score sum = 0;
    for (const RootMove& reply : replies) {
        const Score loss = loss_after(state, seat, order, rival, reply.order);
        worst = std::max(worst, loss);
        sum += loss;
    }
    return (worst + sum / replies.size()) / 2;
}

class Tactics {
public:
    Tactics(const State& state, int seat, RootMoves& moves, TrapSearch& traps)
        : state_(state), seat_(seat), moves_(moves), traps_(traps) {}

    int rate(int nodes) {
        const int used = deepen(nodes);
        for (int index = 0; RootMove & move : moves_) {
            move.score += gains_[index] - risks_[index];
            state_.for_each_rival(seat_, [&](int rival) {
                move.score -= immediate_risk(state_, seat_, move.order, rival);
            });
            ++index;
        }
        return used;
    }

private:
    int deepen(int nodes) {
        static constexpr std::array<Iteration, 9> kIterations = {{{{1, 1}, 60 * kBoxScore},
                                                                  {{2, 2}, 30 * kBoxScore},
                                                                  {{3, 3}, 15 * kBoxScore},
                                                                  {{4, 2}, 8 * kBoxScore},
                                                                  {{6, 1}, 5 * kBoxScore},
                                                                  {{4, 4}, 5 * kBoxScore},
                                                                  {{6, 2}, 3 * kBoxScore},
                                                                  {{6, 3}, 2 * kBoxScore},
                                                                  {{7, 4}, kBoxScore}}};
        int used = 0;
        int highest_cost = 0;
        for (const Iteration& iteration : kIterations) {
            if (used + kIterationGrowth * highest_cost >= nodes) {
                break;
            }
            traps_.set_node_budget(nodes - used);
            state_.for_each_rival(seat_, [&](int rival) {
                for (const bool drops : drop_choices(seat_)) {
                    defend(rival, drops, iteration);
                }
            });
            state_.for_each_rival(seat_, [&](int rival) {
                for (const bool drops : drop_choices(seat_)) {
                    attack(rival, drops, iteration);
                }
            });
            const int cost = nodes - used - traps_.nodes_left();
            used += cost;
            highest_cost = std::max(highest_cost, cost);
        }
        return used;
    }

    // An item stops a blast only until somebody takes it, so the search is repeated without near
    // ones.
    void defend(int rival, bool drops, const Iteration& iteration) {
        const Contents& contents = state_.field.contents;
        const SpotSet near_rival = contents.steps_from(state_.steps_of(rival));
        const SpotSet nearby =
            contents.steps_from(near_rival | contents.steps_from(state_.steps_of(seat_)));
        for (const bool rival_drops : drop_choices(rival)) {
            Field field = next_field(drops, rival, rival_drops);
            Hunter hunter{rival, state_.kit_of(rival)};
            defend_on(field, hunter, drops, iteration);
            if (field.contents.items.meets(nearby)) {
                const SpotSet pickups = field.contents.items & near_rival;
                hunter.kit.range += pickups.meets(state_.range_items) ? 1 : 0;
                hunter.kit.capacity += (pickups - state_.range_items).empty() ? 0 : 1;
                field.contents.items -= nearby;
                defend_on(field, hunter, drops, {iteration.depth, iteration.death_cost / 2});
            }
        }
    }

    void defend_on(const Field& field, Hunter hunter, bool drops, const Iteration& iteration) {
        traps_.prepare(field, hunter, state_.steps_of(seat_), iteration.depth);
        Escapes escapes{traps_.survivable(), traps_.survivable()};
        (state_.steps_of(hunter.seat) & traps_.survivable()).for_each([&](Spot step) {
            escapes &= traps_.escapes(step);
        });
        for_each_move(drops, [&](int index, Spot step) {
            if (!escapes.certain.contains(step)) {
                const Score risk = escapes.possible.contains(step) ? iteration.death_cost / 2
                                                                   : iteration.death_cost;
                risks_[index] = std::max(risks_[index], risk);
            }
        });
    }

    // Counts the rival's replies that live through the bombs as they are, and through the hunt too.
    void attack(int rival, bool drops, const Iteration& iteration) {
        std::array<Replies, kMaxRootMoves> replies{};
        const SpotSet steps = state_.steps_of(rival);
        for (const bool rival_drops : drop_choices(rival)) {
            const Forecast unharmed(next_field(false, rival, rival_drops));
            int unhunted = 0;
            steps.for_each(
                [&](Spot step) { unhunted += int{unharmed.can_survive(SpotSet::of(step))}; });
            traps_.prepare(next_field(drops, rival, rival_drops), {seat_, state_.kit_of(seat_)},
                           steps, iteration.depth);
            const SpotSet& survivable = traps_.survivable();
            for_each_move(drops, [&](int index, Spot step) {
                const Escapes escapes =
                    survivable.contains(step) ? traps_.escapes(step) : Escapes();
                replies[index].unhunted += unhunted;
                replies[index].certain += (steps & survivable & escapes.certain).count();
                replies[index].possible += (steps & survivable & escapes.possible).count();
            });
        }
        // A kill that would be just as sure a turn later must not be put off for ever.
        const Score urgency = iteration.death_cost + (drops ? iteration.death_cost / 4 : 0);
        for_each_move(drops, [&](int index, Spot /*step*/) {
            gains_[index] = std::max(gains_[index], replies[index].score(urgency));
        });
    }

    std::span<const bool> drop_choices(int seat) const {
        static constexpr std::array kDropsOrNot = {false, true};
        return std::span(kDropsOrNot).first(state_.can_drop(seat) ? 2 : 1);
    }

    Field next_field(bool drops, int rival, bool rival_drops) const {
        Field field = state_.field;
        field.burn(field.coming_blast());
        for (const auto& [seat, does] : {std::pair(seat_, drops), {rival, rival_drops}}) {
            if (const PlayerState& player = state_.players[seat]; does) {
                field.drop_bomb(player.spot, seat, player.range);
            }
        }
        return field;
    }

    template <typename Visit>
    void for_each_move(bool drops, Visit visit) {
        for (int index = 0; index < moves_.size(); ++index) {
            if (const Order order = moves_[index].order; order.bomb == drops) {
                visit(index, order.to);
            }
        }
    }

    const State& state_;
    int seat_;
    RootMoves& moves_;
    TrapSearch& traps_;

    // The worst loss and the best gain that have been found for each root move.
    std::array<Score, kMaxRootMoves> risks_{};
    std::array<Score, kMaxRootMoves> gains_{};
};

}  // namespace

int rate_tactics(const State& state, int seat, RootMoves& moves, int nodes, TrapSearch& traps) {
    return Tactics(state, seat, moves, traps).rate(nodes);
}

}  // namespace tw::hypersonic
