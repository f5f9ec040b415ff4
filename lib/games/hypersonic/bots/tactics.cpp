#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {

struct Tactics::Stage {
    Scope scope;
    Worth fear;  // Of a sure death by such a plot. A rival is less likely to find a long one.
};

namespace {

constexpr Worth kDeath = 400 * kBox;

// Each stage takes up to about so many times the nodes of the one before.
constexpr int kStageGrowth = 3;

// How likely it is that a player who gave `order` has lost, from 0 to kDeath.
Worth doom_after(const State& state, int seat, Order order, int rival, Order reply) {
    BySeat<Order> orders;
    for (int other = 0; other < state.seats; ++other) {
        orders[other] = {state.players[other].spot, reply.bomb};
    }
    orders[seat] = order;
    orders[rival] = reply;
    State next = state;
    next.play(orders);
    const auto turns_left = [&](int who) {
        const Player& player = next.players[who];
        return player.alive() ? lifespan(next.field, Tiles::of(player.spot)) : -1;
    };
    const int own = turns_left(seat);
    if (own == kFuse) {
        return 0;
    }
    const bool outlasts = state.survivors() == 2 &&
                          std::pair(own, next.players[seat].boxes) >
                              std::pair(turns_left(rival), next.players[rival].boxes + 2);
    return outlasts ? kDeath / 100 : kDeath - own * kDeath / (4 * kFuse);
}

// By the real rules, against every order of one rival. Half is for the worst, half for the mean.
Worth risk_at_once(const State& state, int seat, Order order, int rival) {
    const Openings replies(state, rival);
    Worth worst = 0;
    Worth sum = 0;
    for (const Opening& reply : replies) {
        const Worth doom = doom_after(state, seat, order, rival, reply.order);
        worst = std::max(worst, doom);
        sum += doom;
    }
    return (worst + sum / replies.size()) / 2;
}

}  // namespace

int Tactics::rate(const State& state, int seat, Openings& openings, int nodes) {
    static constexpr std::array<Stage, 9> kStages = {{{{1, 1}, 60 * kBox},
                                                      {{2, 2}, 30 * kBox},
                                                      {{3, 3}, 15 * kBox},
                                                      {{4, 2}, 8 * kBox},
                                                      {{6, 1}, 5 * kBox},
                                                      {{4, 4}, 5 * kBox},
                                                      {{6, 2}, 3 * kBox},
                                                      {{6, 3}, 2 * kBox},
                                                      {{7, 4}, kBox}}};
    state_ = &state;
    openings_ = &openings;
    seat_ = seat;
    verdicts_ = {};
    const auto for_each_rival = [&](auto visit) {
        for (int rival = 0; rival < state.seats; ++rival) {
            if (rival != seat && state.players[rival].alive()) {
                visit(rival);
            }
        }
    };
    for_each_rival([&](int rival) {
        for (Opening& opening : openings) {
            opening.worth -= risk_at_once(state, seat, opening.order, rival);
        }
    });
    int used = 0;
    int dearest = 0;
    for (const Stage& stage : kStages) {
        if (used + kStageGrowth * dearest >= nodes) {
            break;
        }
        for_each_rival([&](int rival) {
            for (int drops = 0; drops <= int{state.can_drop(seat)}; ++drops) {
                defend(rival, drops != 0, stage);
                attack(rival, drops != 0, stage);
            }
        });
        const int cost = ambush_.take_nodes();
        used += cost;
        dearest = std::max(dearest, cost);
    }
    for (const Verdict* verdict = verdicts_.data(); Opening& opening : openings) {
        opening.worth += verdict->chance - verdict->risk / 100 * T.caution;
        ++verdict;
    }
    return used;
}

template <typename Visit>
void Tactics::for_each_opening(bool drops, Visit visit) {
    for (int index = 0; index < openings_->size(); ++index) {
        if (const Order order = (*openings_)[index].order; order.bomb == drops) {
            visit(order.to, verdicts_[index]);
        }
    }
}

// An item shields from a blast only until somebody takes it, so those nearby are also thought away.
void Tactics::defend(int rival, bool drops, const Stage& stage) {
    const Ground& ground = state_->field.ground;
    const Tiles near_rival = ground.steps_from(steps_of(rival));
    const Tiles nearby = ground.steps_from(near_rival | ground.steps_from(steps_of(seat_)));
    for (int rival_drops = 0; rival_drops <= int{state_->can_drop(rival)}; ++rival_drops) {
        Field field = next_field(drops, rival, rival_drops != 0);
        Hunter hunter = hunter_of(rival);
        defend_on(field, hunter, drops, stage);
        if (field.ground.items.meets(nearby)) {
            const Tiles gains = field.ground.items & near_rival;
            hunter.kit.range += gains.meets(state_->range_prizes) ? 1 : 0;
            hunter.kit.capacity += (gains - state_->range_prizes).empty() ? 0 : 1;
            field.ground.items -= nearby;
            defend_on(field, hunter, drops, {stage.scope, stage.fear / 2});
        }
    }
}

void Tactics::defend_on(const Field& field, Hunter hunter, bool drops, const Stage& stage) {
    ambush_.prepare(field, hunter, steps_of(seat_), stage.scope);
    Refuge refuge{ambush_.havens(), ambush_.havens()};
    (steps_of(hunter.seat) & ambush_.havens()).for_each([&](Spot step) { refuge &= ambush_.refuge(step); });
    for_each_opening(drops, [&](Spot step, Verdict& verdict) {
        if (!refuge.certain.contains(step)) {
            verdict.risk = std::max(verdict.risk, stage.fear / (refuge.possible.contains(step) ? 2 : 1));
        }
    });
}

// Counts the rival's replies that live through the bombs as they are, but not through the hunt.
void Tactics::attack(int rival, bool drops, const Stage& stage) {
    std::array<int, kMostOpenings> escapes{};
    std::array<int, kMostOpenings> hopes{};
    int replies = 0;
    const Tiles steps = steps_of(rival);
    for (int rival_drops = 0; rival_drops <= int{state_->can_drop(rival)}; ++rival_drops) {
        replies += (steps & Havens(Forecast(next_field(false, rival, rival_drops != 0))).at(0)).count();
        ambush_.prepare(next_field(drops, rival, rival_drops != 0), hunter_of(seat_), steps, stage.scope);
        for_each_opening(drops, [&](Spot step, Verdict& verdict) {
            const Refuge refuge = ambush_.havens().contains(step) ? ambush_.refuge(step) : Refuge();
            escapes[&verdict - verdicts_.data()] += (steps & ambush_.havens() & refuge.certain).count();
            hopes[&verdict - verdicts_.data()] += (steps & ambush_.havens() & refuge.possible).count();
        });
    }
    for_each_opening(drops, [&](Spot /*step*/, Verdict& verdict) {
        const auto index = &verdict - verdicts_.data();
        if (replies == 0) return;
        const Worth chance = hopes[index] == 0 ? 20 * kBox + stage.fear / 4
                             : escapes[index] == 0 ? 4 * kBox + stage.fear / 16
                             : T.pressure * (kBox / 100) * std::max(0, 2 * replies - escapes[index] - hopes[index]) / (2 * replies);
        verdict.chance = std::max(verdict.chance, chance);
    });
}

Field Tactics::next_field(bool drops, int rival, bool rival_drops) const {
    Field field = state_->field;
    field.burn(field.coming_blast());
    for (const auto& [seat, does] : {std::pair(seat_, drops), {rival, rival_drops}}) {
        if (const Player& player = state_->players[seat]; does) {
            field.add_fresh(player.spot, seat, player.range);
        }
    }
    return field;
}

Tiles Tactics::steps_of(int seat) const {
    return state_->field.ground.steps_from(Tiles::of(state_->players[seat].spot));
}

Hunter Tactics::hunter_of(int seat) const {
    return {seat, {state_->capacity(seat), state_->players[seat].range}};
}

}  // namespace tw::hypersonic
