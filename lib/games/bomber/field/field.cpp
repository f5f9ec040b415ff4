// Builds and changes the field, and advances its time.

#include "games/bomber/field/field.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

const BitGrid& checked(const BitGrid& grid) {
    check_arena_size(grid.width(), grid.height());
    return grid;  // NOLINT(bugprone-return-const-ref-from-parameter): it is copied at once.
}

}  // namespace

void check_arena_size(std::int64_t width, std::int64_t height) {
    if (width * height > kMaxArenaTiles) {
        fail("an arena of {} by {} is over the limit of {}", width, height,
             count_of(kMaxArenaTiles, "tile"));
    }
}

BombField::BombField(const BitGrid& grid, const FieldRules& rules)
    : BombField(FieldTiles(checked(grid)), rules) {}

BombField::BombField(const FieldTiles& tiles, const FieldRules& rules)
    : tiles_(tiles),
      rules_(rules),
      loose_items_(tiles.grid),
      skulls_(tiles.grid),
      items_(checked(tiles.grid).spot_count(), Pickup::None) {}

void BombField::add_hard(Spot spot) {
    tiles_.add_hard(spot);
    remove_item(spot);
}

void BombField::add_soft(Spot spot) {
    tiles_.soft.add(spot);
    tiles_.open.remove(spot);
    loose_items_.remove(spot);
    skulls_.remove(spot);
}

void BombField::add_item(Spot spot, Pickup item) {
    remove_item(spot);
    items_[spot] = item;
    if (!tiles_.soft.contains(spot)) {
        reveal_item(spot);
    }
}

void BombField::reveal_item(Spot spot) {
    loose_items_.add(spot);
    if (items_[spot] == Pickup::Skull) {
        skulls_.add(spot);
    }
}

void BombField::remove_item(Spot spot) {
    loose_items_.remove(spot);
    skulls_.remove(spot);
    items_[spot] = Pickup::None;
}

Pickup BombField::take_item(Spot spot) {
    const Pickup item = loose_item(spot);
    if (item != Pickup::None) {
        remove_item(spot);
        // A flying bomb may now land there.
        disturbances_.others += moving_ ? 1 : 0;
    }
    return item;
}

void BombField::forget_hidden_items() {
    tiles_.soft.for_each([this](Spot spot) { items_[spot] = Pickup::None; });
}

void BombField::resume(Tick tick, std::vector<Bomb> bombs, std::vector<Flame> flames) {
    now_ = tick;
    bombs_ = std::move(bombs);
    flames_ = std::move(flames);
    for (const Bomb& bomb : bombs_) {
        if (bomb.motion == Motion::Flying) {
            continue;
        }
        if (!tiles_.open.contains(bomb.spot)) {
            fail("the bomb at {},{} is on a block or on another bomb", tiles_.grid.x(bomb.spot),
                 tiles_.grid.y(bomb.spot));
        }
        tiles_.open.remove(bomb.spot);
    }
    mark_burning();
    mark_disturbed();
}

Bomb BombField::new_bomb(Spot spot, int owner, Charge charge) const {
    if (charge.reach > kMaxReach) {
        fail("a reach of {} is over the limit of {}", charge.reach, kMaxReach);
    }
    const Tick explodes_at = charge.remote ? kNever : now_ + rules_.fuse;
    return {spot, owner, charge.reach, now_, explodes_at, charge.pierces};
}

bool BombField::place_bomb(const Bomb& bomb) {
    if (!tiles_.open.contains(bomb.spot) || tiles_.burning.contains(bomb.spot)) {
        return false;
    }
    bombs_.push_back(bomb);
    tiles_.open.remove(bomb.spot);
    next_event_ = std::min(next_event_, bomb.explodes_at);
    ++disturbances_.bombs;
    log_event(Happening::Placed, bomb.spot, bomb.owner);
    return true;
}

bool BombField::trigger(int owner) {
    const auto oldest = std::ranges::find_if(
        bombs_, [owner](const Bomb& bomb) { return bomb.owner == owner && bomb.awaits_trigger(); });
    if (oldest == bombs_.end()) {
        return false;
    }
    oldest->explodes_at = now_ + 1;
    log_event(Happening::Triggered, oldest->spot, owner);
    mark_disturbed();
    return true;
}

void BombField::light_fuses(int owner) {
    for (Bomb& bomb : bombs_) {
        if (bomb.owner == owner && bomb.awaits_trigger()) {
            bomb.explodes_at = now_ + rules_.fuse;
            mark_disturbed();
        } else if (bomb.owner == owner && bomb.fuse_left == kNever) {
            bomb.fuse_left = rules_.fuse;
            mark_disturbed();
        }
    }
}

void BombField::drop_block(Spot spot, Tick lands_at) {
    if (!falling_.empty() && lands_at < falling_.back().lands_at) {
        fail("falling blocks must be given in the order in which they land");
    }
    falling_.push_back({spot, lands_at});
    next_event_ = std::min(next_event_, lands_at);
    ++disturbances_.blocks;
    log_event(Happening::BlockFalling, spot);
}

Tick BombField::next_bomb_event() const {
    Tick next = kNever;
    for (const Bomb& bomb : bombs_) {
        next = std::min({next, bomb.explodes_at, bomb.moves_at});
    }
    return next;
}

void BombField::resolve_events() {
    struck_.clear();
    land_blocks();
    expire_flames();
    if (moving_) {
        slide_bombs();
        land_bombs();
    }
    explode_bombs();
    schedule_next_event();
}

void BombField::schedule_next_event() {
    next_event_ = flames_.empty() ? kNever : flames_.front().until;
    if (!falling_.empty()) {
        next_event_ = std::min(next_event_, falling_.front().lands_at);
    }
    moving_ = false;
    for (const Bomb& bomb : bombs_) {
        next_event_ = std::min({next_event_, bomb.explodes_at, bomb.moves_at});
        moving_ |= bomb.motion != Motion::Resting;
    }
}

void BombField::mark_disturbed() {
    ++disturbances_.others;
    schedule_next_event();
}

void BombField::land_blocks() {
    while (!falling_.empty() && falling_.front().lands_at <= now_) {
        const Spot spot = falling_.front().spot;
        falling_.erase(falling_.begin());
        add_hard(spot);
        log_event(Happening::BlockLanded, spot);
        if (const Bomb* crushed = bomb_on(spot)) {
            log_event(Happening::BombLost, spot, crushed->owner);
            bombs_.erase(bombs_.begin() + (crushed - bombs_.data()));
        }
    }
}

Bomb* BombField::bomb_on(Spot spot) {
    const auto found =
        std::ranges::find_if(bombs_, [spot](const Bomb& bomb) { return bomb.is_on(spot); });
    return found == bombs_.end() ? nullptr : &*found;
}

}  // namespace tw::bomber
