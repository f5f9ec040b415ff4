#include "games/bomber/bots/battle_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Within this distance of an opponent, traps are worth looking for and looking out for.
constexpr int kCloseQuarters = 4;

// An opponent this close could block a step, so the bot looks again halfway.
constexpr int kBlockingDistance = 2;

// A bomb that leaves an opponent at most so many near refuges is worth placing.
constexpr int kFewRefuges = 1;
constexpr int kFewRefugesWhenBold = 2;

int seat_of(const View& view, const Bomber& bomber) {
    return static_cast<int>(&bomber - view.bombers.data());
}

}  // namespace

BattleBot::BattleBot(const BombField& field, int its_seat, const Profile& its_profile,
                     Random its_random)
    : PlanningBot(field, its_seat, its_profile, its_random),
      escape_(field.grid()),
      trial_field_(field) {}

Decision BattleBot::think(const View& view) {
    const Spot spot = view.spot_of(seat);
    foes.clear();
    view.for_each_opponent(seat, [&](const Bomber& opponent) { foes.push_back(opponent.spot()); });
    foe_distance_ = view.distance_to(foes, spot);
    if (random.chance(profile.mistakes)) {
        return blunder(view);
    }
    if (view.bombers[seat].kit.remote && wants_to_fire(view)) {
        return {{.action = true}};
    }
    if (try_bomb(view)) {
        Decision decision = take_step(view);
        decision.intent.bomb = true;
        return decision;
    }
    if (!threatened.contains(spot)) {
        run_errand(view);
        return take_step(view);
    }
    const bool cornered = !flee(view);
    const std::optional<Intent> trick = profile.tricks ? try_trick(view, cornered) : std::nullopt;
    return trick ? Decision{*trick} : take_step(view);
}

// In danger it hesitates; otherwise it wanders off its route.
Decision BattleBot::blunder(const View& view) {
    const BombField& field = view.field;
    const Spot spot = view.spot_of(seat);
    route.clear();
    errand = Errand::None;
    const Direction way = random_step_onto(field.grid(), field.open(), spot, random);
    const Spot next = field.grid().next(spot, way);
    if (threatened.contains(spot) || threatened.contains(next) || field.skulls().contains(next)) {
        return set_off(view, Direction::None, profile.reaction / 2, false);
    }
    return set_off(view, way, profile.reaction, foe_distance_ <= kBlockingDistance);
}

bool BattleBot::try_bomb(const View& view) {
    const BombField& field = view.field;
    const Bomber& self = view.bombers[seat];
    const Spot spot = self.spot();
    const bool safe = !threatened.contains(spot);
    const bool digging = safe && errand == Errand::Dig && route.empty();
    if ((!digging && foe_distance_ > std::max(self.kit.reach, kCloseQuarters)) ||
        !view.can_bomb(seat)) {
        return false;
    }
    const bool attacking = safe && foe_distance_ <= self.kit.reach &&
                           random.chance(profile.aggression) &&
                           view.covers_any(view.blast_from(seat, spot), foes);
    const bool scheming = foe_distance_ <= kCloseQuarters && random.chance(profile.trapping);
    const bool wanted = digging || attacking;
    if (!wanted && !(scheming && may_trap(view))) {
        return false;
    }
    supposed.suppose(field, view.danger, field.new_bomb(spot, seat, self.charge()));
    if (!wanted && !traps_opponent(view, spot)) {
        return false;
    }
    // One that makes mistakes leaves itself time for one.
    const Tick slack = profile.mistakes > 0 ? profile.reaction : 0;
    const Fugitive fugitive{.seat = seat,
                            .danger = supposed,
                            .awareness = awareness(view),
                            .foes = foes,
                            .new_bomb = spot,
                            .wary = scheming && !is_bold(view),
                            .delay = slack,
                            .bold = is_bold(view)};
    if (traps_teammate(view, spot) || !escape_.plan(view, fugitive, random, trial_route_)) {
        give_up_on(spot, field);
        return false;
    }
    route.swap(trial_route_);
    start_fleeing(view);
    return true;
}

// A quick look before the forecast: is a near opponent in danger already, or in a dead end?
bool BattleBot::may_trap(const View& view) const {
    return std::ranges::any_of(foes, [&](Spot foe) {
        return view.field.grid().distance(view.spot_of(seat), foe) <= kCloseQuarters &&
               (threatened.contains(foe) || view.exits(foe, threatened) <= 1);
    });
}

bool BattleBot::traps_opponent(const View& view, Spot new_bomb) {
    const int few = is_bold(view) ? kFewRefugesWhenBold : kFewRefuges;
    bool traps = false;
    view.for_each_opponent(seat, [&](const Bomber& opponent) {
        const Fugitive quarry{seat_of(view, opponent), supposed, awareness(view), {}, new_bomb};
        traps = traps || (view.field.grid().distance(view.spot_of(seat), opponent.spot()) <=
                              kCloseQuarters &&
                          !supposed.is_safe(opponent.spot(), {view.field.now(), kNever}) &&
                          escape_.count_refuges(view, quarry) <= few);
    });
    return traps;
}

bool BattleBot::traps_teammate(const View& view, Spot new_bomb) {
    return std::ranges::any_of(view.bombers, [&](const Bomber& other) {
        const int mate = seat_of(view, other);
        return mate != seat && other.team == view.bombers[seat].team && other.alive() &&
               !supposed.is_safe(other.spot(), {view.field.now(), kNever}) &&
               escape_.count_refuges(view, {mate, supposed, awareness(view), {}, new_bomb}) == 0;
    });
}

std::optional<Intent> BattleBot::try_trick(const View& view, bool cornered) {
    const Bomber& self = view.bombers[seat];
    if (!self.kit.kick && !self.kit.punch) {
        return std::nullopt;
    }
    std::array<Direction, kDirections.size()> ways = kDirections;
    random.shuffle(std::span<Direction>(ways));
    for (const Direction way : ways) {
        if (!view.field.has_bomb(view.field.grid().next(self.spot(), way))) {
            continue;
        }
        for (const Intent trick : {Intent{way}, Intent{way, false, true}}) {
            if ((trick.action ? self.kit.punch : self.kit.kick) &&
                trick_pays(view, trick, cornered)) {
                route.clear();
                return trick;
            }
        }
    }
    return std::nullopt;
}

// It must leave the bot a way out. Unless the bot had none, it must also endanger an opponent who
// was safe, or trap one.
bool BattleBot::trick_pays(const View& view, Intent trick, bool cornered) {
    trial_field_ = view.field;
    trial_field_.keep_events(false);
    obstacles_.clear();
    for (const Bomber& bomber : view.bombers) {
        obstacles_.push_back(bomber.alive() ? bomber.spot() : kNowhere);
    }
    trial_field_.set_obstacles(obstacles_);
    const Spot bomb = view.field.grid().next(view.spot_of(seat), trick.move);
    if (!(trick.action ? trial_field_.punch(bomb, trick.move, seat)
                       : trial_field_.kick(bomb, trick.move, seat))) {
        return false;
    }
    trial_field_.tick();
    supposed.forecast(trial_field_);
    const View trial{trial_field_, view.bombers, supposed};
    const auto is_newly_at_risk = [&](Spot foe) {
        return !threatened.contains(foe) && !supposed.is_safe(foe, {trial_field_.now(), kNever});
    };
    return (cornered || std::ranges::any_of(foes, is_newly_at_risk) ||
            traps_opponent(trial, kNowhere)) &&
           escape_.plan(trial, {seat, supposed, awareness(view), foes}, random, trial_route_);
}

// False if there is no way out.
bool BattleBot::flee(const View& view) {
    const BombField& field = view.field;
    const auto is_news = [&](const Bomb& bomb) {
        return bomb.owner != seat ? bomb.placed_at > fled_knowing_
                                  : view.bombers[seat].disease != Disease::None;
    };
    if (fleeing_ && !route.empty() && field.falling_blocks().empty() &&
        field.disturbances().others == fled_after_ &&
        std::ranges::none_of(field.bombs(), is_news)) {
        return true;
    }
    Fugitive fugitive{seat, view.danger, awareness(view), foes};
    fugitive.bold = is_bold(view);
    fugitive.wary =
        !fugitive.bold && foe_distance_ <= kCloseQuarters && random.chance(profile.trapping);
    bool found = escape_.plan(view, fugitive, random, route);
    if (!found && (fugitive.wary || !field.skulls().empty())) {
        fugitive.wary = false;
        fugitive.desperate = true;
        found = escape_.plan(view, fugitive, random, route);
    }
    start_fleeing(view);
    fleeing_ = found;
    return found;
}

void BattleBot::start_fleeing(const View& view) {
    errand = Errand::None;
    fleeing_ = true;
    fled_knowing_ = awareness(view).noticed_up_to;
    fled_after_ = view.field.disturbances().others;
    arrives_at_ = view.field.now() + time_on_route(view);
}

void BattleBot::run_errand(const View& view) {
    const BombField& field = view.field;
    if (!std::exchange(fleeing_, false) && errand != Errand::None && !route.empty()) {
        const Spot next = field.grid().next(view.spot_of(seat), route.back());
        if (field.lets_through(next, view.bombers[seat].kit.passes()) &&
            !threatened.contains(next)) {
            return;
        }
    }
    const bool races = !view.goals.empty();
    const Wishes wishes{.seat = seat,
                        .item_detour = races ? 0 : profile.greed,
                        .hunt = races || random.chance(profile.hunting),
                        .quarry = races ? view.goals : foes,
                        .threatened = threatened,
                        .hopeless = hopeless_places(field.now())};
    errand = errands.plan(view, wishes, random, route);
}

Decision BattleBot::take_step(const View& view) {
    if (route.empty()) {
        return set_off(view, Direction::None, profile.reaction, false);
    }
    const Direction way = route.back();
    route.pop_back();
    // A wait ends by the plan's clock, or rounding would add up to a late start.
    const Tick wait = arrives_at_ - time_on_route(view) - view.field.now();
    return set_off(view, way, wait, foe_distance_ <= kBlockingDistance);
}

Tick BattleBot::time_on_route(const View& view) const {
    return static_cast<int>(route.size()) * kTileLength / view.bombers[seat].speed;
}

void BattleBot::start_afresh(Random its_random) {
    PlanningBot::start_afresh(its_random);
    fleeing_ = false;
    arrives_at_ = 0;
}

void BattleBot::archive(Archive& archive, const BitGrid& grid) {
    PlanningBot::archive(archive, grid);
    archive.flag("fleeing", fleeing_);
    archive.number("fled_knowing", fled_knowing_);
    archive.number("fled_after", fled_after_);
    archive.number("arrives_at", arrives_at_, kAnyTick);
}

}  // namespace tw::bomber
