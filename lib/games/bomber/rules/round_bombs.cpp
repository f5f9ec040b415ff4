// How bombers place, kick, punch and trigger bombs. If two want the same tile or bomb in one tick,
// neither gets it.

#include <algorithm>

#include "games/bomber/rules/round.hpp"

namespace tw::bomber {
namespace {

struct BombPush {
    Spot bomb = kNowhere;
    Direction way = Direction::None;
    bool punch = false;
};

BombPush push_of(const Bomber& bomber, Intent intent, const BombField& field) {
    const Direction way = intent.move != Direction::None ? intent.move : bomber.position.facing();
    const Spot ahead = field.grid().next(bomber.spot(), way);
    if (!bomber.alive() || !field.has_bomb(ahead)) {
        return {};
    }
    if (intent.action && bomber.kit.punch) {
        return {ahead, way, true};
    }
    const bool kicks = bomber.kit.kick && way == intent.move && bomber.position.is_pushing(way);
    return kicks ? BombPush{ahead, way, false} : BombPush{};
}

}  // namespace

void Round::apply_bomb_inputs(const Intents& intents, Spots bomb_spots) {
    std::array<BombPush, kMaxBombers> pushes;
    for (int seat = 0; seat < seats(); ++seat) {
        pushes[seat] = push_of(bombers_[seat], intents[seat], field_);
    }
    place_bombs(bomb_spots);
    // Kicks go first, so that none depends on a tile that a punch frees.
    for (const bool punches : {false, true}) {
        for (int seat = 0; seat < seats(); ++seat) {
            const BombPush push = pushes[seat];
            if (push.bomb != kNowhere && push.punch == punches &&
                std::ranges::count(pushes, push.bomb, &BombPush::bomb) == 1) {
                push_bomb(seat, push.bomb, push.way, push.punch);
            }
        }
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (intents[seat].action && !pushes[seat].punch && bombers_[seat].alive() &&
            field_.trigger(seat)) {
            ++bombers_[seat].record.triggers;
        }
    }
}

void Round::place_bombs(Spots spots) {
    for (int seat = 0; seat < seats(); ++seat) {
        const Bomber& bomber = bombers_[seat];
        if (spots[seat] != kNowhere && (!bomber.alive() || !field_.has_room_for_bomb(spots[seat]) ||
                                        field_.bombs_of(seat) >= bomber.bomb_limit())) {
            spots[seat] = kNowhere;
        }
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (spots[seat] != kNowhere && std::ranges::count(spots, spots[seat]) == 1) {
            field_.place_bomb(field_.new_bomb(spots[seat], seat, bombers_[seat].charge()));
            ++bombers_[seat].record.bombs;
        }
    }
}

void Round::push_bomb(int seat, Spot bomb, Direction way, bool punch) {
    mark_obstacles();
    Record& record = bombers_[seat].record;
    if (punch) {
        record.punches += field_.punch(bomb, way, seat) ? 1 : 0;
    } else {
        record.kicks += field_.kick(bomb, way, seat) ? 1 : 0;
    }
}

void Round::mark_obstacles() {
    obstacles_ = other_actors_;
    for (const Bomber& bomber : bombers_) {
        if (bomber.alive()) {
            obstacles_.push_back(bomber.spot());
        }
    }
    field_.set_obstacles(obstacles_);
}

}  // namespace tw::bomber
