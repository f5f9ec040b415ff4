// The housing, training and research of a homestead.

#include "games/nodeworld/base/homestead.hpp"

namespace tw::nodeworld {

int Homestead::housing() const {
    int levels = 0;
    for (const Building& building : base_.buildings) {
        levels += building.kind == BuildingKind::Dwelling ? building.standing_level(now_) : 0;
    }
    return std::min(kMostUnits, levels * rules_->base.housing_per_level +
                                    rules_->quests.extra_housing(career_.experience));
}

Army Homestead::in_training() const {
    Army units;
    for (const Batch& batch : batches_) {
        units[batch.unit] += batch.count;
    }
    return units;
}

int Homestead::free_housing() const {
    return std::max(0, housing() - rules_->housing(army_) - rules_->housing(in_training()));
}

Verdict Homestead::check_training(UnitKind unit, int count) const {
    const UnitRules& kind = rules_->units[unit];
    const std::string_view trainer = name_of(kind.trainer());
    const auto can_train = [&](const Building& building) { return building.can_train(kind, now_); };
    if (std::ranges::none_of(base_.buildings, can_train)) {
        return Refusal{"it needs a finished {name} of level {0}", trainer, kind.level}.until(
            trainer);
    }
    const int most = rules_->combat.most_commanders;
    if (unit == UnitKind::Commander && army_[unit] + in_training()[unit] + count > most) {
        return Refusal{"a player has no more than {0} commander", {}, most};
    }
    const int needed = kind.housing * count;
    if (needed > free_housing()) {
        return Refusal{"it needs {0} housing, and only {1} is free", {}, needed, free_housing()}
            .until("housing");
    }
    return {};
}

Seconds Homestead::training_time(UnitKind unit, const Building& trainer) const {
    const int speed = kPercent + effect(Tech::Drill) +
                      rules_->base.training_percent_per_level * (trainer.standing_level(now_) - 1);
    return std::max<Seconds>(1, rules_->units[unit].seconds * kPercent / speed);
}

void Homestead::enqueue(UnitKind unit, int count) {
    struct Queue {
        Building* trainer;
        Batch batch;

        Seconds next_free() const { return batch.next_at + batch.count * batch.each; }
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
        Queue& soonest = *std::ranges::min_element(queues, {}, &Queue::next_free);
        soonest.trainer->busy_until = soonest.next_free();
        ++soonest.batch.count;
    }
    for (const Queue& queue : queues) {
        if (queue.batch.count > 0) {
            batches_.push_back(queue.batch);
        }
    }
}

Verdict Homestead::train(UnitKind unit, int count) {
    if (const Verdict refusal = check_training(unit, count)) {
        return refusal;
    }
    if (const Verdict refusal = pay(rules_->units[unit].cost * count)) {
        return refusal;
    }
    enqueue(unit, count);
    return {};
}

Verdict Homestead::check_research(Tech tech) const {
    const TechRules& subject = rules_->techs[tech];
    if (ranks_[tech] >= subject.ranks) {
        return Refusal{"{name} has only {0} ranks", name_of(tech), subject.ranks};
    }
    const std::string_view place = name_of(laboratory_of(tech));
    const Building* laboratory = base_.find(laboratory_of(tech));
    const int level = subject.level + rules_->base.research_levels_per_rank * ranks_[tech];
    if (laboratory == nullptr || laboratory->standing_level(now_) < level) {
        return Refusal{"it needs a finished {name} of level {0}", place, level}.until(place);
    }
    if (laboratory->busy_until > now_) {
        return Refusal{"the {name} is at work for another {time}", place,
                       laboratory->busy_until - now_}
            .until(place);
    }
    if (subject.needs && ranks_[*subject.needs] == 0) {
        const std::string_view needed = name_of(*subject.needs);
        return Refusal{"{name} must be researched first", needed}.until(needed);
    }
    return {};
}

Verdict Homestead::research(Tech tech) {
    if (const Verdict refusal = check_research(tech)) {
        return refusal;
    }
    const int rank = ranks_[tech] + 1;
    if (const Verdict refusal = pay(rules_->research_cost(tech, rank))) {
        return refusal;
    }
    const Seconds ready_at = now_ + rules_->base.research_seconds * squared(rank);
    own(*base_.find(laboratory_of(tech))).busy_until = ready_at;
    studies_.push_back({tech, ready_at});
    return {};
}

Verdict Homestead::check_army(const Army& units) const {
    for (const auto& [name, unit] : kUnits) {
        if (units[unit] > army_[unit]) {
            return Refusal{"it takes {0} of {name}, and only {1} are at home", name, units[unit],
                           army_[unit]}
                .until("training");
        }
    }
    return {};
}

Army Homestead::take_in(Army units) {
    constexpr UnitKind kCommander = UnitKind::Commander;
    Army welcome = units;
    const int commanders = army_[kCommander] + in_training()[kCommander];
    welcome[kCommander] = std::min(units[kCommander], rules_->combat.most_commanders - commanders);
    welcome = rules_->fitting(welcome, free_housing());
    army_ += welcome;
    return units -= welcome;
}

}  // namespace tw::nodeworld
