#include "games/hypersonic/bots/tactics.hpp"

namespace tw::hypersonic {

struct Tactics::Stage {
    Scope scope;
    Worth fear;  // Of a sure death by such a plot. A rival is less likely to find a long one.
};

namespace {

constexpr Worth kDeath = 400 * kBox;
constexpr Worth kSureKill = 20 * kBox;

// A trap that the rival can only guess its way out of is worth one part in so many of a kill.
constexpr int kGuessesInAKill = 5;

// For turning all of a rival's replies into blunders, and in proportion for fewer.
constexpr Worth kPressure = kBox / 2;

// To die after the last rival is to win, but that rests on its dying when foreseen.
constexpr Worth kDyingLast = 4 * kBox;

// Each stage takes up to about so many times the nodes of the one before.
constexpr int kStageGrowth = 3;

// How many of a rival's orders would let it live, left alone and when hunted.
struct Replies {
    int sound = 0;
    int certain = 0;
    int possible = 0;

    // `fear` is greater for a quicker kill, which keeps a hunt from going round in circles.
    Worth worth(Worth fear) const {
        if (sound == 0) {
            return 0;
        }
        if (certain == 0) {
            return (kSureKill + fear / 4) / (possible == 0 ? 1 : kGuessesInAKill);
        }
        return kPressure * std::max(0, 2 * sound - certain - possible) / (2 * sound);
    }
};

// What it costs if `order` meets `reply`. Any other players stand still, and bomb if the rival
// does.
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
    const auto merit = [&](int who) { return std::pair(turns_left(who), next.players[who].boxes); };
    const bool dies_last = state.survivors() == 2 && merit(seat) > merit(rival);
    return dies_last ? kDyingLast : kDeath - own * kDeath / (4 * kFuse);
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
    state_ = &state;
    openings_ = &openings;
    seat_ = seat;
    risks_ = {};
    chances_ = {};
    const int used = deepen(nodes);
    for (int index = 0; Opening & opening : openings) {
        opening.worth += chances_[index] - risks_[index];
        state.for_each_rival(seat, [&](int rival) {
            opening.worth -= risk_at_once(state, seat, opening.order, rival);
        });
        ++index;
    }
    return used;
}

int Tactics::deepen(int nodes) {
    static constexpr std::array<Stage, 9> kStages = {{{{1, 1}, 60 * kBox},
                                                      {{2, 2}, 30 * kBox},
                                                      {{3, 3}, 15 * kBox},
                                                      {{4, 2}, 8 * kBox},
                                                      {{6, 1}, 5 * kBox},
                                                      {{4, 4}, 5 * kBox},
                                                      {{6, 2}, 3 * kBox},
                                                      {{6, 3}, 2 * kBox},
                                                      {{7, 4}, kBox}}};
    int used = 0;
    int dearest = 0;
    for (const Stage& stage : kStages) {
        if (used + kStageGrowth * dearest >= nodes) {
            break;
        }
        ambush_.allow(nodes - used);
        state_->for_each_rival(seat_, [&](int rival) {
            for (const bool drops : choices_of(seat_)) {
                defend(rival, drops, stage);
            }
        });
        state_->for_each_rival(seat_, [&](int rival) {
            for (const bool drops : choices_of(seat_)) {
                attack(rival, drops, stage);
            }
        });
        const int cost = nodes - used - ambush_.nodes_left();
        used += cost;
        dearest = std::max(dearest, cost);
    }
    return used;
}

template <typename Visit>
void Tactics::for_each_opening(bool drops, Visit visit) {
    for (int index = 0; index < openings_->size(); ++index) {
        if (const Order order = (*openings_)[index].order; order.bomb == drops) {
            visit(index, order.to);
        }
    }
}

// An item shields from a blast only until somebody takes it, so those nearby are also thought away.
void Tactics::defend(int rival, bool drops, const Stage& stage) {
    const Ground& ground = state_->field.ground;
    const Tiles near_rival = ground.steps_from(steps_of(rival));
    const Tiles nearby = ground.steps_from(near_rival | ground.steps_from(steps_of(seat_)));
    for (const bool rival_drops : choices_of(rival)) {
        Field field = next_field(drops, rival, rival_drops);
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
    (steps_of(hunter.seat) & ambush_.havens()).for_each([&](Spot step) {
        refuge &= ambush_.refuge(step);
    });
    for_each_opening(drops, [&](int index, Spot step) {
        if (!refuge.certain.contains(step)) {
            const Worth risk = refuge.possible.contains(step) ? stage.fear / 2 : stage.fear;
            risks_[index] = std::max(risks_[index], risk);
        }
    });
}

// Counts the rival's replies that live through the bombs as they are, and through the hunt too.
void Tactics::attack(int rival, bool drops, const Stage& stage) {
    std::array<Replies, kMostOpenings> replies{};
    const Tiles steps = steps_of(rival);
    for (const bool rival_drops : choices_of(rival)) {
        const Forecast unharmed(next_field(false, rival, rival_drops));
        int sound = 0;
        steps.for_each([&](Spot step) { sound += int{unharmed.spares(Tiles::of(step))}; });
        ambush_.prepare(next_field(drops, rival, rival_drops), hunter_of(seat_), steps,
                        stage.scope);
        const Tiles& havens = ambush_.havens();
        for_each_opening(drops, [&](int index, Spot step) {
            const Refuge refuge = havens.contains(step) ? ambush_.refuge(step) : Refuge();
            replies[index].sound += sound;
            replies[index].certain += (steps & havens & refuge.certain).count();
            replies[index].possible += (steps & havens & refuge.possible).count();
        });
    }
    // A kill that would be just as sure a turn later must not be put off for ever.
    const Worth urgency = stage.fear + (drops ? stage.fear / 4 : 0);
    for_each_opening(drops, [&](int index, Spot /*step*/) {
        chances_[index] = std::max(chances_[index], replies[index].worth(urgency));
    });
}

std::span<const bool> Tactics::choices_of(int seat) const {
    static constexpr std::array kDropsOrNot = {false, true};
    return std::span(kDropsOrNot).first(state_->can_drop(seat) ? 2 : 1);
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
