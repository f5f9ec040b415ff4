// The steps of a round: a single tick, or many ticks of nothing but walking at once.

#include <algorithm>

#include "games/bomber/rules/round.hpp"

namespace tw::bomber {
namespace {

// The tiles that a bomber with wallpass or bombpass may enter.
struct PassableTiles {
    const BombField& field;
    Passes passes;

    bool contains(Spot spot) const { return field.lets_through(spot, passes); }
};

[[gnu::noinline]] void walk_with_passes(Bomber& bomber, Direction way, Tick ticks,
                                        const BombField& field) {
    bomber.position.walk(way, bomber.speed, ticks, field.grid(),
                         PassableTiles{field, bomber.kit.passes()});
}

[[gnu::always_inline]] inline void walk(Bomber& bomber, Direction way, Tick ticks,
                                        const BombField& field) {
    if (bomber.kit.wallpass || bomber.kit.bombpass) {
        walk_with_passes(bomber, way, ticks, field);
    } else {
        bomber.position.walk(way, bomber.speed, ticks, field.grid(), field.open());
    }
}

bool faces_a_bomb(Spot spot, Direction way, const BombField& field) {
    return (way != Direction::None) & field.has_bomb(field.grid().next(spot, way));
}

}  // namespace

bool Round::step(const Intents& intents, Tick most_ticks) {
    if (now() <= effects_until_) {
        play_tick(impaired(intents), true);
        update_diseases();
        return true;
    }
    bool changed = false;
    const Tick ticks = most_ticks > 1 ? quiet_ticks(intents, most_ticks) : 0;
    if (ticks == 0 || !walk_quietly(intents, ticks, changed)) {
        return play_tick(intents, false);
    }
    if (field_.skip_to(now() + ticks)) {
        changed = true;
        resolve_contacts();
    }
    if (field_.keeps_events()) {
        flush_field_events();
    }
    return changed;
}

bool Round::play_tick(const Intents& intents, bool changed) {
    Spots bomb_spots = {kNowhere, kNowhere, kNowhere, kNowhere};
    bool any_bomb_input = false;
    for (std::size_t seat = 0; seat < bombers_.size(); ++seat) {
        Bomber& bomber = bombers_[seat];
        if (!bomber.alive()) {
            continue;
        }
        const Intent intent = intents[seat];
        const Spot before = bomber.spot();
        bomb_spots[seat] = intent.bomb ? before : kNowhere;
        walk(bomber, intent.move, 1, field_);
        changed |= bomber.spot() != before;
        any_bomb_input |= intent.bomb | intent.action;
        if (bomber.kit.kick) {
            any_bomb_input |= faces_a_bomb(bomber.spot(), intent.move, field_);
        }
        if (recorder_.watchers.heat != nullptr && bomber.spot() != before) {
            recorder_.add_heat(Heat::Traffic, bomber.spot(), field_.grid());
        }
    }
    if (field_.has_moving_bombs()) {
        mark_obstacles();
    }
    if (field_.tick()) {
        changed = true;
        stun_struck_bombers();
    }
    if (changed) {
        resolve_contacts();
    }
    if (any_bomb_input) {
        apply_bomb_inputs(intents, bomb_spots);
    }
    if (field_.keeps_events()) {
        flush_field_events();
    }
    return changed;
}

// For how many ticks no button is pressed, nobody can change tile twice, and the field does nothing
// before the last. This may be 0.
Tick Round::quiet_ticks(const Intents& intents, Tick most_ticks) const {
    bool is_busy = field_.has_moving_bombs() || recorder_.watchers.heat != nullptr;
    int fastest = 1;
    for (std::size_t seat = 0; seat < bombers_.size(); ++seat) {
        is_busy |= intents[seat].bomb || intents[seat].action;
        fastest = std::max(fastest, bombers_[seat].speed);
    }
    return is_busy ? 0 : std::min({most_ticks, field_.next_event() - now(), kTileLength / fastest});
}

// Lets everyone walk for some quiet ticks, and sets `changed` if someone changes tile. If someone
// meets a flame, an item or a bomb to kick, the tick matters, so it undoes that and returns false.
bool Round::walk_quietly(const Intents& intents, Tick ticks, bool& changed) {
    const auto eventful = field_.burning() | field_.loose_items();
    std::array<Walker, kMaxBombers> before = {Walker(0), Walker(0), Walker(0), Walker(0)};
    bool meets_something = false;
    for (std::size_t seat = 0; seat < bombers_.size(); ++seat) {
        Bomber& bomber = bombers_[seat];
        before[seat] = bomber.position;
        if (bomber.alive()) {
            const Direction way = intents[seat].move;
            const Spot from = bomber.spot();
            walk(bomber, way, ticks, field_);
            const Spot to = bomber.spot();
            changed |= from != to;
            meets_something |= eventful.contains(from) || eventful.contains(to);
            if (bomber.kit.kick) {
                meets_something |= faces_a_bomb(from, way, field_) || faces_a_bomb(to, way, field_);
            }
        }
    }
    for (std::size_t seat = 0; meets_something && seat < bombers_.size(); ++seat) {
        bombers_[seat].position = before[seat];
    }
    return !meets_something;
}

}  // namespace tw::bomber
