#include "games/bomber/bots/battle_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Within this distance of an opponent, traps are worth looking for and looking out for.
constexpr int kTrapDistance = 4;

// An opponent this close could block a step, so the bot looks again halfway.
constexpr int kBlockingDistance = 2;

// A bomb that leaves an opponent at most so many near refuges is worth placing.
constexpr int kFewRefuges = 1;
constexpr int kFewRefugesWhenBold = 2;

}  // namespace

BattleBot::BattleBot(const BombField& field, int its_seat, const Profile& its_profile,
                     Random its_random)
    : PlanningBot(field, its_seat, its_profile, its_random),
      escape_(field.grid()),
      trial_field_(field) {}

Decision BattleBot::think(const View& view) {
    const Spot spot = view.spot_of(seat);
    enemies.clear();
    view.for_each_opponent(seat, [&](int opponent) { enemies.push_back(view.spot_of(opponent)); });
    enemy_distance_ = view.distance_to(enemies, spot);
    if (random.chance(profile.mistakes)) {
        return make_mistake(view);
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
        pursue_objective(view);
        return take_step(view);
    }
    const bool cornered = !flee(view);
    const std::optional<Intent> trick = profile.tricks ? try_trick(view, cornered) : std::nullopt;
    return trick ? Decision{*trick} : take_step(view);
}

// In danger it hesitates; otherwise it wanders off its route.
Decision BattleBot::make_mistake(const View& view) {
    const BombField& field = view.field;
    const Spot spot = view.spot_of(seat);
    route.clear();
    objective = Objective::None;
    const Direction way = random_step_onto(field.grid(), field.open(), spot, random);
    const Spot next = field.grid().next(spot, way);
    if (threatened.contains(spot) || threatened.contains(next) || field.skulls().contains(next)) {
        return start_step(view, Direction::None, profile.reaction / 2, false);
    }
    return start_step(view, way, profile.reaction, enemy_distance_ <= kBlockingDistance);
}

bool BattleBot::try_bomb(const View& view) {
    const BombField& field = view.field;
    const Bomber& self = view.bombers[seat];
    const Spot spot = self.spot();
    const bool safe = !threatened.contains(spot);
    const bool digging = safe && objective == Objective::Dig && route.empty();
    if ((!digging && enemy_distance_ > std::max(self.kit.reach, kTrapDistance)) ||
        !view.can_bomb(seat)) {
        return false;
    }
    const bool attacking = safe && enemy_distance_ <= self.kit.reach &&
                           random.chance(profile.aggression) &&
                           view.covers_any(view.blast_from(seat, spot), enemies);
    const bool trapping = enemy_distance_ <= kTrapDistance && random.chance(profile.trapping);
    const bool wanted = digging || attacking;
    if (!wanted && !(trapping && may_trap(view))) {
        return false;
    }
    trial_danger.suppose(field, view.danger, field.new_bomb(spot, seat, self.charge()));
    if (!wanted && !traps_opponent(view, spot)) {
        return false;
    }
    // A bot that makes mistakes leaves itself time for one.
    const Tick slack = profile.mistakes > 0 ? profile.reaction : 0;
    const EscapeQuery query{.seat = seat,
                            .danger = trial_danger,
                            .awareness = awareness(view),
                            .enemies = enemies,
                            .new_bomb = spot,
                            .wary = trapping && !is_bold(view),
                            .delay = slack,
                            .bold = is_bold(view)};
    if (traps_teammate(view, spot) || !escape_.plan(view, query, random, trial_route_)) {
        mark_no_escape(spot, field);
        return false;
    }
    route.swap(trial_route_);
    start_fleeing(view);
    return true;
}

// This cheap test comes before the forecast: is a near opponent in danger, or in a dead end?
bool BattleBot::may_trap(const View& view) const {
    return std::ranges::any_of(enemies, [&](Spot enemy) {
        return view.field.grid().distance(view.spot_of(seat), enemy) <= kTrapDistance &&
               (threatened.contains(enemy) || view.exits(enemy, threatened) <= 1);
    });
}

bool BattleBot::traps_opponent(const View& view, Spot new_bomb) {
    const int few = is_bold(view) ? kFewRefugesWhenBold : kFewRefuges;
    bool traps = false;
    view.for_each_opponent(seat, [&](int opponent) {
        const Spot spot = view.spot_of(opponent);
        traps = traps || (view.field.grid().distance(view.spot_of(seat), spot) <= kTrapDistance &&
                          has_few_refuges(view, opponent, new_bomb, few));
    });
    return traps;
}

bool BattleBot::traps_teammate(const View& view, Spot new_bomb) {
    return std::ranges::any_of(view.bombers, [&](const Bomber& other) {
        const int mate = static_cast<int>(&other - view.bombers.data());
        return mate != seat && other.team == view.bombers[seat].team && other.alive() &&
               has_few_refuges(view, mate, new_bomb, 0);
    });
}

// Whether `trial_danger` threatens the other bomber and leaves it at most `few` near refuges.
bool BattleBot::has_few_refuges(const View& view, int other, Spot new_bomb, int few) {
    return !trial_danger.is_safe(view.spot_of(other), {view.field.now(), kNever}) &&
           escape_.count_refuges(view, {other, trial_danger, awareness(view), {}, new_bomb}) <= few;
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
                is_trick_useful(view, trick, cornered)) {
                route.clear();
                return trick;
            }
        }
    }
    return std::nullopt;
}

// A kick or punch must leave the bot a way out. Unless the bot had none, it must also endanger an
// opponent who was safe, or trap one.
bool BattleBot::is_trick_useful(const View& view, Intent trick, bool cornered) {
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
    trial_danger.forecast(trial_field_);
    const View trial{trial_field_, view.bombers, trial_danger};
    const auto is_newly_at_risk = [&](Spot enemy) {
        return !threatened.contains(enemy) &&
               !trial_danger.is_safe(enemy, {trial_field_.now(), kNever});
    };
    return (cornered || std::ranges::any_of(enemies, is_newly_at_risk) ||
            traps_opponent(trial, kNowhere)) &&
           escape_.plan(trial, {seat, trial_danger, awareness(view), enemies}, random,
                        trial_route_);
}

// Plans an escape route, unless the present one still holds. Returns false if there is none.
bool BattleBot::flee(const View& view) {
    const BombField& field = view.field;
    const auto is_new = [&](const Bomb& bomb) {
        return bomb.owner != seat ? bomb.placed_at > route_known_up_to_
                                  : view.bombers[seat].disease != Disease::None;
    };
    if (fleeing_ && !route.empty() && field.falling_blocks().empty() &&
        field.disturbances().others == route_disturbances_ &&
        std::ranges::none_of(field.bombs(), is_new)) {
        return true;
    }
    EscapeQuery query{seat, view.danger, awareness(view), enemies};
    query.bold = is_bold(view);
    query.wary = !query.bold && enemy_distance_ <= kTrapDistance && random.chance(profile.trapping);
    bool found = escape_.plan(view, query, random, route);
    if (!found && (query.wary || !field.skulls().empty())) {
        query.wary = false;
        query.desperate = true;
        found = escape_.plan(view, query, random, route);
    }
    start_fleeing(view);
    fleeing_ = found;
    return found;
}

void BattleBot::start_fleeing(const View& view) {
    objective = Objective::None;
    fleeing_ = true;
    route_known_up_to_ = awareness(view).noticed_up_to;
    route_disturbances_ = view.field.disturbances().others;
    arrives_at_ = view.field.now() + time_on_route(view);
}

void BattleBot::pursue_objective(const View& view) {
    const BombField& field = view.field;
    if (!std::exchange(fleeing_, false) && objective != Objective::None && !route.empty()) {
        const Spot next = field.grid().next(view.spot_of(seat), route.back());
        if (field.lets_through(next, view.bombers[seat].kit.passes()) &&
            !threatened.contains(next)) {
            return;
        }
    }
    const bool races = !view.goals.empty();
    const ObjectiveQuery query{.seat = seat,
                               .item_detour = races ? 0 : profile.greed,
                               .hunt = races || random.chance(profile.hunting),
                               .targets = races ? view.goals : enemies,
                               .threatened = threatened,
                               .no_dig = no_escape_spots(field.now())};
    objective = objective_search.plan(view, query, random, route);
}

Decision BattleBot::take_step(const View& view) {
    if (route.empty()) {
        return start_step(view, Direction::None, profile.reaction, false);
    }
    const Direction way = route.back();
    route.pop_back();
    // A wait ends by the plan's clock, or rounding would add up to a late start.
    const Tick wait = arrives_at_ - time_on_route(view) - view.field.now();
    return start_step(view, way, wait, enemy_distance_ <= kBlockingDistance);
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
    archive.number("fled_knowing", route_known_up_to_);
    archive.number("fled_after", route_disturbances_);
    archive.number("arrives_at", arrives_at_, kAnyTick);
}

}  // namespace tw::bomber
