#include "games/rts/bots/commander.hpp"

#include "games/rts/bots/shortcut.hpp"

namespace tw::rts {
namespace {

Profile varied(Profile profile, Random random) {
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

Commander::Commander(const Profile& profile, Random random)
    : profile_(varied(profile, random)), steward_(profile_), marshal_(profile_) {}

void Commander::think(const View& view, Orders& orders) {
    census_.take(view);
    estimate_rivals(view);
    steward_.spend(view, census_, rival_army_, orders);
    scout(view, orders);
    dig(view, orders);
    repair(view, orders);
    steward_.employ(view, census_, orders);
    marshal_.lead(view, census_, rival_army_, orders);
}

void Commander::estimate_rivals(const View& view) {
    constexpr Time kFading = 15 * kSecond;
    if (census_.hostile_soldiers >= rival_army_ || view.now() >= rival_fades_at_) {
        rival_army_ = std::max(census_.hostile_soldiers, rival_army_ - 1);
        rival_fades_at_ = view.now() + kFading;
    }
}

// A scout looks for wood if none is known, and else for something to attack.
std::optional<Square> Commander::place_to_scout(const View& view, Square from) {
    const Square home = census_.home;
    if (steward_.lacks(view, Resource::Wood)) {
        return explorer_.next_place(view, from, home);
    }
    if (nearest_objective(view, home)) {
        return std::nullopt;
    }
    return explorer_.next_place(view, from, view.seats() == 1 ? home : opposite_of(view, home));
}

void Commander::scout(const View& view, Orders& orders) {
    constexpr Time kScoutingGap = 45 * kSecond;
    const auto found = std::ranges::find(census_.workers, scout_, &Unit::id);
    const Unit* scout = found != census_.workers.end() ? *found : nullptr;
    const bool lacks_wood = steward_.lacks(view, Resource::Wood);
    const bool can_spare = profile_.scout > 0 && std::ssize(census_.workers) >= profile_.scout;
    if (scout == nullptr && (view.now() < next_scout_at_ || !(can_spare || lacks_wood))) {
        return;
    }
    next_scout_at_ = view.now() + kScoutingGap;
    std::erase(census_.spare_workers, scout);
    if (scout != nullptr && scout->job == Job::Move && !view.sight().sees(scout->target)) {
        return;
    }
    const std::optional<Square> place =
        place_to_scout(view, scout != nullptr ? scout->at : census_.home);
    scout = scout == nullptr && place ? census_.draft_worker(*place) : scout;
    if (scout != nullptr) {
        orders.push_back(
            {.verb = Verb::Move, .units = {scout->id}, .at = place.value_or(census_.home)});
    }
    scout_ = scout != nullptr && place ? scout->id : kNobody;
}

void Commander::dig(const View& view, Orders& orders) {
    constexpr Time kSurveyGap = 25 * kSecond;
    constexpr std::size_t kFewestWorkers = 5;
    if (profile_.tunnel == 0 || view.now() < next_survey_at_ || census_.intruder ||
        census_.workers.size() < kFewestWorkers || census_.spare_workers.empty()) {
        return;
    }
    next_survey_at_ = view.now() + kSurveyGap;
    const std::optional<Square> objective = nearest_objective(view, census_.home);
    if (!objective || census_.busy_with(Job::Tunnel) > 0) {
        return;
    }
    if (const auto shortcut = find_shortcut(view, census_.home, *objective, profile_.tunnel)) {
        orders.push_back({.verb = Verb::Tunnel,
                          .units = {census_.draft_worker(shortcut->start)->id},
                          .at = shortcut->start,
                          .to = shortcut->end});
    }
}

void Commander::repair(const View& view, Orders& orders) {
    if (!profile_.repairs || census_.intruder) {
        return;
    }
    bool is_damaged = false;
    view.for_each_own_building([&](const Building& building) {
        is_damaged = is_damaged || building.health < building.standing * view.rules().tile_health;
    });
    const bool is_time_to_check = view.is_first_turn_of(5 * kSecond);
    if (is_damaged && is_time_to_check && census_.busy_with(Job::Repair) == 0) {
        if (const Unit* worker = census_.draft_worker(census_.home)) {
            orders.push_back({.verb = Verb::Repair, .units = {worker->id}});
        }
    }
}

void Commander::archive(Archive& archive, const Extent& extent) {
    constexpr int kLargestArmy = 1'000'000;
    archive.group("steward", [&] { steward_.archive(archive); });
    archive.group("marshal", [&] { marshal_.archive(archive, extent); });
    archive.group("explorer", [&] { explorer_.archive(archive, extent); });
    archive.number("rival_army", rival_army_, {0, kLargestArmy});
    archive.number("rival_fades_at", rival_fades_at_);
    archive.number("scout", scout_);
    archive.number("next_scout_at", next_scout_at_);
    archive.number("next_survey_at", next_survey_at_);
}

}  // namespace tw::rts
