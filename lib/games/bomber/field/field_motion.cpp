// How kicked bombs slide and punched ones fly. All that move in a tick are judged on the field as
// it stood, so none has the right of way.

#include <algorithm>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {
namespace {

void stop_bomb(Bomb& bomb) {
    bomb.motion = Motion::Resting;
    bomb.heading = Direction::None;
    bomb.moves_at = kNever;
}

}  // namespace

void BombField::set_obstacles(std::span<const Spot> spots) {
    if (!std::ranges::equal(spots, obstacles_)) {
        obstacles_.assign(spots.begin(), spots.end());
        disturbances_.others += moving_ ? 1 : 0;
    }
}

bool BombField::is_obstacle(Spot spot) const {
    return std::ranges::find(obstacles_, spot) != obstacles_.end();
}

bool BombField::kick(Spot spot, Direction way, int kicker) {
    Bomb* const bomb = bomb_on(spot);
    if (bomb == nullptr || bomb->motion != Motion::Resting ||
        !can_slide_to(tiles_.grid.next(spot, way))) {
        return false;
    }
    bomb->motion = Motion::Sliding;
    bomb->heading = way;
    bomb->moves_at = now_ + 1;
    log_event(Happening::Kicked, spot, kicker);
    mark_disturbed();
    return true;
}

bool BombField::punch(Spot spot, Direction way, int puncher) {
    Bomb* const bomb = bomb_on(spot);
    if (bomb == nullptr || way == Direction::None) {
        return false;
    }
    tiles_.open.add(spot);
    bomb->motion = Motion::Flying;
    bomb->heading = way;
    bomb->spot = wrapped(spot, way, rules_.punch_tiles);
    bomb->moves_at = now_ + rules_.flight;
    bomb->fuse_left = bomb->explodes_at == kNever ? kNever : bomb->explodes_at - now_;
    bomb->explodes_at = kNever;
    bomb->hops = 0;
    log_event(Happening::Punched, spot, puncher);
    mark_disturbed();
    return true;
}

Spot BombField::wrapped(Spot spot, Direction way, int steps) const {
    const auto wrap = [](int value, int size) { return (value % size + size) % size; };
    return tiles_.grid.spot(wrap(tiles_.grid.x(spot) + steps * across(way), tiles_.grid.width()),
                            wrap(tiles_.grid.y(spot) + steps * down(way), tiles_.grid.height()));
}

void BombField::slide_bombs() {
    const auto is_due = [this](const Bomb& bomb) {
        return bomb.motion == Motion::Sliding && bomb.moves_at <= now_;
    };
    const auto target_of = [&](const Bomb& bomb) {
        return is_due(bomb) ? tiles_.grid.next(bomb.spot, bomb.heading) : kNowhere;
    };
    // `hops` marks those that must stop, until all have been judged.
    for (Bomb& bomb : bombs_) {
        if (is_due(bomb)) {
            const Spot next = target_of(bomb);
            bomb.hops =
                can_slide_to(next) && std::ranges::count(bombs_, next, target_of) == 1 ? 0 : 1;
        }
    }
    for (Bomb& bomb : bombs_) {
        if (!is_due(bomb)) {
            continue;
        }
        if (std::exchange(bomb.hops, 0) > 0) {
            stop_bomb(bomb);
            log_event(Happening::Stopped, bomb.spot, bomb.owner);
        } else {
            tiles_.open.add(std::exchange(bomb.spot, target_of(bomb)));
            bomb.moves_at = now_ + rules_.slide;
            occupy_tile(bomb);
        }
    }
}

// Of two that come down on one tile the older lands, and of equals neither.
bool BombField::can_land(const Bomb& bomb) const {
    const auto is_rival = [&](const Bomb& other) {
        return &other != &bomb && other.motion == Motion::Flying && other.spot == bomb.spot &&
               other.moves_at <= now_ && other.placed_at <= bomb.placed_at;
    };
    return can_slide_to(bomb.spot) && !loose_items_.contains(bomb.spot) &&
           std::ranges::none_of(bombs_, is_rival);
}

void BombField::land_bombs() {
    const auto is_due = [this](const Bomb& bomb) {
        return bomb.motion == Motion::Flying && bomb.moves_at <= now_;
    };
    for (Bomb& bomb : bombs_) {
        if (is_due(bomb) && can_land(bomb)) {
            stop_bomb(bomb);
            const Tick fuse = std::exchange(bomb.fuse_left, 0);
            bomb.explodes_at = fuse == kNever ? kNever : now_ + fuse;
            log_event(Happening::Landed, bomb.spot, bomb.owner);
            occupy_tile(bomb);
        }
    }
    const int max_hops = 2 * std::max(tiles_.grid.width(), tiles_.grid.height());
    for (Bomb& bomb : bombs_) {
        if (!is_due(bomb)) {
            continue;
        }
        if (is_obstacle(bomb.spot)) {
            struck_.push_back(bomb.spot);
        }
        log_event(++bomb.hops > max_hops ? Happening::BombLost : Happening::Bounced, bomb.spot,
                  bomb.owner);
        bomb.spot = wrapped(bomb.spot, bomb.heading, 1);
        bomb.moves_at = now_ + rules_.hop;
    }
    std::erase_if(bombs_, [&](const Bomb& bomb) { return bomb.hops > max_hops; });
}

void BombField::occupy_tile(Bomb& bomb) {
    tiles_.open.remove(bomb.spot);
    if (tiles_.burning.contains(bomb.spot)) {
        stop_bomb(bomb);
        ignite(bomb);
    }
}

}  // namespace tw::bomber
