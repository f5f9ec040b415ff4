// Plays a build order: one attentive player gives each order of a script as soon as it can be
// given, and harvests meanwhile. The timeline says what finished when, and what it waited for.
#pragma once

#include <string>
#include <vector>

#include "games/nodeworld/player/home_orders.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

// How long an order waited for one thing, such as "gold" or "capital".
struct Delay {
    std::string_view awaited;
    Seconds length = 0;
};

// One line of the script, as it was carried out.
struct TimelineEntry {
    std::string order;
    Seconds start = 0;
    Seconds finish = 0;
    std::vector<Delay> delays;
    std::string result;
    Resources stock;  // Just after the order.
};

class BuildOrder {
public:
    // Plays the whole script. Fails, naming the line, on an order that can never be given or not at
    // its time.
    BuildOrder(const Rules& rules, std::span<const Statement> script, Seed seed);

    // The timeline as a document of the kind "timeline", and as a table.
    Json json() const;
    std::string text() const;

    // The base as a map to besiege, guarded by its units and with its research in its rules.
    Project map(std::string name) const;

private:
    void run_step(const ScriptStep& step);
    MaybeRefusal try_order(const Order& order, bool is_timed);
    void harvest_until(Seconds time);
    Seconds next_change(const Refusal& refusal) const;
    TimelineEntry describe(const Order& order, const Home& before) const;

    Seed seed_;
    Home home_;
    QuestContext quest_context_;
    std::vector<TimelineEntry> timeline_;
};

}  // namespace tw::nodeworld
