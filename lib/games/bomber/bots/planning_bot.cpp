#include "games/bomber/bots/planning_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

constexpr Tick kSlowestReaction = 600;
constexpr int kMaxRollouts = 1000;

// An enemy within so many tiles of a remote bomb's reach is worth waiting for.
constexpr int kRemoteMargin = 2;

}  // namespace

Profile read_profile(JsonView settings) {
    const std::optional<JsonView> patience = settings.find("patience");
    const std::optional<JsonView> rehearsals = settings.find("rehearsals");
    return {.reaction = settings["reaction"].integer(0, kSlowestReaction),
            .aggression = read_chance(settings["aggression"]),
            .trapping = read_chance(settings["trapping"]),
            .hunting = read_chance(settings["hunting"]),
            .greed = settings["greed"].integer(0, kMaxArenaTiles),
            .mistakes = read_chance(settings["mistakes"]),
            .patience = patience ? patience->integer(0, kNever) : kNever,
            .tricks = settings["tricks"].boolean(),
            .rehearsals = rehearsals ? rehearsals->integer(1, kMaxRollouts) : 0};
}

PlanningBot::PlanningBot(const BombField& field, int its_seat, const Profile& its_profile,
                         Random its_random)
    : seat(its_seat),
      profile(its_profile),
      random(its_random),
      threatened(field.grid()),
      trial_danger(field),
      objective_search(field.grid()),
      destination_(field.grid().spot(0, 0)),
      no_escape_(field.grid()) {}

Decision PlanningBot::decide(const View& view) {
    if (seat < 0 || seat >= std::ssize(view.bombers)) {
        fail("the bot plays seat {}, which the view does not have", seat);
    }
    return unreversed(view, plan(view));
}

Decision PlanningBot::unreversed(const View& view, Decision decision) const {
    if (view.bombers[seat].disease == Disease::Reversed) {
        decision.intent.move = opposite(decision.intent.move);
    }
    return decision;
}

Decision PlanningBot::plan(const View& view) {
    const Bomber& self = view.bombers[seat];
    if (std::exchange(destination_, self.spot()) != self.spot()) {
        route.clear();
        objective = Objective::None;
    }
    // Within one tick of the centre, a turn loses no time.
    if (self.position.distance_to_center() >= self.speed) {
        return {{self.position.way_to_center()}, self.position.distance_to_center() / self.speed};
    }
    view.danger.mark(threatened, {view.field.now(), kNever}, awareness(view));
    return think(view);
}

Decision PlanningBot::start_step(const View& view, Direction way, Tick pause, bool wary) {
    const Bomber& self = view.bombers[seat];
    if (way == Direction::None) {
        return {{}, std::max(pause, kShortestPause)};
    }
    destination_ = view.field.grid().next(self.spot(), way);
    return {{way}, ticks_of_step(self, way, wary)};
}

Tick PlanningBot::ticks_of_step(const Bomber& self, Direction way, bool wary) {
    const int to_next_tile = self.position.distance_to_next_tile(way);
    return wary ? to_next_tile / self.speed + 1 : (to_next_tile + kTileLength / 2) / self.speed;
}

// Without tricks it lets a fuse's time go by. With them it fires at once at a soft block, and
// otherwise waits for an enemy.
bool PlanningBot::wants_to_fire(const View& view) const {
    const BombField& field = view.field;
    const Bomber& self = view.bombers[seat];
    const auto is_own = [&](const Bomb& bomb) {
        return bomb.owner == seat && bomb.awaits_trigger();
    };
    const auto is_at_risk = [&](const Bomber& other) {
        return other.alive() && other.team == self.team && threatened.contains(other.spot());
    };
    const auto bomb = std::ranges::find_if(field.bombs(), is_own);
    if (bomb == field.bombs().end() || std::ranges::any_of(view.bombers, is_at_risk) ||
        (self.kit.punch &&
         field.has_bomb(field.grid().next(self.spot(), self.position.facing())))) {
        return false;
    }
    const Tick age = field.now() - bomb->placed_at;
    if (!profile.tricks) {
        return age >= field.rules().fuse;
    }
    const Cross cross = field.blast_from(bomb->spot, bomb->reach, bomb->pierces);
    const bool digs = std::ranges::any_of(kDirections, [&](Direction way) {
        return field.soft().contains(cross.tip(field.grid(), way));
    });
    const bool none_near = view.distance_to(enemies, bomb->spot) > bomb->reach + kRemoteMargin;
    return view.covers_any(cross, enemies) || (digs && none_near) || age >= 2 * field.rules().fuse;
}

void PlanningBot::mark_no_escape(Spot spot, const BombField& field) {
    no_escape_.add(spot);
    no_escape_until_ = field.now() + field.rules().fuse;
}

const Bitboard& PlanningBot::no_escape_spots(Tick now) {
    if (now >= no_escape_until_) {
        no_escape_.clear();
    }
    return no_escape_;
}

void PlanningBot::start_afresh(Random its_random) {
    random = its_random;
    route.clear();
    objective = Objective::None;
    no_escape_until_ = 0;
    no_escape_.clear();
}

void PlanningBot::archive(Archive& archive, const BitGrid& grid) {
    archive.random("random", random);
    archive.number_list("route", route, kMaxArenaTiles, kAnyDirection);
    archive.number("errand", objective, {0, static_cast<int>(Objective::Dig)});
    archive.number("destination", destination_);
    archive_board(archive, "hopeless", no_escape_, grid);
    archive.number("hopeless_until", no_escape_until_, kAnyTick);
}

}  // namespace tw::bomber
