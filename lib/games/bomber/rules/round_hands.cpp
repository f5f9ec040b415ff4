// Placing, kicking, punching and firing bombs. What two bombers want of one tile or bomb in the
// same tick, neither gets.

#include <algorithm>

#include "games/bomber/rules/round.hpp"

namespace tw::bomber {
namespace {

struct Push {
    Spot bomb = kNowhere;
    Direction way = Direction::None;
    bool punch = false;
};

Push push_of(const Bomber& bomber, Intent intent, const BombField& field) {
    const Direction way = intent.move != Direction::None ? intent.move : bomber.position.facing();
    const Spot ahead = field.grid().next(bomber.spot(), way);
    if (!bomber.alive() || !field.has_bomb(ahead)) {
        return {};
    }
    if (intent.action && bomber.kit.punch) {
        return {ahead, way, true};
    }
    const bool kicks = bomber.kit.kick && way == intent.move && bomber.position.presses_on(way);
    return kicks ? Push{ahead, way, false} : Push{};
}

}  // namespace

void Round::use_hands(const Intents& intents, Spots bomb_spots) {
    std::array<Push, kMaxBombers> pushes;
    for (int seat = 0; seat < seats(); ++seat) {
        pushes[seat] = push_of(bombers_[seat], intents[seat], field_);
    }
    place_bombs(bomb_spots);
    // Kicks go first, so that none depends on a tile that a punch frees.
    for (const bool punches : {false, true}) {
        for (int seat = 0; seat < seats(); ++seat) {
            const Push push = pushes[seat];
            if (push.bomb != kNowhere && push.punch == punches &&
                std::ranges::count(pushes, push.bomb, &Push::bomb) == 1) {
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
    obstacles_ = bystanders_;
    for (const Bomber& bomber : bombers_) {
        if (bomber.alive()) {
            obstacles_.push_back(bomber.spot());
        }
    }
    field_.set_obstacles(obstacles_);
}

}  // namespace tw::bomber
