#include "games/rts/bots/strategy_bot.hpp"

#include "games/rts/bots/shortcut.hpp"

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
    dig(view, orders);
    repair(view, orders);
    economy_.assign_workers(view, summary_, orders);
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
    if (economy_.lacks(view, Resource::Wood)) {
        return explorer_.next_destination(view, from, home);
    }
    if (nearest_objective(view, home)) {
        return std::nullopt;
    }
    return explorer_.next_destination(view, from,
                                      view.seats() == 1 ? home : opposite_of(view, home));
}

void StrategyBot::scout(const SeatView& view, Orders& orders) {
    constexpr Time kScoutingInterval = 45 * kSecond;
    const auto found = std::ranges::find(summary_.workers, scout_, &Unit::id);
    const Unit* scout = found != summary_.workers.end() ? *found : nullptr;
    const bool lacks_wood = economy_.lacks(view, Resource::Wood);
    const bool can_spare = profile_.scout > 0 && std::ssize(summary_.workers) >= profile_.scout;
    if (scout == nullptr && (view.now() < next_scout_at_ || !(can_spare || lacks_wood))) {
        return;
    }
    next_scout_at_ = view.now() + kScoutingInterval;
    std::erase(summary_.spare_workers, scout);
    if (scout != nullptr && scout->job == Job::Move && !view.sight().sees(scout->target)) {
        return;
    }
    const std::optional<Coord> destination =
        scouting_destination(view, scout != nullptr ? scout->at : summary_.home);
    scout = scout == nullptr && destination ? summary_.take_spare_worker(*destination) : scout;
    if (scout != nullptr) {
        orders.push_back({.type = OrderType::Move,
                          .units = {scout->id},
                          .at = destination.value_or(summary_.home)});
    }
    scout_ = scout != nullptr && destination ? scout->id : kNoId;
}

void StrategyBot::dig(const SeatView& view, Orders& orders) {
    constexpr Time kTunnelCheckInterval = 25 * kSecond;
    constexpr std::size_t kMinWorkers = 5;
    if (profile_.tunnel == 0 || view.now() < next_tunnel_check_at_ || summary_.intruder ||
        summary_.workers.size() < kMinWorkers || summary_.spare_workers.empty()) {
        return;
    }
    next_tunnel_check_at_ = view.now() + kTunnelCheckInterval;
    const std::optional<Coord> objective = nearest_objective(view, summary_.home);
    if (!objective || summary_.count_with_job(Job::Tunnel) > 0) {
        return;
    }
    if (const auto shortcut = find_shortcut(view, summary_.home, *objective, profile_.tunnel)) {
        orders.push_back({.type = OrderType::Tunnel,
                          .units = {summary_.take_spare_worker(shortcut->start)->id},
                          .at = shortcut->start,
                          .to = shortcut->end});
    }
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
    archive.group("steward", [&] { economy_.archive(archive); });
    archive.group("marshal", [&] { army_.archive(archive, layout); });
    archive.group("explorer", [&] { explorer_.archive(archive, layout); });
    archive.number("rival_army", rival_army_, {0, kMaxArmy});
    archive.number("rival_fades_at", rival_fades_at_);
    archive.number("scout", scout_);
    archive.number("next_scout_at", next_scout_at_);
    archive.number("next_survey_at", next_tunnel_check_at_);
}

}  // namespace tw::rts
