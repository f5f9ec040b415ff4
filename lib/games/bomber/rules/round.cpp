// Walking, dying and collecting.

#include "games/bomber/rules/round.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// The tiles that are open to one who passes through things.
struct PendingDocument {
    const BombField& field;
    Passes passes;

    bool contains(Spot spot) const { return field.lets_through(spot, passes); }
};

}  // namespace

Round::Round(BombField field, const RoundRules& rules, std::span<const Entrant> entrants, Seed seed,
             Chronicle chronicle)
    : rules_(rules), field_(std::move(field)), seed_(seed), chronicle_(chronicle) {
    bombers_.reserve(entrants.size());
    for (const Entrant& entrant : entrants) {
        bombers_.push_back({Walker(entrant.start), entrant.kit, entrant.team, entrant.kit.speed});
    }
    if (chronicle_.wants_events()) {
        field_.keep_events(true);
    }
}

bool Round::step(const Intents& intents) {
    if (now() > troubled_until_) {
        return step_all(intents, false);
    }
    step_all(hindered(intents), true);
    run_diseases();
    return true;
}

bool Round::step_all(const Intents& intents, bool changed) {
    Spots bomb_spots = {kNowhere, kNowhere, kNowhere, kNowhere};
    bool any_hands = false;
    for (std::size_t seat = 0; seat < bombers_.size(); ++seat) {
        Bomber& bomber = bombers_[seat];
        const Intent intent = bomber.alive() ? intents[seat] : Intent{};
        if (intent.bomb) {
            bomb_spots[seat] = bomber.spot();
        }
        any_hands |= intent.bomb || intent.action;
        if (intent.move != Direction::None) {
            changed |= walk(bomber, intent.move);
            any_hands |=
                bomber.kit.kick && field_.has_bomb(field_.grid().next(bomber.spot(), intent.move));
        }
    }
    if (field_.has_moving_bombs()) {
        mark_obstacles();
    }
    if (field_.tick()) {
        changed = true;
        stun_the_struck();
    }
    if (changed) {
        settle();
    }
    if (any_hands) {
        use_hands(intents, bomb_spots);
    }
    if (field_.keeps_events()) {
        pass_on_field_events();
    }
    return changed;
}

// True if it reaches another tile.
bool Round::walk(Bomber& bomber, Direction way) {
    const Spot before = bomber.spot();
    if (bomber.kit.wallpass || bomber.kit.bombpass) {
        bomber.position.walk(way, bomber.speed, field_.grid(),
                             PendingDocument{field_, bomber.kit.passes()});
    } else {
        bomber.position.walk(way, bomber.speed, field_.grid(), field_.open());
    }
    if (bomber.spot() == before) {
        return false;
    }
    chronicle_.warm(Heat::Traffic, bomber.spot(), field_.grid());
    return true;
}

void Round::settle() {
    bool any_finder = false;
    for (int seat = 0; seat < seats(); ++seat) {
        const Spot spot = bombers_[seat].spot();
        if (bombers_[seat].alive() && (field_.burning().contains(spot) || field_.is_hard(spot))) {
            settle_death(seat);
        }
        any_finder |= field_.loose_items().contains(spot);
    }
    if (any_finder) {
        collect_items();
    }
}

void Round::settle_death(int seat) {
    Bomber& bomber = bombers_[seat];
    if (field_.is_hard(bomber.spot())) {
        ++bomber.record.crushed;
        kill(seat, "crushed");
        return;
    }
    const auto hurts_it = [&](const Flame& flame) { return hurts(flame, seat); };
    if (bomber.kit.flamepass || now() < bomber.shielded_until ||
        std::ranges::none_of(field_.flames(), hurts_it)) {
        return;
    }
    if (bomber.kit.lives > 0 && rules_.revival > 0) {
        --bomber.kit.lives;
        shield(seat, now() + rules_.revival);
        note("life-lost", seat, nullptr, "", Weight::KeyMoment);
        return;
    }
    credit_flames(seat);
}

bool Round::hurts(const Flame& flame, int seat) const {
    const bool is_known = flame.owner >= 0 && flame.owner < seats();
    const bool from_team = is_known && bombers_[flame.owner].team == bombers_[seat].team;
    const bool allowed = flame.owner == seat ? rules_.own_damage : rules_.team_damage || !from_team;
    return allowed && flame.cross.covers(field_.grid(), bombers_[seat].spot());
}

// Every opponent with a flame on the victim's tile gets the kill.
void Round::credit_flames(int victim) {
    bool by_another = false;
    for (int seat = 0; seat < seats(); ++seat) {
        const auto burns_victim = [&](const Flame& flame) {
            return flame.owner == seat && hurts(flame, victim);
        };
        if (seat != victim && std::ranges::any_of(field_.flames(), burns_victim)) {
            bombers_[seat].record.kills += bombers_[seat].team != bombers_[victim].team ? 1 : 0;
            by_another = true;
        }
    }
    bombers_[victim].record.suicides += by_another ? 0 : 1;
    kill(victim, by_another ? "flame" : "own flame");
}

void Round::kill(int seat, std::string_view cause) {
    Bomber& bomber = bombers_[seat];
    if (bomber.alive()) {
        bomber.died_at = now();
        field_.light_fuses(seat);
        chronicle_.warm(Heat::Deaths, bomber.spot(), field_.grid());
        note("died", seat, "cause", cause, Weight::KeyMoment);
    }
}

void Round::keep_to_what_shows() {
    seed_ = 0;
    chronicle_ = {};
    field_events_.clear();
    field_.keep_events(false);
    field_.forget_hidden_items();
}

void Round::shield(int seat, Tick until) {
    bombers_[seat].shielded_until = std::max(bombers_[seat].shielded_until, until);
    trouble_until(until);
}

// All who reach an item together get it.
void Round::collect_items() {
    for (const Bomber& finder : bombers_) {
        const Spot spot = finder.spot();
        const Pickup item = field_.loose_item(spot);
        if (!finder.alive() || item == Pickup::None || item == Pickup::Door) {
            continue;
        }
        field_.take_item(spot);
        chronicle_.warm(Heat::Harvest, spot, field_.grid());
        for (int seat = 0; seat < seats(); ++seat) {
            if (bombers_[seat].alive() && bombers_[seat].spot() == spot) {
                give(seat, item);
            }
        }
    }
}

void Round::give(int seat, Pickup item) {
    Bomber& bomber = bombers_[seat];
    ++bomber.record.items;
    note("picked", seat, "item", item_name(item));
    bomber.kit.improve(item, rules_.growth);
    set_speed(bomber);
    if (item == Pickup::Invincible) {
        shield(seat, now() + rules_.invincibility);
    } else if (item == Pickup::Skull) {
        // Drawn by the tick, so that neither the seat nor the tile matters.
        const int drawn = Random(seed_, now()).below(kDiseases.size());
        set_disease(seat, kDiseases[drawn].value, now() + rules_.disease.length);
    }
}

void Round::note(std::string_view type, int seat, const char* key, std::string_view value,
                 Weight weight) {
    if (!chronicle_.wants_events()) {
        return;
    }
    // What the field did first is told first.
    pass_on_field_events();
    Json details = Chronicle::place(bombers_[seat].spot(), field_.grid());
    if (key != nullptr) {
        details.set(key, value);
    }
    chronicle_.add(now(), type, seat, std::move(details), weight);
}

void Round::pass_on_field_events() {
    std::erase_if(field_events_, [this](const FieldEvent& event) { return event.tick < now(); });
    for (const FieldEvent& event : field_.drain_events()) {
        chronicle_.add(event, field_.grid());
        field_events_.push_back(event);
    }
}

void Round::archive(Archive& archive) {
    archive.group("field", [&] { field_.archive(archive); });
    archive.each("bombers", bombers_,
                 [&](Bomber& bomber) { bomber.archive(archive, field_.grid()); });
    archive.number("troubled_until", troubled_until_, kAnyTick);
    archive.number("jolted_at", jolted_at_);
}

}  // namespace tw::bomber
