#include "sim/vector_env.hpp"

#include <algorithm>

namespace tw {
namespace {

float final_reward(const ArrayPlay& arrays, int seat, int seats) {
    if (arrays.rank(seat) > 1) {
        return -1;
    }
    const auto is_level_rival = [&](int other) {
        return arrays.team(other) != arrays.team(seat) && arrays.rank(other) == 1;
    };
    return std::ranges::any_of(std::views::iota(0, seats), is_level_rival) ? 0 : 1;
}

}  // namespace

ArrayPlay& arrays_of(Match& match, const Game& game) {
    ArrayPlay* const arrays = match.arrays();
    if (arrays == nullptr) {
        fail("{} has no planes or numbered actions", game.facts().name);
    }
    return *arrays;
}

void check_action(const ArrayShape& shape, std::int64_t action) {
    if (action < 0 || action >= shape.actions) {
        fail("there is no action {}: the actions are 0 to {}", action, shape.actions - 1);
    }
}

VectorEnv::VectorEnv(const Game& game, const Settings& user_rules, const Fixture& fixture,
                     int count, int threads)
    : built_in_map_(fixture.map.given ? "" : game.map_named(fixture.map.name)),
      pool_(std::min(threads, count)) {
    Session first(game, user_rules, fixture);
    shape_ = arrays_of(first.match(), game).shape();
    for (int seat = 0; seat < std::ssize(fixture.seats); ++seat) {
        if (fixture.seats[seat]->kind == BotKind::Outside) {
            agent_seats_.push_back(seat);
        }
    }
    if (agent_seats_.empty()) {
        fail("every seat has a built-in bot; leave one to the learner");
    }
    for (int index = 0; index < count; ++index) {
        std::unique_ptr<Match> match = first.match().clone();
        ArrayPlay* const arrays = match->arrays();
        slots_.push_back({std::move(match), arrays, fixture.seed + index});
    }
}

void VectorEnv::reset(std::optional<Seed> seed, const StepArrays& out) {
    const std::scoped_lock lock(mutex_);
    check_sizes(out);
    pool_.for_each(slots_.size(), [&](std::size_t index) {
        Slot& slot = slots_[index];
        slot.next_seed = seed ? *seed + static_cast<Seed>(index) : slot.next_seed;
        restart(slot);
        write(index, out);
    });
    has_started_ = true;
}

void VectorEnv::step(std::span<const std::int64_t> actions, const StepArrays& out) {
    const std::scoped_lock lock(mutex_);
    if (!has_started_) {
        fail("call reset before the first step");
    }
    check_sizes(out);
    check_actions(actions);
    pool_.for_each(slots_.size(), [&](std::size_t index) {
        Slot& slot = slots_[index];
        if (slot.match->finished()) {
            restart(slot);
        } else {
            play_turn(slot, actions.subspan(index * agent_seats_.size(), agent_seats_.size()));
        }
        write(index, out);
    });
}

void VectorEnv::check_sizes(const StepArrays& out) const {
    const std::size_t rows = agent_count();
    if (out.planes.size() != rows * shape_.observation_size() ||
        out.masks.size() != rows * shape_.actions || out.rewards.size() != rows ||
        out.ended.size() != rows || out.scores.size() != rows) {
        fail("the arrays do not have one row for each of the {} agents", rows);
    }
}

void VectorEnv::check_actions(std::span<const std::int64_t> actions) const {
    if (actions.size() != agent_count()) {
        fail("expected {} actions, one for each agent, found {}", agent_count(), actions.size());
    }
    const auto wrong = std::ranges::find_if(
        actions, [this](std::int64_t action) { return action < 0 || action >= shape_.actions; });
    if (wrong != actions.end()) {
        at_place(fmt::format("actions[{}]", wrong - actions.begin()),
                 [&] { check_action(shape_, *wrong); });
    }
}

void VectorEnv::restart(Slot& slot) const {
    slot.arrays->reset(slot.next_seed, built_in_map_);
    slot.next_seed += std::ssize(slots_);
}

void VectorEnv::play_turn(Slot& slot, std::span<const std::int64_t> actions) const {
    Match& match = *slot.match;
    for (std::size_t agent = 0; agent < actions.size(); ++agent) {
        slot.arrays->choose(agent_seats_[agent], static_cast<int>(actions[agent]));
    }
    const auto is_awaited = [&](int seat) { return match.awaits(seat); };
    do {
        advance_turn(match);
    } while (!match.finished() && std::ranges::none_of(agent_seats_, is_awaited));
}

void VectorEnv::write(std::size_t index, const StepArrays& out) const {
    const Match& match = *slots_[index].match;
    const ArrayPlay& arrays = *slots_[index].arrays;
    const bool ended = match.finished();
    const std::size_t size = shape_.observation_size();
    std::size_t row = index * agent_seats_.size();
    arrays.write_planes(agent_seats_, out.planes.subspan(row * size, agent_seats_.size() * size));
    for (const int seat : agent_seats_) {
        arrays.write_mask(seat, out.masks.subspan(row * shape_.actions, shape_.actions));
        out.rewards[row] = ended ? final_reward(arrays, seat, match.seat_count()) : 0;
        out.ended[row] = ended ? 1 : 0;
        out.scores[row] = match.score(seat);
        ++row;
    }
}

}  // namespace tw
