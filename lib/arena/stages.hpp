// Schedules that are played in stages, each paired from the results of those before.
#pragma once

#include "arena/schedule.hpp"

namespace tw {

using LineUp = std::vector<int>;

class StagedSchedule : public Schedule {
public:
    std::int64_t paired_matches() const final;
    Pairing pairing(std::int64_t match) final;
    std::int64_t matches_per_round() const final { return std::ssize(line_ups_) * plan_.seats; }
    void record(const ParsedResult& result) final;

protected:
    // Two for each opponent that a bot finished ahead of, and one for each that it tied with.
    using HalfPoints = std::int64_t;

    StagedSchedule(const SchedulePlan& plan, int bots) : plan_(plan), scores_(bots) {}

    const SchedulePlan& plan() const { return plan_; }

    // Each line-up is to play `legs` blocks. With no line-up, the schedule ends.
    void begin_stage(std::vector<LineUp> line_ups, int legs);

    // This gets what each bot scored in the stage, and must call begin_stage.
    virtual void end_stage(std::span<const HalfPoints> scores) = 0;

private:
    SchedulePlan plan_;
    std::vector<LineUp> line_ups_;
    int legs_ = 0;
    std::int64_t first_match_ = 0;
    std::int64_t first_round_ = 0;
    std::int64_t recorded_ = 0;
    std::vector<HalfPoints> scores_;
};

// Bots meet those nearest in mean score that they have not met lately. It has no end.
std::unique_ptr<Schedule> make_swiss(const SchedulePlan& plan, int bots);

// The worse half of each line-up goes out, until a final is left. Bots are seeded in their order.
std::unique_ptr<Schedule> make_knockout(const SchedulePlan& plan, int bots);

}  // namespace tw
