// All that one player has at home: a base, resources, research, units and items. Nothing here
// ticks: work has a time at which it is done, and the clock jumps.
#pragma once

#include <optional>
#include <vector>

#include "games/nodeworld/base/base.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// Where resources come from.
enum class Source : std::uint8_t { Harvest, Scrap, Quests, Nodes, Plunder };

inline constexpr NameTable<Source, 5> kSources = {{{"harvest", Source::Harvest},
                                                   {"scrap", Source::Scrap},
                                                   {"quests", Source::Quests},
                                                   {"nodes", Source::Nodes},
                                                   {"plunder", Source::Plunder}}};

// Units of one kind in one building's queue.
struct Batch {
    UnitKind unit = UnitKind::Marine;
    int count = 0;
    Seconds next_at = 0;
    Seconds each = 1;
};

struct Study {
    Tech tech = Tech::Weapons;
    Seconds ready_at = 0;
};

// What quests have brought.
struct Career {
    Amount experience = 0;
    int tier = 0;  // The highest that was won.
    Seconds next_quest_at = 0;
    Per<kLoot, int> items;
};

class Homestead {
public:
    // A new player: a bare base of level 1, and the starting resources. `rules` must outlive it.
    explicit Homestead(const Rules& rules);

    const Rules& rules() const { return *rules_; }
    Seconds now() const { return now_; }
    int level() const { return level_; }
    const Base& base() const { return base_; }
    const Resources& stock() const { return stock_; }
    const Army& army() const { return army_; }
    const Ranks& ranks() const { return ranks_; }
    const std::vector<Batch>& batches() const { return batches_; }
    const std::vector<Study>& studies() const { return studies_; }
    const Career& career() const { return career_; }
    Career& career() { return career_; }

    // The stock is always what there was at the start, plus the one, less the other.
    const Per<kSources, Resources>& income() const { return income_; }
    const Resources& outlay() const { return outlay_; }

    int capital_level() const { return base_.capital_level(now_); }
    int effect(Tech tech) const { return rules_->effect(tech, ranks_); }
    Seconds build_time(BuildingKind kind, int level) const;

    // Units at home and in training take up housing.
    int housing() const;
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

    // Finishes all that is due by then.
    void advance_to(Seconds time);

    // Gives what was gained.
    Resources harvest();

    // A `building` is one of base().buildings.
    Verdict check_limit(BuildingKind kind) const;
    Verdict build(BuildingKind kind, const Footprint& ground);
    Verdict upgrade(const Building& building);
    Verdict scrap(const Building& building);

    Verdict check_expansion() const;
    Verdict expand();

    // Each unit goes to the queue that will finish it first.
    Verdict train(UnitKind unit, int count);

    Verdict check_research(Tech tech) const;
    Verdict research(Tech tech);

    Verdict check_price(const Resources& price) const;
    Verdict pay(const Resources& price);
    void receive(const Resources& resources, Source source);

    Verdict check_army(const Army& units) const;
    void send_out(const Army& units) { army_ -= units; }

    // Gives back the units for which there is no housing.
    Army take_in(Army units);

    void archive(Archive& archive);

private:
    Building& own(const Building& building) {
        return base_.buildings[&building - base_.buildings.data()];
    }

    Resources output_of(const Building& building) const;
    Verdict check_training(UnitKind unit, int count) const;
    Seconds training_time(UnitKind unit, const Building& trainer) const;
    void enqueue(UnitKind unit, int count);

    const Rules* rules_;
    Seconds now_ = 0;
    int level_ = 1;
    Seconds grows_at_ = kNever;
    Base base_;
    Resources stock_;
    Per<kSources, Resources> income_;
    Resources outlay_;
    Army army_;
    std::vector<Batch> batches_;
    Ranks ranks_;
    std::vector<Study> studies_;
    Career career_;
};

}  // namespace tw::nodeworld
