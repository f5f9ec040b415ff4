#include "games/bomber/bots/safe_moves.hpp"

#include <cassert>

#include "games/bomber/bots/escape.hpp"

namespace tw::bomber {
namespace {

// Beyond this a monster cannot meet the bomber within the steps that count.
constexpr int kFarthestMonster = 2 * SafeMoveSearch::kMaxLookahead + 2;

// A shelter is out of the monsters' reach for so many steps.
constexpr int kShelterSteps = 3;

}  // namespace

SafeMoveSearch::SafeMoveSearch(const BitGrid& grid)
    : grid_(grid),
      walkable_(grid),
      threatened_(grid),
      deadly_(kMaxSteps, Bitboard(grid)),
      monster_reach_(kMaxLookahead, Bitboard(grid)),
      reach_(grid),
      passable_(grid) {}

void SafeMoveSearch::prepare(const View& view, int seat, const DangerMap& danger,
                             Awareness awareness, Spot new_bomb) {
    const Bomber& self = view.bombers[seat];
    const Tick now = view.field.now();
    origin_ = self.spot();
    view.mark_walkable(walkable_, seat);
    if (new_bomb != kNowhere && !self.kit.bombpass) {
        walkable_.remove(new_bomb);
    }
    danger.mark(threatened_, {now, kNever}, awareness);
    for (steps_ = 1; steps_ < kMaxSteps; ++steps_) {
        const Interval stay = time_on_tile(steps_, now, self.speed);
        const Tick first_end = danger.mark(deadly_[steps_ - 1], {stay.from, kNever}, awareness);
        if (first_end == kNever && steps_ >= kMaxLookahead) {
            break;
        }
        danger.mark(deadly_[steps_ - 1], stay, awareness);
    }
    danger.mark(deadly_[steps_ - 1], {time_on_tile(steps_, now, self.speed).from, kNever},
                awareness);
    for (Bitboard& board : monster_reach_) {
        board.clear();
    }
    if (self.shielded_until > time_on_tile(kMaxLookahead, now, self.speed).until) {
        return;
    }
    for (const Monster& monster : view.stage->monsters()) {
        if (grid_.distance(monster.from, origin_) <= kFarthestMonster) {
            add_monster(view, monster, new_bomb, self.speed);
        }
    }
}

// It is bound to go on to the next centre, and from there may go anywhere.
void SafeMoveSearch::add_monster(const View& view, const Monster& monster, Spot new_bomb,
                                 int speed) {
    const MonsterKind& kind = view.stage->kind_of(monster);
    view.field.mark_passable(passable_, kind.passes);
    if (new_bomb != kNowhere && !kind.passes.bombs) {
        passable_.remove(new_bomb);
    }
    const Tick now = view.field.now();
    const Tick starts_at = std::max(now, monster.wakes_at);
    const Spot ahead =
        monster.progress > 0 ? grid_.next(monster.from, monster.heading) : monster.from;
    const bool goes_on = passable_.contains(ahead);
    const int to_center = goes_on && monster.progress > 0 ? kTileLength - monster.progress : 0;
    reach_.clear();
    reach_.add(goes_on ? ahead : monster.spot(grid_));
    int rings = 0;
    for (int step = 1; step <= kMaxLookahead; ++step) {
        const int walked = (time_on_tile(step, now, speed).until - starts_at) * kind.speed;
        for (; walked >= to_center + rings * kTileLength + kTileLength / 2; ++rings) {
            reach_ |= spread(reach_) & passable_;
        }
        monster_reach_[step - 1] |= reach_;
        if (step == 1) {
            monster_reach_.front().add(monster.spot(grid_));
        }
    }
}

MoveSet SafeMoveSearch::safe_moves(int lookahead) {
    assert(lookahead <= kMaxLookahead);
    reach_ = walkable_;
    for (int step = steps_; step >= 1; --step) {
        reach_ = spread(reach_) & (walkable_ - deadly_[step - 1]);
        if (step <= lookahead) {
            reach_ -= monster_reach(step);
        }
    }
    MoveSet moves{};
    for (const auto& [name, way] : kMoves) {
        moves[static_cast<int>(way)] = reach_.contains(grid_.next(origin_, way));
    }
    return moves;
}

std::array<int, kDirections.size() + 1> SafeMoveSearch::steps_to_shelter() {
    std::array<int, kDirections.size() + 1> steps{};
    steps.fill(kMaxLookahead);
    reach_ = walkable_ - threatened_ - monster_reach(kShelterSteps);
    for (int distance = 0; distance < kMaxLookahead; ++distance) {
        for (const auto& [name, way] : kMoves) {
            int& known = steps[static_cast<int>(way)];
            known = reach_.contains(grid_.next(origin_, way)) ? std::min(known, distance) : known;
        }
        reach_ = spread(reach_) & (walkable_ - monster_reach(1));
    }
    return steps;
}

}  // namespace tw::bomber
