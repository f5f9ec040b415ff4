// How bombs explode, and flames go out.

#include <algorithm>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

void BombField::expire_flames() {
    if (std::erase_if(flames_, [this](const Flame& flame) { return flame.until <= now_; }) == 0) {
        return;
    }
    // Only the flames that set a soft block alight cover it, so it is gone when none does.
    tiles_.burning.for_each_in(tiles_.soft, [this](Spot spot) {
        const auto covers = [&](const Flame& flame) {
            return flame.cross.covers(tiles_.grid, spot);
        };
        if (std::ranges::any_of(flames_, covers)) {
            return;
        }
        tiles_.soft.remove(spot);
        tiles_.open.add(spot);
        log_event(Happening::SoftGone, spot);
        if (items_[spot] != Pickup::None) {
            reveal_item(spot);
            log_event(Happening::Revealed, spot, kNobody, items_[spot]);
        }
    });
    mark_burning();
}

void BombField::mark_burning() {
    tiles_.burning.clear();
    for (const Flame& flame : flames_) {
        flame.cross.add_to(tiles_.burning, tiles_.grid);
    }
    tiles_.burning &= tiles_.ground;
}

void BombField::explode_bombs() {
    const std::size_t first_new = flames_.size();
    // Without a chain delay, a blast makes further bombs due in this same tick.
    const auto is_due = [this](const Bomb& bomb) { return bomb.explodes_at <= now_; };
    for (auto bomb = std::ranges::find_if(bombs_, is_due); bomb != bombs_.end();
         bomb = std::ranges::find_if(bombs_, is_due)) {
        const Cross cross = blast_from(bomb->spot, bomb->reach, bomb->pierces);
        flames_.push_back({cross, bomb->owner, bomb->placed_at, now_, now_ + rules_.flame});
        log_event(Happening::Exploded, bomb->spot, bomb->owner);
        bombs_.erase(bomb);
        ignite_bombs_hit_by(cross);
    }
    for (const Flame& flame : std::span(flames_).subspan(first_new)) {
        apply_flame(flame);
    }
    tiles_.burning.for_each_in(loose_items_, [this](Spot spot) {
        if (rules_.burns[static_cast<int>(items_[spot])]) {
            log_event(Happening::ItemBurnt, spot, kNobody, items_[spot]);
            remove_item(spot);
        }
    });
}

void BombField::apply_flame(const Flame& flame) {
    if (keeps_events_) {
        flame.cross.for_each(tiles_.grid, [&](Spot spot) {
            const Pickup item = loose_item(spot);
            if (tiles_.soft.contains(spot) && !tiles_.burning.contains(spot)) {
                log_event(Happening::SoftHit, spot, flame.owner);
            } else if (item != Pickup::None && !rules_.burns[static_cast<int>(item)]) {
                log_event(Happening::ItemHit, spot, flame.owner, item);
            }
        });
    }
    tiles_.open.add(flame.cross.center);
    flame.cross.add_to(tiles_.burning, tiles_.grid);
}

// A bomb ends an arm, so only the tips can be on one.
void BombField::ignite_bombs_hit_by(const Cross& cross) {
    for (const Direction direction : kDirections) {
        const Spot tip = cross.tip(tiles_.grid, direction);
        if (tiles_.open.contains(tip) || tip == cross.center) {
            continue;
        }
        if (Bomb* hit = bomb_on(tip)) {
            ignite(*hit);
        }
    }
}

void BombField::ignite(Bomb& bomb) {
    if (bomb.explodes_at > now_ + rules_.chain_delay) {
        bomb.explodes_at = now_ + rules_.chain_delay;
        log_event(Happening::Chained, bomb.spot, bomb.owner);
    }
}

}  // namespace tw::bomber
