// All that one player has at home: a base, resources, research, units and items. There are no
// ticks: each job has a time at which it is done, and the clock jumps ahead.
#pragma once

#include <optional>
#include <vector>

#include "core/enum_names.hpp"
#include "games/nodeworld/base/base.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// Where resources come from.
enum class IncomeSource : std::uint8_t { Harvest, Scrap, Quests, Nodes, Plunder };

inline constexpr auto kIncomeSources =
    enum_names(IncomeSource::Harvest, IncomeSource::Plunder,
               {"harvest", "scrap", "quests", "nodes", "plunder"});

// Units of one kind in one building's queue. The next is ready at `next_at`.
struct TrainingBatch {
    UnitKind unit = UnitKind::Marine;
    int count = 0;
    Seconds next_at = 0;
    Seconds each = 1;
};

struct ResearchJob {
    Tech tech = Tech::Weapons;
    Seconds ready_at = 0;
};

// What a player has gained from quests, and when the next is allowed.
struct QuestProgress {
    Amount experience = 0;
    int tier = 0;  // The highest tier that was won.
    Seconds next_quest_at = 0;
    EnumMap<kLoot, int> items;
};

class Home {
public:
    // A new player: a bare base of level 1, and the starting resources. `rules` must outlive it.
    explicit Home(const Rules& rules);

    const Rules& rules() const { return *rules_; }
    Seconds now() const { return now_; }
    int level() const { return level_; }
    const Base& base() const { return base_; }
    const Resources& stock() const { return stock_; }
    const Army& army() const { return army_; }
    const Ranks& ranks() const { return ranks_; }
    const std::vector<TrainingBatch>& batches() const { return batches_; }
    const std::vector<ResearchJob>& research_jobs() const { return research_jobs_; }
    const QuestProgress& progress() const { return progress_; }
    QuestProgress& progress() { return progress_; }

    // The stock is always what there was at the start, plus all income, less all spending.
    const EnumMap<kIncomeSources, Resources>& income() const { return income_; }
    const Resources& spending() const { return spending_; }

    int capital_level() const { return base_.capital_level(now_); }
    int effect(Tech tech) const { return rules_->effect(tech, ranks_); }
    Seconds build_time(BuildingKind kind, int level) const;

    // Units at home and in training take up housing.
    int housing_capacity() const;
    Army in_training() const;
    int free_housing() const;

    // When the base will reach its next level; kNever if it is not growing.
    Seconds grows_at() const { return grows_at_; }

    // When something is next finished; kNever if all is idle.
    Seconds next_completion() const;

    // When there is next more to harvest; kNever if nothing produces.
    Seconds next_harvest() const;

    // What all buildings make in one interval.
    Resources output() const;

    // Moves the clock forward to `time`, and finishes every job that is due by then.
    void advance_to(Seconds time);

    // Moves what the buildings have made into the stock, and returns it.
    Resources harvest();

    // Each order below pays its price and starts its job, or is refused. A check_ function only
    // says whether a rule would refuse it. A `building` must be an element of base().buildings.
    MaybeRefusal check_limit(BuildingKind kind) const;
    MaybeRefusal build(BuildingKind kind, const Rect& footprint);
    MaybeRefusal upgrade(const Building& building);
    MaybeRefusal scrap(const Building& building);

    MaybeRefusal check_expansion() const;
    MaybeRefusal expand();

    // Each unit goes to the queue that will finish it first.
    MaybeRefusal train(UnitKind unit, int count);

    MaybeRefusal check_research(Tech tech) const;
    MaybeRefusal research(Tech tech);

    MaybeRefusal pay(const Resources& price);
    void receive(const Resources& resources, IncomeSource source);

    MaybeRefusal check_army(const Army& units) const;
    // The units must have passed check_army.
    void remove_units(const Army& units) { army_ -= units; }

    // Adds as many of the units as there is housing for, and returns the rest.
    Army house_and_return_rest(Army units);

    void archive(Archive& archive);

private:
    Resources output_of(const Building& building) const;
    MaybeRefusal check_training(UnitKind unit, int count) const;
    Seconds training_time(UnitKind unit, const Building& trainer) const;
    void enqueue(UnitKind unit, int count);

    const Rules* rules_;
    Seconds now_ = 0;
    int level_ = 1;
    Seconds grows_at_ = kNever;
    Base base_;
    Resources stock_;
    EnumMap<kIncomeSources, Resources> income_;
    Resources spending_;
    Army army_;
    std::vector<TrainingBatch> batches_;
    Ranks ranks_;
    std::vector<ResearchJob> research_jobs_;
    QuestProgress progress_;
};

}  // namespace tw::nodeworld
