#include "games/bomber/bot.hpp"

#include <algorithm>
#include <cmath>

namespace tw::bomber {
namespace {

constexpr Tick kSlowestReaction = 600;
constexpr Tick kShortestPause = 4;

// A trap is worth looking for when an opponent is this close.
constexpr int kTrappingDistance = 4;

// A bomb that leaves an opponent at most so many near refuges is worth placing.
constexpr int kFewRefuges = 2;

int read_chance(JsonView share) {
    return static_cast<int>(std::lround(share.number(0, 1) * Random::kCertain));
}

}  // namespace

Profile read_profile(JsonView settings) {
    return {.reaction = settings["reaction"].integer(0, kSlowestReaction),
            .aggression = read_chance(settings["aggression"]),
            .trapping = read_chance(settings["trapping"]),
            .hunting = read_chance(settings["hunting"]),
            .greed = settings["greed"].integer(0, kMaxArenaTiles),
            .mistakes = read_chance(settings["mistakes"])};
}

PlanningBot::PlanningBot(const BombField& field, int seat, const Profile& profile, Random random)
    : seat_(seat),
      profile_(profile),
      random_(random),
      threatened_(field.grid()),
      hopeless_(field.grid()),
      supposed_(field),
      escape_(field.grid()),
      errands_(field.grid()) {}

Intent PlanningBot::act(const View& view) {
    if (view.field.now() < wait_until_) {
        return {};
    }
    const Bomber& self = view.bombers[seat_];
    const Walker& position = self.position;
    if (heading_ != Direction::None && position.spot != destination_) {
        if (view.field.open().contains(destination_)) {
            return {heading_};
        }
        route_.clear();
        heading_ = Direction::None;
    }
    // Within one tick of the centre, a turn loses no time.
    if (position.offset >= self.kit.speed) {
        return {opposite(position.lean)};
    }
    return think(view);
}

Intent PlanningBot::think(const View& view) {
    const Spot spot = view.bombers[seat_].position.spot;
    threatened_.clear();
    view.danger.mark(threatened_, {view.field.now(), kNever}, awareness(view));
    if (random_.chance(profile_.mistakes)) {
        route_.clear();
        const Direction way = random_step_onto(view.field.grid(), view.field.open(), spot, random_);
        return {set_off(view, way, profile_.reaction)};
    }
    if (try_bomb(view)) {
        return {take_step(view), true};
    }
    if (threatened_.contains(spot)) {
        flee(view);
    } else {
        run_errand(view);
    }
    return {take_step(view)};
}

bool PlanningBot::try_bomb(const View& view) {
    const BombField& field = view.field;
    const Bomber& self = view.bombers[seat_];
    const Spot spot = self.position.spot;
    if (!field.open().contains(spot) || field.bombs_of(seat_) >= self.kit.bombs) {
        return false;
    }
    const bool digging = errand_ == Errand::Dig && route_.empty() && !threatened_.contains(spot);
    const int distance = view.distance_to_opponent(seat_, spot);
    const bool attacking = distance <= self.kit.reach && random_.chance(profile_.aggression) &&
                           view.would_hit_opponent(seat_);
    const bool scheming = distance <= kTrappingDistance && random_.chance(profile_.trapping);
    if (!(digging || attacking || scheming) ||
        !supposed_.suppose(field, spot, seat_, self.kit.reach)) {
        return false;
    }
    if (!digging && !attacking && !traps_opponent(view, spot)) {
        return false;
    }
    const Fugitive fugitive{spot, self.kit.speed, supposed_, awareness(view), spot};
    if (!escape_.plan(view, seat_, fugitive, random_, trial_route_)) {
        hopeless_.add(spot);
        hopeless_until_ = field.now() + field.rules().fuse;
        return false;
    }
    route_.swap(trial_route_);
    errand_ = Errand::None;
    fleeing_ = true;
    fled_knowing_ = fugitive.awareness.noticed_up_to;
    return true;
}

bool PlanningBot::traps_opponent(const View& view, Spot spot) {
    bool traps = false;
    view.for_each_opponent(seat_, [&](const Bomber& opponent) {
        const Spot there = opponent.position.spot;
        if (!traps && view.field.grid().distance(spot, there) <= kTrappingDistance) {
            const Fugitive quarry{there, opponent.kit.speed, supposed_, awareness(view), spot};
            traps = escape_.count_refuges(view.field, quarry) <= kFewRefuges;
        }
    });
    return traps;
}

void PlanningBot::flee(const View& view) {
    const auto is_news = [&](const Bomb& bomb) {
        return bomb.owner != seat_ && bomb.placed_at > fled_knowing_;
    };
    if (fleeing_ && !route_.empty() && view.field.falling_blocks().empty() &&
        std::ranges::none_of(view.field.bombs(), is_news)) {
        return;
    }
    const Bomber& self = view.bombers[seat_];
    const Fugitive fugitive{self.position.spot, self.kit.speed, view.danger, awareness(view)};
    escape_.plan(view, seat_, fugitive, random_, route_);
    errand_ = Errand::None;
    fleeing_ = true;
    fled_knowing_ = fugitive.awareness.noticed_up_to;
}

void PlanningBot::run_errand(const View& view) {
    const BombField& field = view.field;
    if (!std::exchange(fleeing_, false) && !route_.empty()) {
        const Spot next = field.grid().next(view.bombers[seat_].position.spot, route_.back());
        if (field.open().contains(next) && !threatened_.contains(next)) {
            return;
        }
    }
    if (field.now() >= hopeless_until_) {
        hopeless_.clear();
    }
    const Wishes wishes{seat_, profile_.greed, random_.chance(profile_.hunting), threatened_,
                        hopeless_};
    errand_ = errands_.plan(view, wishes, random_, route_);
}

Direction PlanningBot::take_step(const View& view) {
    if (route_.empty()) {
        return set_off(view, Direction::None, profile_.reaction);
    }
    const Direction way = route_.back();
    route_.pop_back();
    return set_off(view, way, step_ticks(view.bombers[seat_].kit.speed));
}

// Starts a step, or with no direction a pause.
Direction PlanningBot::set_off(const View& view, Direction way, Tick pause) {
    heading_ = way;
    destination_ = view.field.grid().next(view.bombers[seat_].position.spot, way);
    if (way == Direction::None) {
        wait_until_ = view.field.now() + std::max(pause, kShortestPause);
    }
    return way;
}

Awareness PlanningBot::awareness(const View& view) const {
    return {seat_, view.field.now() - profile_.reaction};
}

}  // namespace tw::bomber
