#include "games/nodeworld/player/build_order.hpp"

#include "core/table.hpp"
#include "games/nodeworld/base/base_map.hpp"
#include "project/document.hpp"

namespace tw::nodeworld {
namespace {

void add_delay(std::vector<Delay>& delays, std::string_view awaited, Seconds length) {
    const auto known = std::ranges::find(delays, awaited, &Delay::awaited);
    (known != delays.end() ? *known : delays.emplace_back(Delay{awaited})).length += length;
}

std::string delays_text(const std::vector<Delay>& delays) {
    const auto text_of = [](const Delay& delay) {
        return fmt::format("{} {}", delay.awaited, duration_text(delay.length));
    };
    return join(map_to_vector(delays, text_of), ", ");
}

std::string building_text(const Building& building) {
    return fmt::format("level {} at {},{}", building.level, building.footprint.low.x,
                       building.footprint.low.y);
}

std::string quest_text(const QuestReport& quest, const Home& home) {
    const std::string losses = fmt::format("lost {}", amounts_text(quest.battle.lost));
    if (!quest.battle.won()) {
        return fmt::format("failed ({}), {}", name_of(kSiegeEnds, quest.battle.end), losses);
    }
    return fmt::format(
        "won, {}; player level {}{}", losses,
        home.rules().quests.player_level(home.progress().experience),
        quest.reward.item ? fmt::format("; found a {}", name_of(kLoot, *quest.reward.item)) : "");
}

Seconds last_trained(std::span<const TrainingBatch> batches) {
    Seconds last = 0;
    for (const TrainingBatch& batch : batches) {
        last = std::max(last, batch.next_at + (batch.count - 1) * batch.each);
    }
    return last;
}

Json timeline_entry_json(const TimelineEntry& entry) {
    Json waited = Json::object();
    for (const auto& [awaited, length] : entry.delays) {
        waited.set(awaited, length);
    }
    return Json::object({{"order", entry.order},
                         {"start", entry.start},
                         {"finish", entry.finish},
                         {"waited", waited},
                         {"result", entry.result},
                         {"stock", amounts_json(entry.stock)}});
}

}  // namespace

BuildOrder::BuildOrder(const Rules& rules, std::span<const Statement> script, Seed seed)
    : seed_(seed), home_(rules), quest_context_(rules, Random(seed)) {
    for (const ScriptStep& step : read_steps(script)) {
        at_place(fmt::format("{}: {}", step.place, printable(step.text)), [&] { run_step(step); });
    }
    while (home_.next_completion() != kNever) {
        home_.advance_to(home_.next_completion());
    }
}

void BuildOrder::harvest_until(Seconds time) {
    while (home_.now() < time) {
        home_.harvest();
        home_.advance_to(std::min({time, home_.next_harvest(), home_.next_completion()}));
    }
}

// When it is next worth trying again, or kNever if nothing under way could lift the refusal.
Seconds BuildOrder::next_change(const Refusal& refusal) const {
    const auto* resource = find_named(kResources, refusal.awaited());
    if (resource != nullptr && home_.output()[resource->value] > 0) {
        return std::min(home_.next_harvest(), home_.next_completion());
    }
    const Seconds quest_at = home_.progress().next_quest_at;
    return std::min(home_.next_completion(), quest_at > home_.now() ? quest_at : kNever);
}

void BuildOrder::run_step(const ScriptStep& step) {
    if (!step.order) {
        if (home_.now() + step.away > kYear) {
            fail("a build order lasts a year at most");
        }
        timeline_.push_back(
            {step.text, home_.now(), home_.now() + step.away, {}, "", home_.stock()});
        home_.advance_to(home_.now() + step.away);
        return;
    }
    const Order& order = *step.order;
    if (order.member != 0) {
        fail("a build order has one player; members are for a season");
    }
    if (step.time && *step.time < home_.now()) {
        fail("its time has passed: the orders before it take until {}", duration_text(home_.now()));
    }
    harvest_until(step.time.value_or(0));
    std::vector<Delay> delays;
    while (const auto refusal = try_order(order, step.time.has_value())) {
        if (step.time || refusal->awaited().empty()) {
            fail_if_refused(refusal);
        }
        const Seconds next = next_change(*refusal);
        if (next > kYear) {
            fail("{}; waiting would not help within the year that a build order may last",
                 refusal->reason());
        }
        add_delay(delays, refusal->awaited(), next - home_.now());
        harvest_until(next);
    }
    timeline_.back().order = step.text;
    timeline_.back().delays = std::move(delays);
}

// Adds an entry to the timeline if the order is carried out.
MaybeRefusal BuildOrder::try_order(const Order& order, bool is_timed) {
    if (order.verb != Verb::Harvest) {
        home_.harvest();
    }
    const Home before = home_;
    MaybeRefusal refusal = is_timed ? MaybeRefusal() : check_training_done(order, home_);
    refusal = refusal ? refusal : carry_out_at_home(order, home_, quest_context_);
    if (!refusal) {
        timeline_.push_back(describe(order, before));
    }
    return refusal;
}

TimelineEntry BuildOrder::describe(const Order& order, const Home& before) const {
    TimelineEntry entry{.start = home_.now(), .finish = home_.now(), .stock = home_.stock()};
    const std::vector<Building>& buildings = home_.base().buildings;
    if (order.verb == Verb::Build || order.verb == Verb::Upgrade) {
        const Building& changed = *std::ranges::mismatch(buildings, before.base().buildings).in1;
        entry.finish = changed.ready_at;
        entry.result = building_text(changed);
    } else if (order.verb == Verb::Expand) {
        entry.finish = home_.grows_at();
        entry.result = fmt::format("level {}", home_.level() + 1);
    } else if (order.verb == Verb::Train) {
        entry.finish = last_trained(std::span(home_.batches()).subspan(before.batches().size()));
    } else if (order.verb == Verb::Research) {
        entry.finish = home_.research_jobs().back().ready_at;
        entry.result = fmt::format("rank {}", home_.ranks()[order.tech] + 1);
    } else if (order.verb == Verb::Quest) {
        entry.result = quest_text(quest_context_.last_quest, home_);
    } else {
        Resources gained = home_.stock();
        entry.result = amounts_text(gained -= before.stock());
    }
    return entry;
}

Json BuildOrder::json() const {
    Json json = new_document("timeline");
    json.set("seed", seed_).set("seconds", home_.now());
    json.set("orders", Json::array_of(timeline_, timeline_entry_json));
    return json;
}

std::string BuildOrder::text() const {
    constexpr std::size_t kColumns = 5;
    Table table({"start", "finish", "order", "result", "waited for"}, kColumns);
    for (const TimelineEntry& entry : timeline_) {
        table.add({duration_text(entry.start), duration_text(entry.finish), printable(entry.order),
                   entry.result, delays_text(entry.delays)});
    }
    return fmt::format("{}\nAll is finished after {}, with {} in stock.\n", table.text(),
                       duration_text(home_.now()), amounts_text(home_.stock()));
}

Project BuildOrder::map(std::string name) const {
    const Defence defence = home_defence(home_);
    const Base base = with_guards(defence.base, defence.garrison, home_.rules());
    Project project = base_project(base, std::move(name));
    Json defender = Json::object();
    for (const Tech tech : {Tech::Weapons, Tech::Plating, Tech::Targeting, Tech::Shielding}) {
        write_optional(defender, name_of(tech), home_.ranks()[tech]);
    }
    if (!defender.empty()) {
        project.rules = Json::object({{"siege", Json::object({{"defender", defender}})}});
    }
    return project;
}

}  // namespace tw::nodeworld
