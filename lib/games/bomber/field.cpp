#include "games/bomber/field.hpp"

#include <algorithm>

namespace tw::bomber {

bool Cross::covers(const BitGrid& grid, Spot spot) const {
    const auto arm = [this](Direction direction) { return arms[static_cast<int>(direction)]; };
    const int offset = spot - center;
    if (offset >= -arm(Direction::Left) && offset <= arm(Direction::Right)) {
        return true;
    }
    return offset >= -arm(Direction::Up) * grid.stride() &&
           offset <= arm(Direction::Down) * grid.stride() && offset % grid.stride() == 0;
}

void Cross::add_to(Bitboard& board, const BitGrid& grid) const {
    for (const Direction way : {Direction::Right, Direction::Down}) {
        const Spot last = tip(grid, way);
        const int step = grid.next(0, way);
        for (Spot spot = tip(grid, opposite(way)); spot <= last; spot += step) {
            board.add(spot);
        }
    }
}

BombField::BombField(const BitGrid& grid, const FieldRules& rules)
    : grid_(grid),
      rules_(rules),
      ground_(grid),
      soft_(grid),
      open_(grid),
      burning_(grid),
      loose_items_(grid),
      items_(grid.spot_count(), PowerUp::None) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            ground_.add(grid.spot(x, y));
        }
    }
    open_ = ground_;
}

void BombField::add_hard(Spot spot) {
    for (Bitboard* board : {&ground_, &soft_, &open_, &burning_, &loose_items_}) {
        board->remove(spot);
    }
    items_[spot] = PowerUp::None;
}

void BombField::add_soft(Spot spot) {
    soft_.add(spot);
    open_.remove(spot);
    loose_items_.remove(spot);
}

void BombField::add_item(Spot spot, PowerUp item) {
    items_[spot] = item;
    if (!soft_.contains(spot)) {
        loose_items_.add(spot);
    }
}

bool BombField::place_bomb(const Bomb& bomb) {
    if (!has_room_for_bomb(bomb.spot)) {
        return false;
    }
    bombs_.push_back(bomb);
    open_.remove(bomb.spot);
    next_event_ = std::min(next_event_, bomb.explodes_at);
    ++disturbances_.bombs;
    return true;
}

void BombField::drop_block(Spot spot, Tick lands_at) {
    falling_.push_back({spot, lands_at});
    next_event_ = std::min(next_event_, lands_at);
    ++disturbances_.blocks;
}

PowerUp BombField::loose_item(Spot spot) const {
    return loose_items_.contains(spot) ? items_[spot] : PowerUp::None;
}

PowerUp BombField::take_item(Spot spot) {
    const PowerUp item = loose_item(spot);
    if (item != PowerUp::None) {
        loose_items_.remove(spot);
        items_[spot] = PowerUp::None;
    }
    return item;
}

int BombField::bombs_of(int owner) const {
    return static_cast<int>(std::ranges::count(bombs_, owner, &Bomb::owner));
}

void BombField::skip_to(Tick tick) {
    now_ = tick;
    if (now_ >= next_event_) {
        resolve_events();
    }
}

// An arm runs over open tiles, and ends on the first bomb or on a soft block not yet burning.
Cross BombField::blast_from(Spot center, int reach) const {
    Cross cross{center};
    for (const Direction direction : kDirections) {
        int length = 0;
        Spot spot = grid_.next(center, direction);
        while (length < reach && open_.contains(spot)) {
            ++length;
            spot = grid_.next(spot, direction);
        }
        if (length < reach && !is_hard(spot) &&
            !(soft_.contains(spot) && burning_.contains(spot))) {
            ++length;
        }
        cross.arms[static_cast<int>(direction)] = static_cast<std::uint8_t>(length);
    }
    return cross;
}

void BombField::resolve_events() {
    land_blocks();
    put_out_flames();
    explode_bombs();
    next_event_ = flames_.empty() ? kNever : flames_.front().until;
    if (!falling_.empty()) {
        next_event_ = std::min(next_event_, falling_.front().lands_at);
    }
    for (const Bomb& bomb : bombs_) {
        next_event_ = std::min(next_event_, bomb.explodes_at);
    }
}

void BombField::land_blocks() {
    while (!falling_.empty() && falling_.front().lands_at <= now_) {
        const Spot spot = falling_.front().spot;
        falling_.erase(falling_.begin());
        add_hard(spot);
        std::erase_if(bombs_, [spot](const Bomb& bomb) { return bomb.spot == spot; });
    }
}

void BombField::put_out_flames() {
    if (std::erase_if(flames_, [this](const Flame& flame) { return flame.until <= now_; }) == 0) {
        return;
    }
    // Only the flames that set a soft block alight cover it, so it is gone when none does.
    burning_.for_each_in(soft_, [this](Spot spot) {
        const auto covers = [&](const Flame& flame) { return flame.cross.covers(grid_, spot); };
        if (std::ranges::none_of(flames_, covers)) {
            soft_.remove(spot);
            open_.add(spot);
            if (items_[spot] != PowerUp::None) {
                loose_items_.add(spot);
            }
        }
    });
    burning_.clear();
    for (const Flame& flame : flames_) {
        flame.cross.add_to(burning_, grid_);
    }
    burning_.assign([this](Place place) { return burning_.chunk(place) & ground_.chunk(place); });
}

void BombField::explode_bombs() {
    const std::size_t first_new = flames_.size();
    // Without a chain delay, a blast makes further bombs due in this same tick.
    const auto is_due = [this](const Bomb& bomb) { return bomb.explodes_at <= now_; };
    for (auto bomb = std::ranges::find_if(bombs_, is_due); bomb != bombs_.end();
         bomb = std::ranges::find_if(bombs_, is_due)) {
        const Cross cross = blast_from(bomb->spot, bomb->reach);
        flames_.push_back({cross, bomb->owner, bomb->placed_at, now_, now_ + rules_.flame});
        bombs_.erase(bomb);
        set_off_bombs_hit_by(cross);
    }
    for (const Flame& flame : std::span(flames_).subspan(first_new)) {
        open_.add(flame.cross.center);
        flame.cross.add_to(burning_, grid_);
    }
    if (rules_.items_burn) {
        burning_.for_each_in(loose_items_, [this](Spot spot) { take_item(spot); });
    }
}

// A bomb ends an arm, so only the tips can be on one.
void BombField::set_off_bombs_hit_by(const Cross& cross) {
    for (const Direction direction : kDirections) {
        const Spot tip = cross.tip(grid_, direction);
        if (open_.contains(tip) || tip == cross.center) {
            continue;
        }
        const auto hit = std::ranges::find(bombs_, tip, &Bomb::spot);
        if (hit != bombs_.end()) {
            hit->explodes_at = std::min(hit->explodes_at, now_ + rules_.chain_delay);
        }
    }
}

void BombField::add_to_hash(Hasher& hasher) const {
    std::string tiles(grid_.spot_count(), 0);
    for (Spot spot = 0; spot < grid_.spot_count(); ++spot) {
        int bits = static_cast<int>(items_[spot]);
        for (const Bitboard* board : {&ground_, &soft_, &burning_}) {
            bits = 2 * bits + (board->contains(spot) ? 1 : 0);
        }
        tiles[spot] = static_cast<char>(bits);
    }
    hasher.add(now_).add(tiles);
    for (const Bomb& bomb : bombs_) {
        hasher.add(bomb.spot).add(bomb.owner).add(bomb.reach).add(bomb.explodes_at);
    }
    for (const Flame& flame : flames_) {
        hasher.add(flame.cross.center).add(flame.owner).add(flame.until);
    }
}

}  // namespace tw::bomber
