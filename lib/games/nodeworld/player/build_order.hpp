// Plays a build order: one attentive player gives each order of a script as soon as it can be
// given, and harvests meanwhile. The timeline says what finished when, and what it waited for.
#pragma once

#include <string>
#include <vector>

#include "games/nodeworld/player/home_orders.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

struct Delay {
    std::string_view awaited;
    Seconds length = 0;
};

struct Milestone {
    std::string order;
    Seconds start = 0;
    Seconds finish = 0;
    std::vector<Delay> delays;
    std::string result;
    Resources stock;  // Just after the order.
};

class BuildOrder {
public:
    // Fails, naming the line, on an order that can never be given or not at its time.
    BuildOrder(const Rules& rules, std::span<const Statement> script, Seed seed);

    // Once all work is finished.
    const Homestead& home() const { return home_; }
    const std::vector<Milestone>& timeline() const { return timeline_; }

    // A document of the kind "timeline", and the same as a table.
    Json json() const;
    std::string text() const;

    // The base as a map to besiege, guarded by its units and with its research in its rules.
    Project map(std::string name) const;

private:
    void follow(const ScriptStep& step);
    Verdict attempt(const Order& order, bool is_timed);
    void tend_until(Seconds time);
    Seconds next_change(const Refusal& refusal) const;
    Milestone describe(const Order& order, const Homestead& before) const;

    Seed seed_;
    Homestead home_;
    Adventures adventures_;
    std::vector<Milestone> timeline_;
};

}  // namespace tw::nodeworld
