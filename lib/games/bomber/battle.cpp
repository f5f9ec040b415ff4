#include "games/bomber/battle.hpp"

#include <algorithm>

namespace tw::bomber {

Battle::Battle(const Arena& arena, const BattleRules& rules, int bomber_count, Mirroring spiral)
    : rules_(rules),
      field_(arena.field(rules.field)),
      survivors_(bomber_count),
      spiral_(pressure_spiral(field_, rules.pressure.rings, spiral)),
      next_drop_(rules.pressure.start) {
    if (bomber_count > std::ssize(arena.starts)) {
        fail("the map has {} for {} players; use fewer bots or another map",
             count_of(std::ssize(arena.starts), "start"), bomber_count);
    }
    for (int seat = 0; seat < bomber_count; ++seat) {
        bombers_.push_back({Walker(arena.spot(arena.starts[seat])), rules.starting_kit});
    }
    std::ranges::reverse(spiral_);
}

void Battle::step(const Intents& intents) {
    BombSpots bomb_spots = {kNowhere, kNowhere, kNowhere, kNowhere};
    bool any_bomb = false;
    // Nobody can die or find an item unless the field changes or someone reaches another tile.
    bool changed = field_.now() == 0;
    for (std::size_t seat = 0; seat < bombers_.size(); ++seat) {
        Bomber& bomber = bombers_[seat];
        const Intent intent = bomber.alive() ? intents[seat] : Intent{};
        const Spot before = bomber.position.spot();
        if (intent.bomb) {
            bomb_spots[seat] = before;
            any_bomb = true;
        }
        if (intent.move != Direction::None) {
            bomber.position.walk(intent.move, bomber.kit.speed, field_.grid(), field_.open());
            changed |= bomber.position.spot() != before;
        }
    }
    if (field_.tick() || changed) {
        settle_deaths();
        collect_items();
    }
    if (any_bomb) {
        place_bombs(bomb_spots);
    }
    if (field_.now() == next_drop_) {
        drop_pressure_block();
    }
}

void Battle::settle_deaths() {
    for (int seat = 0; seat < std::ssize(bombers_); ++seat) {
        Bomber& bomber = bombers_[seat];
        const Spot spot = bomber.position.spot();
        if (!bomber.alive() || !(field_.burning().contains(spot) || field_.is_hard(spot))) {
            continue;
        }
        bomber.died_at = field_.now();
        --survivors_;
        if (field_.is_hard(spot)) {
            ++bomber.record.crushed;
        } else {
            credit_flames(seat);
        }
    }
}

// Everyone else with a flame on the victim's tile gets the kill.
void Battle::credit_flames(int victim) {
    const Spot spot = bombers_[victim].position.spot();
    bool by_another = false;
    for (int seat = 0; seat < std::ssize(bombers_); ++seat) {
        const auto burns_victim = [&](const Flame& flame) {
            return flame.owner == seat && flame.cross.covers(field_.grid(), spot);
        };
        if (seat != victim && std::ranges::any_of(field_.flames(), burns_victim)) {
            ++bombers_[seat].record.kills;
            by_another = true;
        }
    }
    bombers_[victim].record.suicides += by_another ? 0 : 1;
}

// All who reach an item together get it.
void Battle::collect_items() {
    for (const Bomber& finder : bombers_) {
        const Spot spot = finder.position.spot();
        if (!finder.alive() || !field_.loose_items().contains(spot)) {
            continue;
        }
        const PowerUp item = field_.take_item(spot);
        for (Bomber& bomber : bombers_) {
            if (bomber.alive() && bomber.position.spot() == spot) {
                improve(bomber.kit, item);
                ++bomber.record.items;
            }
        }
    }
}

void Battle::improve(Kit& kit, PowerUp item) const {
    const auto raise = [](int& value, int step, int best) {
        value = std::max(value, std::min(value + step, best));
    };
    if (item == PowerUp::Bomb) {
        raise(kit.bombs, 1, rules_.best_kit.bombs);
    } else if (item == PowerUp::Fire) {
        raise(kit.reach, 1, rules_.best_kit.reach);
    } else {
        raise(kit.speed, rules_.speed_step, rules_.best_kit.speed);
    }
}

// A tile that two bombers want in the same tick goes to neither.
void Battle::place_bombs(BombSpots spots) {
    for (int seat = 0; seat < std::ssize(bombers_); ++seat) {
        if (!bombers_[seat].alive() || field_.bombs_of(seat) >= bombers_[seat].kit.bombs) {
            spots[seat] = kNowhere;
        }
    }
    for (int seat = 0; seat < std::ssize(bombers_); ++seat) {
        Bomber& bomber = bombers_[seat];
        if (spots[seat] != kNowhere && std::ranges::count(spots, spots[seat]) == 1 &&
            field_.place_bomb(field_.new_bomb(spots[seat], seat, bomber.kit.reach))) {
            ++bomber.record.bombs;
        }
    }
}

void Battle::drop_pressure_block() {
    if (!spiral_.empty()) {
        field_.drop_block(spiral_.back(), field_.now() + rules_.pressure.warning);
        spiral_.pop_back();
        next_drop_ += rules_.pressure.interval;
    }
}

int Battle::rank(int seat) const {
    const auto outlived = [&](const Bomber& other) {
        return other.died_at > bombers_[seat].died_at;
    };
    return 1 + static_cast<int>(std::ranges::count_if(bombers_, outlived));
}

std::uint64_t Battle::hash() const {
    Hasher hasher;
    field_.add_to_hash(hasher);
    for (const Bomber& bomber : bombers_) {
        const Walker& position = bomber.position;
        hasher.add(position.spot())
            .add(static_cast<int>(position.way_to_center()))
            .add(position.distance_to_center());
        hasher.add(bomber.kit.bombs).add(bomber.kit.reach).add(bomber.kit.speed);
        hasher.add(bomber.died_at).add(bomber.record.bombs).add(bomber.record.kills);
    }
    return hasher.value();
}

}  // namespace tw::bomber
