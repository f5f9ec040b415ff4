#include "games/bomber/bot.hpp"

#include <algorithm>
#include <cmath>

namespace tw::bomber {
namespace {

constexpr Tick kSlowestReaction = 600;
constexpr Tick kShortestPause = 4;

// Within this distance of an opponent, traps are worth looking for and looking out for.
constexpr int kCloseQuarters = 4;

// An opponent this close could block a step, so the bot looks again halfway.
constexpr int kBlockingDistance = 2;

// A bomb that leaves an opponent at most so many near refuges is worth placing.
constexpr int kFewRefuges = 1;

int read_chance(JsonView share) {
    return static_cast<int>(std::lround(share.number(0, 1) * Random::kCertain));
}

template <typename Visit>
void for_each_close_opponent(const View& view, int seat, Visit visit) {
    view.for_each_opponent(seat, [&](const Bomber& opponent) {
        if (view.field.grid().distance(view.spot_of(seat), opponent.position.spot()) <=
            kCloseQuarters) {
            visit(static_cast<int>(&opponent - view.bombers.data()));
        }
    });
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

Decision PlanningBot::decide(const View& view) {
    const Bomber& self = view.bombers[seat_];
    if (self.position.spot() != destination_) {
        route_.clear();
    }
    destination_ = self.position.spot();
    // Within one tick of the centre, a turn loses no time.
    if (self.position.distance_to_center() >= self.kit.speed) {
        return {{self.position.way_to_center()},
                self.position.distance_to_center() / self.kit.speed};
    }
    return think(view);
}

Decision PlanningBot::think(const View& view) {
    const Spot spot = view.spot_of(seat_);
    opponent_distance_ = view.distance_to_opponent(seat_, spot);
    view.danger.mark(threatened_, {view.field.now(), kNever}, awareness(view));
    if (random_.chance(profile_.mistakes)) {
        return blunder(view);
    }
    if (try_bomb(view)) {
        Decision decision = take_step(view);
        decision.intent.bomb = true;
        return decision;
    }
    if (threatened_.contains(spot)) {
        flee(view);
    } else {
        run_errand(view);
    }
    return take_step(view);
}

// In danger it freezes; otherwise it wanders off its route.
Decision PlanningBot::blunder(const View& view) {
    const BombField& field = view.field;
    const Spot spot = view.spot_of(seat_);
    route_.clear();
    errand_ = Errand::None;
    const Direction way = random_step_onto(field.grid(), field.open(), spot, random_);
    const bool frozen =
        threatened_.contains(spot) || threatened_.contains(field.grid().next(spot, way));
    return set_off(view, frozen ? Direction::None : way, profile_.reaction);
}

bool PlanningBot::try_bomb(const View& view) {
    const BombField& field = view.field;
    const Kit& kit = view.bombers[seat_].kit;
    const Spot spot = view.spot_of(seat_);
    if (!field.has_room_for_bomb(spot) || field.bombs_of(seat_) >= kit.bombs) {
        return false;
    }
    const bool safe = !threatened_.contains(spot);
    const bool digging = safe && errand_ == Errand::Dig && route_.empty();
    const bool attacking = safe && opponent_distance_ <= kit.reach &&
                           random_.chance(profile_.aggression) && view.would_hit_opponent(seat_);
    const bool scheming = opponent_distance_ <= kCloseQuarters && random_.chance(profile_.trapping);
    const bool wanted = digging || attacking;
    if (!wanted && !(scheming && may_trap(view))) {
        return false;
    }
    supposed_.suppose(field, view.danger, field.new_bomb(spot, seat_, kit.reach));
    if (!wanted && !traps_opponent(view)) {
        return false;
    }
    if (!escape_.plan(view, {seat_, supposed_, awareness(view), spot, scheming}, random_,
                      trial_route_)) {
        hopeless_.add(spot);
        hopeless_until_ = field.now() + field.rules().fuse;
        return false;
    }
    route_.swap(trial_route_);
    start_fleeing(view);
    return true;
}

// A quick look before the forecast: is a near opponent in danger already, or in a dead end?
bool PlanningBot::may_trap(const View& view) const {
    bool promising = false;
    for_each_close_opponent(view, seat_, [&](int opponent) {
        const Spot spot = view.spot_of(opponent);
        promising |= threatened_.contains(spot) || view.exits(spot, threatened_) <= 1;
    });
    return promising;
}

bool PlanningBot::traps_opponent(const View& view) {
    bool traps = false;
    for_each_close_opponent(view, seat_, [&](int opponent) {
        const Fugitive quarry{opponent, supposed_, awareness(view), view.spot_of(seat_)};
        const bool at_risk = !supposed_.is_safe(view.spot_of(opponent), {view.field.now(), kNever});
        traps = traps || (at_risk && escape_.count_refuges(view, quarry) <= kFewRefuges);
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
    Fugitive fugitive{seat_, view.danger, awareness(view)};
    fugitive.wary = opponent_distance_ <= kCloseQuarters && random_.chance(profile_.trapping);
    if (!escape_.plan(view, fugitive, random_, route_) && std::exchange(fugitive.wary, false)) {
        escape_.plan(view, fugitive, random_, route_);
    }
    start_fleeing(view);
}

void PlanningBot::start_fleeing(const View& view) {
    errand_ = Errand::None;
    fleeing_ = true;
    fled_knowing_ = awareness(view).noticed_up_to;
}

void PlanningBot::run_errand(const View& view) {
    const BombField& field = view.field;
    if (!std::exchange(fleeing_, false) && !route_.empty()) {
        const Spot next = field.grid().next(view.spot_of(seat_), route_.back());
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

Decision PlanningBot::take_step(const View& view) {
    if (route_.empty()) {
        return set_off(view, Direction::None, profile_.reaction);
    }
    const Direction way = route_.back();
    route_.pop_back();
    return set_off(view, way, step_ticks(view.bombers[seat_].kit.speed));
}

// Starts a step, or with no direction a pause.
Decision PlanningBot::set_off(const View& view, Direction way, Tick pause) {
    const Bomber& self = view.bombers[seat_];
    destination_ = view.field.grid().next(self.position.spot(), way);
    if (way == Direction::None) {
        return {{}, std::max(pause, kShortestPause)};
    }
    const int to_next_tile = self.position.distance_to_next_tile(way);
    if (opponent_distance_ <= kBlockingDistance) {
        return {{way}, to_next_tile / self.kit.speed + 1};
    }
    return {{way}, (to_next_tile + kTileLength / 2) / self.kit.speed};
}

Awareness PlanningBot::awareness(const View& view) const {
    return {seat_, view.field.now() - profile_.reaction};
}

}  // namespace tw::bomber
