#include "games/hypersonic/bots/planner.hpp"

#include <cassert>

#include "core/random.hpp"

namespace tw::hypersonic {
namespace {

// Work is counted in candidates. The forecast of a node takes about as long as scoring so many.
constexpr int kWorkOfNode = 8;

// Keeps the memory within bounds, whatever the budget.
constexpr int kWidestBeam = 20'000;

std::uint64_t key_of(const Field& field, Kit kit) {
    constexpr std::uint64_t kMultiplier = 0x9e3779b97f4a7c15U;
    std::uint64_t key = 0;
    const auto mix = [&](std::uint64_t word) { key = (std::rotr(key, 29) ^ word) * kMultiplier; };
    std::ranges::for_each(field.contents.boxes.words(), mix);
    std::ranges::for_each(field.contents.items.words(), mix);
    for (const Bomb& bomb : field.bombs()) {
        mix(((bomb.spot * kMaxSeats + bomb.owner) * kSpots + bomb.range) * kFuse + bomb.timer);
    }
    mix(kit.capacity * kSpots + kit.range);
    return mix_bits(key) | 1U;
}

}  // namespace

void Plan::claim(const State& state, int seat, Claims& claims) const {
    const SpotSet left_by_others = Forecast(state.field).at(kFuse).contents.boxes;
    Field field = state.field;
    int range = state.players[seat].range;
    for (int turn = 0; turn < kMaxPlanTurns + kFuse; ++turn) {
        const auto enter = [&](std::uint8_t& claim) {
            claim = std::min(claim, std::uint8_t(turn));
        };
        const Blast blast = field.coming_blast();
        (field.flames_of(seat, blast) & field.contents.boxes & left_by_others)
            .for_each([&](Spot spot) { enter(claims.boxes[spot]); });
        field.burn(blast);
        const Action action = turn < kMaxPlanTurns ? actions[turn] : Action();
        if (action.drop != 0) {
            field.drop_bomb(action.drop, seat, range);
        }
        if (action.take != 0) {
            field.contents.items.remove(action.take);
            range += state.range_items.contains(action.take) ? 1 : 0;
            enter(claims.items[action.take]);
        }
    }
}

Plan Planner::plan(const State& state, int seat, const RootMoves& moves, const Claims& rivals,
                   BeamLimits limits) {
    assert(limits.turns > 0 && limits.turns <= kMaxPlanTurns);
    evaluator_.set(state, rivals);
    seat_ = seat;
    work_ = 0;
    turn_ = 1;
    const std::size_t width =
        std::clamp(2 * limits.nodes / limits.turns, kMaxRootMoves, kWidestBeam);
    nodes_.resize(std::max(nodes_.size(), width));
    parents_.resize(nodes_.size());
    add_roots(state, moves);

    Plan best;
    const auto merit = [&](const Node& node) { return node.score - bomb_penalty(node, node.age); };
    while (node_count_ > 0) {
        const std::span<const Node> alive(nodes_.data(), node_count_);
        if (turn_ == limits.turns || candidates_.empty()) {
            return std::ranges::max_element(alive, {}, merit)->plan;
        }
        best = std::ranges::max_element(alive, {}, &Node::score)->plan;
        const int share = (limits.nodes - work_ / kWorkOfNode) / (limits.turns - turn_);
        search_next_turn(std::clamp<int>(share, kMaxRootMoves, static_cast<int>(width)));
    }
    return best;
}

void Planner::add_roots(const State& state, const RootMoves& moves) {
    const PlayerState& player = state.players[seat_];
    const Field next = Forecast(state.field).field_at(1);
    node_count_ = 0;
    candidates_.clear();
    for (const auto& [order, score] : moves) {
        Node& node = nodes_[node_count_];
        node.spots = SpotSet::of(order.to);
        node.tried = {};
        node.kit = state.kit_of(seat_);
        node.score = score;
        node.plan = {order};
        Field field = next;
        if (order.bomb) {
            field.drop_bomb(player.spot, seat_, player.range);
            node.plan.actions[0].drop = std::uint8_t(player.spot);
        }
        if (field.contents.items.contains(order.to)) {
            field.contents.items.remove(order.to);
            node.score += evaluator_.item(order.to, 0, node.kit);
            node.kit = evaluator_.with_item(node.kit, order.to);
            node.plan.actions[0].take = std::uint8_t(order.to);
        }
        update_forecast(field, node);
        push_node();
    }
}

// Makes the next turn's nodes from the best candidates.
void Planner::search_next_turn(int nodes) {
    ++turn_;
    std::swap(parents_, nodes_);
    std::swap(beam_, candidates_);
    candidates_.clear();
    node_count_ = 0;
    visited_.assign(std::bit_ceil(2 * std::min<std::size_t>(nodes, beam_.size())), {});
    const int limit = work_ + nodes * kWorkOfNode;
    const auto is_better = [](const Candidate& one, const Candidate& other) {
        return one.priority() > other.priority();
    };
    const auto last = beam_.begin() + std::min<std::ptrdiff_t>(nodes, std::ssize(beam_));
    std::nth_element(beam_.begin(), last, beam_.end(), is_better);
    std::sort(beam_.begin(), last, is_better);
    for (auto next = beam_.begin(); next != last && work_ < limit; ++next) {
        expand(*next);
    }
}

void Planner::expand(const Candidate& candidate) {
    work_ += kWorkOfNode;
    const Node& parent = parents_[candidate.node];
    const auto [drop, take] = candidate.action;
    const Forecast::TurnForecast& current = parent.forecast.at(parent.age);
    Field field = parent.forecast.field_at(parent.age + 1);
    SpotSet spots = take != 0 ? SpotSet::of(take)
                              : current.steps_from(drop != 0 ? SpotSet::of(drop) : parent.spots) -
                                    field.contents.items;
    const Kit kit = take != 0 ? evaluator_.with_item(parent.kit, take) : parent.kit;
    if (drop != 0) {
        field.drop_bomb(drop, seat_, parent.kit.range);
    }
    field.contents.items.remove(take);
    spots = mark_visited(field, kit, spots);
    if (spots.empty()) {
        return;
    }
    Node& node = nodes_[node_count_];
    if (drop == 0 && take == 0) {
        node = parent;
        node.age = std::min(parent.age + 1, kFuse);
        const SpotSet weighed = bombs_in_hand(parent) > 0 ? parent.spots : SpotSet();
        node.tried = current.flames.empty() ? parent.tried | weighed : SpotSet();
    } else {
        node.score = parent.score - parent.score_due[std::min(parent.age + 1, kFuse)] +
                     (take != 0 ? evaluator_.item(take, turn_ - 1, parent.kit) : 0);
        node.tried = {};
        node.kit = kit;
        node.plan = parent.plan;
        node.plan.actions[turn_ - 1] = candidate.action;
        update_forecast(field, node);
    }
    node.spots = spots;
    if (node.forecast.can_survive(spots, node.age)) {
        push_node();
    }
}

SpotSet Planner::mark_visited(const Field& field, Kit kit, SpotSet spots) {
    const std::uint64_t key = key_of(field, kit);
    const std::size_t mask = visited_.size() - 1;
    std::size_t slot = (key >> 1U) & mask;
    while (visited_[slot].key != 0 && visited_[slot].key != key) {
        slot = (slot + 1) & mask;
    }
    Visited& visited = visited_[slot];
    visited.key = key;
    return spots - std::exchange(visited.spots, visited.spots | spots);
}

// Gives the node a new forecast, and adds the boxes that it destroys to the node's score.
void Planner::update_forecast(const Field& field, Node& node) const {
    Forecast& forecast = node.forecast;
    SpotSet won;
    SpotSet lost;
    forecast.compute(field, [&](int owner, SpotSet boxes) {
        won |= owner == seat_ ? boxes : SpotSet();
        lost |= owner == seat_ ? SpotSet() : boxes;
    });
    node.won = won;
    Score due = 0;
    for (int age = kFuse - 1; age >= 0; --age) {
        const SpotSet& flames = forecast.at(age).flames;
        if (const SpotSet destroyed = flames & forecast.at(age).contents.boxes;
            !destroyed.empty()) {
            (destroyed & won).for_each([&](Spot spot) {
                due += evaluator_.box(spot, turn_ + age);
            });
            (destroyed & lost).for_each([&](Spot /*spot*/) {
                due -= evaluator_.rival_box(turn_ + age);
            });
        }
        node.score_due[age] = due;
    }
    node.age = 0;
    node.score += due;
}

// Keeps the node being made, and adds a candidate for each useful action in its next turn.
void Planner::push_node() {
    const auto index = static_cast<std::uint16_t>(node_count_++);
    const Node& node = nodes_[index];
    const Forecast::TurnForecast& current = node.forecast.at(node.age);
    const Score score = node.score - bomb_penalty(node, node.age + 1);
    add_candidates(node, {score, index}, current.steps_from(node.spots));
    if (bombs_in_hand(node) == 0 || current.contents.boxes.empty()) {
        return;
    }
    (node.spots - (node.tried | current.flames | current.contents.bombs)).for_each([&](Spot spot) {
        ++work_;
        if (const Score gain = estimate_drop(node, spot);
            gain != std::numeric_limits<Score>::min()) {
            add_candidates(node, {score + gain, index, {std::uint8_t(spot)}},
                           current.steps_from(SpotSet::of(spot)));
        }
    });
}

// Adds one candidate for each item among the steps, and one for all the other steps.
void Planner::add_candidates(const Node& node, Candidate candidate, SpotSet steps) {
    const SpotSet& items = node.forecast.at(node.age + 1).contents.items;
    if (!(steps - items).empty()) {
        candidates_.push_back(candidate);
    }
    (steps & items).for_each([&](Spot spot) {
        candidates_.push_back({candidate.score + evaluator_.item(spot, turn_, node.kit),
                               candidate.node,
                               {candidate.action.drop, std::uint8_t(spot)}});
    });
}

// Estimates a bomb's score quickly, by assuming that it changes no other bomb's blast.
Score Planner::estimate_drop(const Node& node, Spot spot) const {
    const Forecast& forecast = node.forecast;
    const int explosion = forecast.next_hit(spot, node.age + 1, node.age + kFuse);
    const auto& [contents, flames] = forecast.at(explosion);
    const SpotSet wanted = contents.boxes - node.won;
    if (!arms_of(spot, node.kit.range).meets(wanted)) {
        return std::numeric_limits<Score>::min();
    }
    const int wait = explosion - node.age;
    const SpotSet stolen = wanted - (forecast.at(kFuse).contents.boxes | flames);
    Score gain = 0;
    (blast_of(spot, node.kit.range, contents.obstacles()) & wanted).for_each([&](Spot box) {
        gain += evaluator_.box(box, turn_ + wait) +
                (stolen.contains(box) ? evaluator_.rival_box(turn_ + wait) : 0);
    });
    return gain == 0 ? std::numeric_limits<Score>::min()
                     : gain - wait * evaluator_.bomb_cost(turn_);
}

// Without this penalty, a node that saves its bomb for a better place would drop out of the beam.
Score Planner::bomb_penalty(const Node& node, int age) const {
    int turns = 0;
    node.forecast.for_each_explosion([&](const Bomb& bomb, int explosion) {
        turns += bomb.owner == seat_ ? std::max(0, explosion + 1 - age) : 0;
    });
    return turns * evaluator_.bomb_cost(turn_);
}

int Planner::bombs_in_hand(const Node& node) const {
    return node.kit.capacity - node.forecast.bombs_of(seat_, node.age);
}

}  // namespace tw::hypersonic
