#include "games/bomber/bots/campaign_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Steps for which it reckons with the monsters' worst, at no trapping and at full.
constexpr int kLeastCaution = 2;
constexpr int kFullCaution = 6;
constexpr int kExtraCautionForBomb = 1;

// The futures that it imagines for each monster, and in how many a bomb must kill to be worth it.
constexpr int kFutures = 16;
constexpr int kWorthwhileKills = 4;

// A monster this near is hunted before the digging is done.
constexpr int kTemptingDistance = 3;

// It digs for the power-up only while the clock leaves time to kill the rest and reach the door.
constexpr Tick kTimeToLeave = 1800;
constexpr Tick kTimeForKill = 3000;  // With one bomb of reach 1; less with a better kit.

// An item is worth a longer walk than in a battle, by this factor.
constexpr int kGreedFactor = 4;

// Points for a move, and one more for each tile from the nearest monster, up to kRoomyDistance.
constexpr int kPointsPerStepToShelter = -4;
constexpr int kPointsForWish = 14;
constexpr int kPointsForWaiting = 3;
constexpr int kRoomyDistance = 4;

bool any_move(const Moves& moves) {
    return std::ranges::count(moves, true) > 0;
}

}  // namespace

CampaignBot::CampaignBot(const BombField& field, int its_seat, const Profile& its_profile,
                         Random its_random)
    : PlanningBot(field, its_seat, its_profile, its_random),
      outlook_(field.grid()),
      shunned_(field.grid()),
      unfit_(field.grid()),
      flood_(field.grid()),
      passable_(field.grid()) {}

Decision CampaignBot::think(const View& view) {
    foes.clear();
    for (const Monster& monster : view.stage->monsters()) {
        foes.push_back(monster.spot(view.field.grid()));
    }
    if (random.chance(profile.mistakes)) {
        return set_off(view, Direction::None, profile.reaction, false);
    }
    if (view.bombers[seat].kit.remote && wants_to_fire(view)) {
        return {{.action = true}};
    }
    const std::optional<Direction> way_from_bomb = try_bomb(view);
    const Direction way = way_from_bomb ? *way_from_bomb : next_step(view);
    Decision decision = set_off(view, way, profile.reaction / 2, false);
    decision.intent.bomb = way_from_bomb.has_value();
    return decision;
}

int CampaignBot::caution() const {
    return kLeastCaution + (kFullCaution - kLeastCaution) * profile.trapping / Random::kCertain;
}

// The first step away from a bomb, if one is worth placing.
std::optional<Direction> CampaignBot::try_bomb(const View& view) {
    const Bomber& self = view.bombers[seat];
    if (!view.can_bomb(seat)) {
        return std::nullopt;
    }
    const Cross cross = view.blast_from(seat, self.spot());
    const bool digging = errand == Errand::Dig && route.empty();
    if (!digging &&
        !(random.chance(profile.aggression) && likely_kills(view, cross) >= kWorthwhileKills)) {
        return std::nullopt;
    }
    Moves moves{};
    if (!spoils_something(view, cross)) {
        supposed.suppose(view.field, view.danger,
                         view.field.new_bomb(self.spot(), seat, self.charge()));
        outlook_.survey(view, seat, supposed, awareness(view), self.spot());
        moves = outlook_.safe_moves(caution() + kExtraCautionForBomb);
    }
    errand = Errand::None;
    route.clear();
    if (!any_move(moves)) {
        give_up_on(self.spot(), view.field);
        return std::nullopt;
    }
    return best_move(view, moves, Direction::None);
}

// A flame on the door or a power-up lets monsters out, and any block that is about to go may hide
// one.
bool CampaignBot::spoils_something(const View& view, const Cross& cross) const {
    const BombField& field = view.field;
    const bool hides_any = !view.stage->door() || view.stage->hides_item();
    bool spoils = false;
    cross.for_each(field.grid(), [&](Spot spot) {
        spoils |= field.loose_items().contains(spot) && !field.skulls().contains(spot);
        spoils |= hides_any && field.soft().contains(spot) && threatened.contains(spot);
    });
    return spoils;
}

// In how many of the imagined futures a monster is in the flames, summed over the monsters.
int CampaignBot::likely_kills(const View& view, const Cross& cross) {
    const BombField& field = view.field;
    const FieldRules& rules = field.rules();
    const Charge charge = view.bombers[seat].charge();
    const Habitat habitat{field, view.bombers, flood_, passable_, cross.center};
    // A remote bomb can be fired at any time, so it is given several chances.
    constexpr int kLooks = 3;
    const Tick first_look = charge.remote ? rules.fuse / 2 : rules.fuse;
    const Tick between_looks = charge.remote ? rules.fuse / 2 : rules.flame / 2;
    int kills = 0;
    for (const Monster& monster : view.stage->monsters()) {
        const MonsterKind& kind = view.stage->kind_of(monster);
        const int range = (first_look + kLooks * between_looks) * kind.speed / kTileLength;
        const bool is_near =
            field.grid().distance(monster.from, cross.center) <= range + charge.reach;
        for (int future = 0; is_near && future < kFutures; ++future) {
            Monster guess = monster;
            guess.shuffle_mind(random);
            bool burns = false;
            for (int look = 0; look < kLooks && !burns; ++look) {
                guess.walk((look == 0 ? first_look : between_looks) * kind.speed, kind, habitat,
                           random);
                burns = cross.covers(field.grid(), guess.spot(field.grid()));
            }
            kills += int{burns};
        }
    }
    return kills;
}

Direction CampaignBot::next_step(const View& view) {
    outlook_.survey(view, seat, view.danger, awareness(view), kNowhere);
    Moves moves{};
    for (int steps = caution(); steps >= 0 && !any_move(moves); --steps) {
        moves = outlook_.safe_moves(steps);
    }
    const Spot spot = view.spot_of(seat);
    if (threatened.contains(spot)) {
        route.clear();
    } else if (route.empty() || errand == Errand::Hunt ||
               threatened.contains(view.field.grid().next(spot, route.back()))) {
        plan_errand(view);
    }
    const Direction wish = route.empty() ? Direction::None : route.back();
    const Direction way = best_move(view, moves, wish);
    if (way == wish && !route.empty()) {
        route.pop_back();
    } else if (way != wish || errand != Errand::Dig) {
        route.clear();
        errand = Errand::None;
    }
    return way;
}

void CampaignBot::plan_errand(const View& view) {
    const BombField& field = view.field;
    const Stage& stage = *view.stage;
    const std::optional<Spot> door = stage.door();
    const Kit& kit = view.bombers[seat].kit;
    const Tick time_needed = kTimeToLeave + kTimeForKill * static_cast<int>(foes.size()) /
                                                std::max(kit.reach * kit.bombs, 1);
    const bool wants_item = stage.hides_item() && profile.greed > 0 && stage.clock() > time_needed;
    const bool must_dig = !stage.is_bonus() && (!door || wants_item);
    const bool tempted = view.distance_to(foes, view.spot_of(seat)) <= kTemptingDistance &&
                         field.bombs_of(seat) < view.bombers[seat].bomb_limit() &&
                         random.chance(profile.hunting);
    const bool hunt = !must_dig || tempted;
    const std::array<Spot, 1> way_out = {door.value_or(kNowhere)};
    unfit_ = hopeless_places(field.now());
    field.loose_items().for_each([&](Spot spot) {
        if (!field.skulls().contains(spot)) {
            view.blast_from(seat, spot).add_to(unfit_, field.grid());
        }
    });
    shunned_ = threatened;
    if (!hunt) {
        shunned_.add(outlook_.prowled(1));
    }
    const std::span<const Spot> quarry =
        foes.empty() && door ? std::span<const Spot>(way_out) : foes;
    const Wishes wishes{.seat = seat,
                        .item_detour = profile.greed * kGreedFactor,
                        .hunt = hunt,
                        .quarry = hunt ? quarry : std::span<const Spot>(),
                        .threatened = shunned_,
                        .hopeless = unfit_};
    errand = errands.plan(view, wishes, random, route);
}

// With no safe move at all, the best of the others.
Direction CampaignBot::best_move(const View& view, const Moves& moves, Direction wish) {
    const auto to_shelter = outlook_.steps_to_shelter();
    const Spot spot = view.spot_of(seat);
    Best best;
    for (const auto& [name, way] : kMoves) {
        const int index = static_cast<int>(way);
        const Spot next = view.field.grid().next(spot, way);
        if (any_move(moves) ? !moves[index] : !view.field.open().contains(next)) {
            continue;
        }
        const bool is_wish = way == wish && !threatened.contains(next);
        const int points =
            (is_wish ? kPointsForWish : 0) + (way == Direction::None ? kPointsForWaiting : 0) +
            (is_wish && wish != Direction::None ? 0 : to_shelter[index] * kPointsPerStepToShelter) +
            std::min(view.distance_to(foes, next), kRoomyDistance);
        best.consider(next, index, points, random);
    }
    return best.found() ? static_cast<Direction>(best.distance) : Direction::None;
}

}  // namespace tw::bomber
