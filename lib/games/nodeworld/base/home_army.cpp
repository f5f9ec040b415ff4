// The housing, training and research of a home.

#include "games/nodeworld/base/home.hpp"

namespace tw::nodeworld {

int Home::housing_capacity() const {
    const int levels = sum_of(base_.buildings, [&](const Building& building) {
        return building.kind == BuildingKind::Dwelling ? building.effective_level(now_) : 0;
    });
    return std::min(kMaxUnits, levels * rules_->base.housing_per_level +
                                   rules_->quests.extra_housing(progress_.experience));
}

Army Home::in_training() const {
    Army units;
    for (const TrainingBatch& batch : batches_) {
        units[batch.unit] += batch.count;
    }
    return units;
}

int Home::free_housing() const {
    return std::max(0,
                    housing_capacity() - rules_->housing(army_) - rules_->housing(in_training()));
}

MaybeRefusal Home::check_training(UnitKind unit, int count) const {
    const UnitRules& kind = rules_->units[unit];
    const std::string_view trainer = name_of(kind.trainer());
    const auto can_train = [&](const Building& building) { return building.can_train(kind, now_); };
    if (std::ranges::none_of(base_.buildings, can_train)) {
        return Refusal{"it needs a finished {name} of level {0}", trainer, kind.level}.awaiting(
            trainer);
    }
    const int most = rules_->combat.most_commanders;
    if (unit == UnitKind::Commander && army_[unit] + in_training()[unit] + count > most) {
        return Refusal{"a player has no more than {0} commander", most};
    }
    const int needed = kind.housing * count;
    if (needed > free_housing()) {
        return Refusal{"it needs {0} housing, and only {1} is free", needed, free_housing()}
            .awaiting("housing");
    }
    return {};
}

Seconds Home::training_time(UnitKind unit, const Building& trainer) const {
    const int speed = kPercent + effect(Tech::Drill) +
                      rules_->base.training_percent_per_level * (trainer.effective_level(now_) - 1);
    return std::max<Seconds>(1, rules_->units[unit].seconds * kPercent / speed);
}

void Home::enqueue(UnitKind unit, int count) {
    struct Queue {
        Building* trainer;
        TrainingBatch batch;

        Seconds next_unit_done_at() const { return batch.next_at + batch.count * batch.each; }
    };
    const UnitRules& kind = rules_->units[unit];
    std::vector<Queue> queues;
    for (Building& building : base_.buildings) {
        if (building.can_train(kind, now_)) {
            const Seconds each = training_time(unit, building);
            queues.push_back(
                {&building, {unit, 0, std::max(now_, building.busy_until) + each, each}});
        }
    }
    for (; count > 0; --count) {
        Queue& soonest = *std::ranges::min_element(queues, {}, &Queue::next_unit_done_at);
        soonest.trainer->busy_until = soonest.next_unit_done_at();
        ++soonest.batch.count;
    }
    for (const Queue& queue : queues) {
        if (queue.batch.count > 0) {
            batches_.push_back(queue.batch);
        }
    }
}

MaybeRefusal Home::train(UnitKind unit, int count) {
    if (const auto refusal = check_training(unit, count)) {
        return refusal;
    }
    if (const auto refusal = pay(rules_->units[unit].cost * count)) {
        return refusal;
    }
    enqueue(unit, count);
    return {};
}

MaybeRefusal Home::check_research(Tech tech) const {
    const TechRules& tech_rules = rules_->techs[tech];
    if (ranks_[tech] >= tech_rules.ranks) {
        return Refusal{"{name} has only {0} ranks", name_of(tech), tech_rules.ranks};
    }
    const std::string_view laboratory_name = name_of(laboratory_of(tech));
    const Building* laboratory = base_.find(laboratory_of(tech));
    const int level = tech_rules.level + rules_->base.research_levels_per_rank * ranks_[tech];
    if (laboratory == nullptr || laboratory->effective_level(now_) < level) {
        return Refusal{"it needs a finished {name} of level {0}", laboratory_name, level}.awaiting(
            laboratory_name);
    }
    if (const auto refusal = laboratory->check_idle(now_)) {
        return refusal;
    }
    if (tech_rules.needs && ranks_[*tech_rules.needs] == 0) {
        const std::string_view needed = name_of(*tech_rules.needs);
        return Refusal{"{name} must be researched first", needed}.awaiting(needed);
    }
    return {};
}

MaybeRefusal Home::research(Tech tech) {
    if (const auto refusal = check_research(tech)) {
        return refusal;
    }
    const int rank = ranks_[tech] + 1;
    if (const auto refusal = pay(rules_->research_cost(tech, rank))) {
        return refusal;
    }
    const Seconds ready_at = now_ + rules_->base.research_seconds * squared(rank);
    base_.mutable_building(*base_.find(laboratory_of(tech))).busy_until = ready_at;
    research_jobs_.push_back({tech, ready_at});
    return {};
}

MaybeRefusal Home::check_army(const Army& units) const {
    for (const auto& [name, unit] : kUnits) {
        if (units[unit] > army_[unit]) {
            return Refusal{"it takes {0} of {name}, and only {1} are at home", name, units[unit],
                           army_[unit]}
                .awaiting("training");
        }
    }
    return {};
}

Army Home::house_and_return_rest(Army units) {
    constexpr UnitKind kCommander = UnitKind::Commander;
    Army housed = units;
    const int commanders = army_[kCommander] + in_training()[kCommander];
    housed[kCommander] = std::min(units[kCommander], rules_->combat.most_commanders - commanders);
    housed = rules_->units_that_fit(housed, free_housing());
    army_ += housed;
    return units -= housed;
}

}  // namespace tw::nodeworld
