// The clock, the resources and the buildings of a home.

#include "games/nodeworld/base/home.hpp"

#include <cassert>

#include "games/nodeworld/base/archiving.hpp"

namespace tw::nodeworld {

Home::Home(const Rules& rules)
    : rules_(&rules), base_{.side = rules.base.side_at(1)}, stock_(rules.base.start) {}

Seconds Home::build_time(BuildingKind kind, int level) const {
    const Seconds full = rules_->build_time(kind, level);
    return std::max<Seconds>(1, full * (kPercent - effect(Tech::Engineering)) / kPercent);
}

Seconds Home::next_completion() const {
    Seconds next = grows_at_;
    for (const Building& building : base_.buildings) {
        next = building.ready_at > now_ ? std::min(next, building.ready_at) : next;
    }
    for (const TrainingBatch& batch : batches_) {
        next = std::min(next, batch.next_at);
    }
    for (const ResearchJob& job : research_jobs_) {
        next = std::min(next, job.ready_at);
    }
    return next;
}

Seconds Home::next_harvest() const {
    Seconds next = kNever;
    for (const Building& building : base_.buildings) {
        if (rules_->buildings[building.kind].produces) {
            next = std::min(next, building.harvested_at + rules_->base.harvest_seconds);
        }
    }
    return next;
}

Resources Home::output_of(const Building& building) const {
    return percent_of(rules_->output(building.kind, building.level),
                      kPercent + effect(Tech::Yield));
}

Resources Home::output() const {
    Resources sum;
    for (const Building& building : base_.buildings) {
        if (rules_->buildings[building.kind].produces) {
            sum += output_of(building);
        }
    }
    return sum;
}

void Home::advance_to(Seconds time) {
    assert(time >= now_);
    now_ = time;
    if (grows_at_ <= now_) {
        grows_at_ = kNever;
        base_.side = rules_->base.side_at(++level_);
    }
    for (TrainingBatch& batch : batches_) {
        if (batch.next_at <= now_) {
            const Seconds done =
                std::min<Seconds>(batch.count, 1 + (now_ - batch.next_at) / batch.each);
            army_[batch.unit] += static_cast<int>(done);
            batch.count -= static_cast<int>(done);
            batch.next_at += done * batch.each;
        }
    }
    std::erase_if(batches_, [](const TrainingBatch& batch) { return batch.count == 0; });
    for (const ResearchJob& job : research_jobs_) {
        ranks_[job.tech] += job.ready_at <= now_ ? 1 : 0;
    }
    std::erase_if(research_jobs_, [&](const ResearchJob& job) { return job.ready_at <= now_; });
}

Resources Home::harvest() {
    const Seconds interval = rules_->base.harvest_seconds;
    Resources gained;
    for (Building& building : base_.buildings) {
        if (!rules_->buildings[building.kind].produces || now_ - building.harvested_at < interval) {
            continue;
        }
        const Seconds intervals = (now_ - building.harvested_at) / interval;
        building.harvested_at += intervals * interval;
        const Resources made = output_of(building) * intervals;
        const Resources kept = percent_of(rules_->storage(building.kind, building.level),
                                          kPercent + effect(Tech::Silos));
        for (const auto& [name, resource] : kResources) {
            gained[resource] += std::min(made[resource], kept[resource]);
        }
    }
    receive(gained, IncomeSource::Harvest);
    return gained;
}

MaybeRefusal Home::check_limit(BuildingKind kind) const {
    const int count = base_.count(kind);
    if (is_unique(kind) && count > 0) {
        return Refusal{"a base has only one {name}", name_of(kind)};
    }
    const int capital = capital_level();
    if (rules_->base.limits && count >= rules_->limit(kind, capital)) {
        return Refusal{"a capital of level {0} allows no more than {1} of {name}", name_of(kind),
                       capital, rules_->limit(kind, capital)}
            .awaiting("capital");
    }
    return {};
}

MaybeRefusal Home::build(BuildingKind kind, const Rect& footprint) {
    if (const auto refusal = base_.check_footprint(footprint)) {
        return refusal;
    }
    if (const auto refusal = check_limit(kind)) {
        return refusal;
    }
    if (const auto refusal = pay(rules_->cost(kind, 1))) {
        return refusal;
    }
    const Seconds ready_at = now_ + build_time(kind, 1);
    base_.buildings.push_back(
        {.kind = kind, .footprint = footprint, .ready_at = ready_at, .harvested_at = ready_at});
    return {};
}

MaybeRefusal Home::upgrade(const Building& building) {
    if (const auto refusal = base_.check_upgrade(building, rules_->base.top_building_level, now_)) {
        return refusal;
    }
    if (const auto refusal = pay(rules_->cost(building.kind, building.level + 1))) {
        return refusal;
    }
    Building& raised = base_.mutable_building(building);
    raised.ready_at = now_ + build_time(raised.kind, ++raised.level);
    raised.harvested_at = now_;
    return {};
}

MaybeRefusal Home::scrap(const Building& building) {
    if (const auto refusal = building.check_idle(now_)) {
        return refusal;
    }
    const auto needs_capital = [&](const Building& other) {
        return &other != &building && other.level > 1;
    };
    if (rules_->base.limits && building.kind == BuildingKind::Capital &&
        std::ranges::any_of(base_.buildings, needs_capital)) {
        return Refusal{"other buildings would outrank a new capital; scrap them first"};
    }
    const int percent = building.ready_at > now_ ? rules_->base.unfinished_scrap_percent
                                                 : rules_->base.scrap_percent;
    receive(percent_of(rules_->cost(building.kind, building.level), percent), IncomeSource::Scrap);
    base_.buildings.erase(base_.buildings.begin() + base_.index_of(building));
    return {};
}

MaybeRefusal Home::check_expansion() const {
    const int next = level_ + (grows_at_ == kNever ? 1 : 2);
    if (next > rules_->base.top_level) {
        return Refusal{"a base grows no further than level {0}", rules_->base.top_level};
    }
    if (grows_at_ != kNever) {
        return Refusal{"the base is growing for another {time}", grows_at_ - now_}.awaiting("room");
    }
    const int needed = rules_->base.capital_needed(next);
    if (capital_level() < needed) {
        return Refusal{"a base of level {0} needs a capital of level {1}", next, needed}.awaiting(
            "capital");
    }
    return {};
}

MaybeRefusal Home::expand() {
    if (const auto refusal = check_expansion()) {
        return refusal;
    }
    if (const auto refusal = pay(rules_->expansion_cost(level_ + 1))) {
        return refusal;
    }
    grows_at_ = now_ + rules_->base.seconds * squared(level_);
    return {};
}

MaybeRefusal Home::pay(const Resources& price) {
    for (const auto& [name, resource] : kResources) {
        if (price[resource] > stock_[resource]) {
            return Refusal{"it costs {0} {name}, and there is only {1}", name, price[resource],
                           stock_[resource]}
                .awaiting(name);
        }
    }
    stock_ -= price;
    spending_ += price;
    return {};
}

void Home::receive(const Resources& resources, IncomeSource source) {
    stock_ += resources;
    income_[source] += resources;
}

void Home::archive(Archive& archive) {
    constexpr int kLaboratories = 2;
    constexpr std::int64_t kMaxQuests = kYear;  // No rules allow more than one a second.
    archive.number("now", now_, {0, kYear});
    archive.number("level", level_, {1, rules_->base.top_level});
    archive.number("grows_at", grows_at_, kNotNegative);
    archive.require(grows_at_ == kNever || level_ < rules_->base.top_level,
                    "a base at the top level cannot grow");
    base_.side = rules_->base.side_at(level_);
    archive.list("buildings", base_.buildings, squared(base_.side), [&](Building& building) {
        Rect& footprint = building.footprint;
        archive.number("kind", building.kind, range_of(kBuildings));
        archive_coord(archive, "first", footprint.low, square_of(base_.side));
        archive_coord(archive, "last", footprint.high, square_of(base_.side));
        archive.require(!footprint.empty() &&
                            std::max(footprint.width(), footprint.height()) <= kMaxBuildingSize,
                        "no building has these corners");
        archive.number("level", building.level, {1, kMaxLevel});
        archive.number("ready_at", building.ready_at, kNotNegative);
        archive.number("harvested_at", building.harvested_at, kNotNegative);
        archive.number("busy_until", building.busy_until, kNotNegative);
    });
    archive_resources(archive, "stock", stock_);
    for (const auto& [name, source] : kIncomeSources) {
        archive_resources(archive, name, income_[source]);
    }
    archive_resources(archive, "outlay", spending_);
    archive_army(archive, "army", army_);
    archive.list("batches", batches_, kMaxUnits, [&](TrainingBatch& batch) {
        archive.number("unit", batch.unit, range_of(kUnits));
        archive.number("count", batch.count, {1, kMaxUnits});
        archive.number("next_at", batch.next_at, kNotNegative);
        archive.number("each", batch.each, {1, kDay});
    });
    archive.numbers("ranks", ranks_.values, {0, kMaxRanks});
    archive.list("studies", research_jobs_, kLaboratories, [&](ResearchJob& job) {
        archive.number("tech", job.tech, range_of(kTechs));
        archive.number("ready_at", job.ready_at, kNotNegative);
    });
    archive.number("experience", progress_.experience, kNotNegative);
    archive.number("tier", progress_.tier, {0, kMaxLevel});
    archive.number("next_quest_at", progress_.next_quest_at, kNotNegative);
    archive.numbers("items", progress_.items.values, {0, kMaxQuests});
}

}  // namespace tw::nodeworld
