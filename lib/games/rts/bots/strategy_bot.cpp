#include "games/rts/bots/strategy_bot.hpp"

namespace tw::rts {
namespace {

BotProfile varied(BotProfile profile, Random random) {
    const auto vary = [&](int& value, int part) {
        value += random.between(-value / part, value / part);
    };
    vary(profile.workers, 5);
    vary(profile.opening, 4);
    vary(profile.readiness, 2);
    vary(profile.army, 3);
    return profile;
}

}  // namespace

StrategyBot::StrategyBot(const BotProfile& profile, Random random)
    : profile_(varied(profile, random)), economy_(profile_), army_(profile_) {}

void StrategyBot::think(const SeatView& view, Orders& orders) {
    summary_.update(view);
    estimate_rivals(view);
    economy_.spend(view, summary_, rival_army_, orders);
    scout(view, orders);
    digger_.dig(view, summary_, profile_.tunnel, orders);
    repair(view, orders);
    harvest_.assign_workers(view, summary_, {miners_wanted(view, summary_)}, orders);
    army_.command(view, summary_, rival_army_, orders);
}

void StrategyBot::estimate_rivals(const SeatView& view) {
    constexpr Time kDecayInterval = 15 * kSecond;
    if (summary_.enemy_soldiers >= rival_army_ || view.now() >= rival_fades_at_) {
        rival_army_ = std::max(summary_.enemy_soldiers, rival_army_ - 1);
        rival_fades_at_ = view.now() + kDecayInterval;
    }
}

// A scout looks for wood if none is known, and else for something to attack.
std::optional<Coord> StrategyBot::scouting_destination(const SeatView& view, Coord from) {
    const Coord home = summary_.home;
    if (harvest_.lacks(view, Resource::Wood)) {
        return explorer_.next_destination(view, from, home);
    }
    if (nearest_objective(view, home)) {
        return std::nullopt;
    }
    return explorer_.next_destination(view, from,
                                      view.seats() == 1 ? home : opposite_of(view, home));
}

void StrategyBot::scout(const SeatView& view, Orders& orders) {
    const bool can_spare = profile_.scout > 0 && std::ssize(summary_.workers) >= profile_.scout;
    scout_.explore(
        view, summary_, can_spare || harvest_.lacks(view, Resource::Wood),
        [&](Coord from) { return scouting_destination(view, from); }, orders);
}

void StrategyBot::repair(const SeatView& view, Orders& orders) {
    if (!profile_.repairs || summary_.intruder || !view.is_first_turn_of(5 * kSecond)) {
        return;
    }
    bool is_damaged = false;
    view.for_each_own_building([&](const Building& building) {
        is_damaged = is_damaged || building.health < building.tile_count * view.rules().tile_health;
    });
    if (is_damaged && summary_.count_with_job(Job::Repair) == 0) {
        if (const Unit* worker = summary_.take_spare_worker(summary_.home)) {
            orders.push_back({.type = OrderType::Repair, .units = {worker->id}});
        }
    }
}

void StrategyBot::archive(Archive& archive, const PlaneLayout& layout) {
    constexpr int kMaxArmy = 1'000'000;
    archive.group("steward", [&] {
        harvest_.archive(archive);
        economy_.archive(archive);
    });
    archive.group("marshal", [&] { army_.archive(archive, layout); });
    archive.group("explorer", [&] { explorer_.archive(archive, layout); });
    archive.number("rival_army", rival_army_, {0, kMaxArmy});
    archive.number("rival_fades_at", rival_fades_at_);
    scout_.archive(archive);
    digger_.archive(archive);
}

}  // namespace tw::rts
