#include "games/bomber/bots/campaign_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// For how many steps it assumes the worst of monsters, with a `trapping` of 0 and of 1.
constexpr int kMinLookahead = 2;
constexpr int kFullLookahead = 6;
constexpr int kExtraLookaheadForBomb = 1;

// How many walks it samples for each monster, and in how many a bomb must kill to be placed.
constexpr int kSamples = 16;
constexpr int kWorthwhileKills = 4;

// A monster this near is hunted before the digging is done.
constexpr int kHuntingDistance = 3;

// It digs for the power-up only while the clock leaves time to kill the rest and reach the door.
constexpr Tick kTimeToLeave = 1800;
constexpr Tick kTimeForKill = 3000;  // With one bomb of reach 1; less with a better kit.

// An item is worth a longer walk than in a battle, by this factor.
constexpr int kGreedFactor = 4;

// Points for a move, and one more for each tile from the nearest monster, up to kRoomyDistance.
constexpr int kPointsPerStepToShelter = -4;
constexpr int kPointsForPlan = 14;
constexpr int kPointsForWaiting = 3;
constexpr int kRoomyDistance = 4;

bool any_move(const MoveSet& moves) {
    return std::ranges::count(moves, true) > 0;
}

}  // namespace

CampaignBot::CampaignBot(const BombField& field, int its_seat, const Profile& its_profile,
                         Random its_random)
    : PlanningBot(field, its_seat, its_profile, its_random),
      safety_(field.grid()),
      avoided_(field.grid()),
      no_dig_(field.grid()),
      flood_(field.grid()),
      passable_(field.grid()) {}

Decision CampaignBot::think(const View& view) {
    enemies.clear();
    for (const Monster& monster : view.stage->monsters()) {
        enemies.push_back(monster.spot(view.field.grid()));
    }
    if (random.chance(profile.mistakes)) {
        return start_step(view, Direction::None, profile.reaction, false);
    }
    if (view.bombers[seat].kit.remote && wants_to_fire(view)) {
        return {{.action = true}};
    }
    const std::optional<Direction> way_from_bomb = try_bomb(view);
    const Direction way = way_from_bomb ? *way_from_bomb : next_step(view);
    Decision decision = start_step(view, way, profile.reaction / 2, false);
    decision.intent.bomb = way_from_bomb.has_value();
    return decision;
}

int CampaignBot::lookahead() const {
    return kMinLookahead + (kFullLookahead - kMinLookahead) * profile.trapping / Random::kCertain;
}

// Returns the first step away from a bomb, if one is worth placing.
std::optional<Direction> CampaignBot::try_bomb(const View& view) {
    const Bomber& self = view.bombers[seat];
    if (!view.can_bomb(seat)) {
        return std::nullopt;
    }
    const Cross cross = view.blast_from(seat, self.spot());
    const bool digging = objective == Objective::Dig && route.empty();
    if (!digging &&
        !(random.chance(profile.aggression) && likely_kills(view, cross) >= kWorthwhileKills)) {
        return std::nullopt;
    }
    MoveSet moves{};
    if (!endangers_item(view, cross)) {
        trial_danger.suppose(view.field, view.danger,
                             view.field.new_bomb(self.spot(), seat, self.charge()));
        safety_.prepare(view, seat, trial_danger, awareness(view), self.spot());
        moves = safety_.safe_moves(lookahead() + kExtraLookaheadForBomb);
    }
    objective = Objective::None;
    route.clear();
    if (!any_move(moves)) {
        mark_no_escape(self.spot(), view.field);
        return std::nullopt;
    }
    return best_move(view, moves, Direction::None);
}

// A flame on the door or a power-up lets monsters out, and any block that is about to go may hide
// one.
bool CampaignBot::endangers_item(const View& view, const Cross& cross) const {
    const BombField& field = view.field;
    const bool hides_any = !view.stage->door() || view.stage->hides_item();
    bool endangers = false;
    cross.for_each(field.grid(), [&](Spot spot) {
        endangers |= field.loose_items().contains(spot) && !field.skulls().contains(spot);
        endangers |= hides_any && field.soft().contains(spot) && threatened.contains(spot);
    });
    return endangers;
}

// Counts the sampled walks, of all monsters, that end in the flames.
int CampaignBot::likely_kills(const View& view, const Cross& cross) {
    const BombField& field = view.field;
    const FieldRules& rules = field.rules();
    const Charge charge = view.bombers[seat].charge();
    const MonsterContext context{field, view.bombers, flood_, passable_, cross.center};
    // A remote bomb can be fired at any time, so it is given several chances.
    constexpr int kChecks = 3;
    const Tick first_check = charge.remote ? rules.fuse / 2 : rules.fuse;
    const Tick between_checks = charge.remote ? rules.fuse / 2 : rules.flame / 2;
    int kills = 0;
    for (const Monster& monster : view.stage->monsters()) {
        const MonsterKind& kind = view.stage->kind_of(monster);
        const int range = (first_check + kChecks * between_checks) * kind.speed / kTileLength;
        const bool is_near =
            field.grid().distance(monster.from, cross.center) <= range + charge.reach;
        for (int sample = 0; is_near && sample < kSamples; ++sample) {
            Monster guess = monster;
            guess.randomize_hidden_state(random);
            bool burns = false;
            for (int check = 0; check < kChecks && !burns; ++check) {
                guess.walk((check == 0 ? first_check : between_checks) * kind.speed, kind, context,
                           random);
                burns = cross.covers(field.grid(), guess.spot(field.grid()));
            }
            kills += int{burns};
        }
    }
    return kills;
}

Direction CampaignBot::next_step(const View& view) {
    safety_.prepare(view, seat, view.danger, awareness(view), kNowhere);
    MoveSet moves{};
    for (int steps = lookahead(); steps >= 0 && !any_move(moves); --steps) {
        moves = safety_.safe_moves(steps);
    }
    const Spot spot = view.spot_of(seat);
    if (threatened.contains(spot)) {
        route.clear();
    } else if (route.empty() || objective == Objective::Hunt ||
               threatened.contains(view.field.grid().next(spot, route.back()))) {
        plan_objective(view);
    }
    const Direction planned = route.empty() ? Direction::None : route.back();
    const Direction way = best_move(view, moves, planned);
    if (way == planned && !route.empty()) {
        route.pop_back();
    } else if (way != planned || objective != Objective::Dig) {
        route.clear();
        objective = Objective::None;
    }
    return way;
}

void CampaignBot::plan_objective(const View& view) {
    const BombField& field = view.field;
    const Stage& stage = *view.stage;
    const std::optional<Spot> door = stage.door();
    const Kit& kit = view.bombers[seat].kit;
    const Tick time_needed = kTimeToLeave + kTimeForKill * static_cast<int>(enemies.size()) /
                                                std::max(kit.reach * kit.bombs, 1);
    const bool wants_item = stage.hides_item() && profile.greed > 0 && stage.clock() > time_needed;
    const bool must_dig = !stage.is_bonus() && (!door || wants_item);
    const bool is_monster_near =
        view.distance_to(enemies, view.spot_of(seat)) <= kHuntingDistance &&
        field.bombs_of(seat) < view.bombers[seat].bomb_limit() && random.chance(profile.hunting);
    const bool hunt = !must_dig || is_monster_near;
    const std::array<Spot, 1> way_out = {door.value_or(kNowhere)};
    no_dig_ = no_escape_spots(field.now());
    field.loose_items().for_each([&](Spot spot) {
        if (!field.skulls().contains(spot)) {
            view.blast_from(seat, spot).add_to(no_dig_, field.grid());
        }
    });
    avoided_ = threatened;
    if (!hunt) {
        avoided_ |= safety_.monster_reach(1);
    }
    const std::span<const Spot> targets =
        enemies.empty() && door ? std::span<const Spot>(way_out) : enemies;
    const ObjectiveQuery query{.seat = seat,
                               .item_detour = profile.greed * kGreedFactor,
                               .hunt = hunt,
                               .targets = hunt ? targets : std::span<const Spot>(),
                               .threatened = avoided_,
                               .no_dig = no_dig_};
    objective = objective_search.plan(view, query, random, route);
}

// Chooses among the safe `moves`, or among all open ones if none is safe.
Direction CampaignBot::best_move(const View& view, const MoveSet& moves, Direction planned) {
    const auto to_shelter = safety_.steps_to_shelter();
    const Spot spot = view.spot_of(seat);
    BestSpot best;
    for (const auto& [name, way] : kMoves) {
        const int index = static_cast<int>(way);
        const Spot next = view.field.grid().next(spot, way);
        if (any_move(moves) ? !moves[index] : !view.field.open().contains(next)) {
            continue;
        }
        const bool is_planned = way == planned && !threatened.contains(next);
        const int points = (is_planned ? kPointsForPlan : 0) +
                           (way == Direction::None ? kPointsForWaiting : 0) +
                           (is_planned && planned != Direction::None
                                ? 0
                                : to_shelter[index] * kPointsPerStepToShelter) +
                           std::min(view.distance_to(enemies, next), kRoomyDistance);
        best.consider(next, index, points, random);
    }
    return best.found() ? static_cast<Direction>(best.distance) : Direction::None;
}

}  // namespace tw::bomber
