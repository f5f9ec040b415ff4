// How bombs explode, and flames go out.

#include <algorithm>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

// An arm runs over open tiles, and ends on the first bomb or on a soft block not yet burning.
Cross BombField::blast_from(Spot center, int reach, bool pierces) const {
    Cross cross{center};
    for (const Direction direction : kDirections) {
        int length = 0;
        Spot spot = grid_.next(center, direction);
        while (length < reach && (open_.contains(spot) || (pierces && soft_.contains(spot)))) {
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

void BombField::expire_flames() {
    if (std::erase_if(flames_, [this](const Flame& flame) { return flame.until <= now_; }) == 0) {
        return;
    }
    // Only the flames that set a soft block alight cover it, so it is gone when none does.
    burning_.for_each_in(soft_, [this](Spot spot) {
        const auto covers = [&](const Flame& flame) { return flame.cross.covers(grid_, spot); };
        if (std::ranges::any_of(flames_, covers)) {
            return;
        }
        soft_.remove(spot);
        open_.add(spot);
        log_event(Happening::SoftGone, spot);
        if (items_[spot] != Pickup::None) {
            reveal_item(spot);
            log_event(Happening::Revealed, spot, kNobody, items_[spot]);
        }
    });
    mark_burning();
}

void BombField::mark_burning() {
    burning_.clear();
    for (const Flame& flame : flames_) {
        flame.cross.add_to(burning_, grid_);
    }
    burning_.assign(
        [this](WordIndex place) { return burning_.chunk(place) & ground_.chunk(place); });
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
    burning_.for_each_in(loose_items_, [this](Spot spot) {
        if (rules_.burns[static_cast<int>(items_[spot])]) {
            log_event(Happening::ItemBurnt, spot, kNobody, items_[spot]);
            remove_item(spot);
        }
    });
}

void BombField::apply_flame(const Flame& flame) {
    if (keeps_events_) {
        flame.cross.for_each(grid_, [&](Spot spot) {
            const Pickup item = loose_item(spot);
            if (soft_.contains(spot) && !burning_.contains(spot)) {
                log_event(Happening::SoftHit, spot, flame.owner);
            } else if (item != Pickup::None && !rules_.burns[static_cast<int>(item)]) {
                log_event(Happening::ItemHit, spot, flame.owner, item);
            }
        });
    }
    open_.add(flame.cross.center);
    flame.cross.add_to(burning_, grid_);
}

// A bomb ends an arm, so only the tips can be on one.
void BombField::ignite_bombs_hit_by(const Cross& cross) {
    for (const Direction direction : kDirections) {
        const Spot tip = cross.tip(grid_, direction);
        if (open_.contains(tip) || tip == cross.center) {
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
