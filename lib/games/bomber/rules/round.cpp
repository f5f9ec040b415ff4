// How the bombers of a round die and collect items.

#include "games/bomber/rules/round.hpp"

#include <algorithm>
#include <cassert>

namespace tw::bomber {

Round::Round(BombField field, const RoundRules& rules, std::span<const BomberSetup> setups,
             Seed seed, Recorder recorder)
    : rules_(rules), field_(std::move(field)), seed_(seed), recorder_(recorder) {
    if (setups.empty() || std::ssize(setups) > kMaxBombers) {
        fail("a round takes 1 to {} bombers, not {}", kMaxBombers, setups.size());
    }
    bombers_ = map_to_vector(setups, [](const BomberSetup& bomber) {
        return Bomber{Walker(bomber.start), bomber.kit, bomber.team, bomber.kit.speed};
    });
    if (recorder_.wants_events()) {
        field_.keep_events(true);
    }
}

void Round::check_seat(int seat) const {
    if (seat < 0 || seat >= seats()) {
        fail("there is no seat {}; the seats are 0 to {}", seat, seats() - 1);
    }
}

void Round::resolve_contacts() {
    bool any_on_item = false;
    for (int seat = 0; seat < seats(); ++seat) {
        const Spot spot = bombers_[seat].spot();
        if (!(field_.ground() - field_.burning()).contains(spot) && bombers_[seat].alive()) {
            resolve_hazard(seat);
        }
        any_on_item |= field_.loose_items().contains(spot);
    }
    if (any_on_item) {
        collect_items();
    }
}

void Round::resolve_hazard(int seat) {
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
        log_event("life-lost", seat, nullptr, "", Weight::KeyMoment);
        return;
    }
    kill_by_flames(seat);
}

bool Round::hurts(const Flame& flame, int seat) const {
    const bool is_known = flame.owner >= 0 && flame.owner < seats();
    const bool from_team = is_known && bombers_[flame.owner].team == bombers_[seat].team;
    const bool allowed = flame.owner == seat ? rules_.own_damage : rules_.team_damage || !from_team;
    return allowed && flame.cross.covers(field_.grid(), bombers_[seat].spot());
}

// Every opponent with a flame on the victim's tile gets the kill.
void Round::kill_by_flames(int victim) {
    unsigned killers = 0;
    for (int seat = 0; seat < seats(); ++seat) {
        const auto burns_victim = [&](const Flame& flame) {
            return flame.owner == seat && hurts(flame, victim);
        };
        if (seat != victim && std::ranges::any_of(field_.flames(), burns_victim)) {
            bombers_[seat].record.kills += bombers_[seat].team != bombers_[victim].team ? 1 : 0;
            killers |= 1U << seat;
        }
    }
    if (killers == 0) {
        ++bombers_[victim].record.suicides;
        kill(victim, "own flame", 1U << victim);
    } else {
        kill(victim, "flame", killers);
    }
}

void Round::kill(int seat, std::string_view cause, unsigned by) {
    check_seat(seat);
    Bomber& bomber = bombers_[seat];
    if (bomber.alive()) {
        bomber.died_at = now();
        latest_death_ = now();
        field_.light_fuses(seat);
        recorder_.add_heat(Heat::Deaths, bomber.spot(), field_.grid());
        if (recorder_.wants_events()) {
            flush_field_events();
            Json details = Recorder::location_json(bomber.spot(), field_.grid());
            details.set("cause", cause).set("by", seats_json(by));
            recorder_.log_event(now(), "died", seat, std::move(details), Weight::KeyMoment);
        }
    }
}

void Round::forget_hidden_state() {
    seed_ = 0;
    recorder_ = {};
    field_events_.clear();
    field_.keep_events(false);
    field_.forget_hidden_items();
}

void Round::resume(BombField field, std::vector<Bomber> bombers) {
    assert(bombers.size() == bombers_.size());
    field.keep_events(field_.keeps_events());
    field_ = std::move(field);
    bombers_ = std::move(bombers);
    effects_until_ = 0;
    for (const Bomber& bomber : bombers_) {
        extend_effects(std::max({bomber.shielded_until, bomber.stunned_until, bomber.cured_at}));
    }
}

void Round::shield(int seat, Tick until) {
    bombers_[seat].shielded_until = std::max(bombers_[seat].shielded_until, until);
    extend_effects(until);
}

// All who reach an item together get it.
void Round::collect_items() {
    for (const Bomber& collector : bombers_) {
        const Spot spot = collector.spot();
        const Pickup item = field_.loose_item(spot);
        if (!collector.alive() || item == Pickup::None || item == Pickup::Door) {
            continue;
        }
        field_.take_item(spot);
        recorder_.add_heat(Heat::Harvest, spot, field_.grid());
        for (int seat = 0; seat < seats(); ++seat) {
            if (bombers_[seat].alive() && bombers_[seat].spot() == spot) {
                give_item(seat, item);
            }
        }
    }
}

void Round::give_item(int seat, Pickup item) {
    Bomber& bomber = bombers_[seat];
    ++bomber.record.items;
    log_event("picked", seat, "item", item_name(item));
    bomber.kit.improve(item, rules_.upgrades);
    set_speed(bomber);
    if (item == Pickup::Invincible) {
        shield(seat, now() + rules_.invincibility);
    } else if (item == Pickup::Skull) {
        // Drawn by the tick, so that neither the seat nor the tile matters.
        const int drawn = Random(seed_, now()).below(kDiseases.size());
        set_disease(seat, kDiseases[drawn].value, now() + rules_.disease.length);
    }
}

void Round::log_event(std::string_view type, int seat, const char* key, std::string_view value,
                      Weight weight) {
    if (!recorder_.wants_events()) {
        return;
    }
    // The field's events came first, so they are recorded first.
    flush_field_events();
    Json details = Recorder::location_json(bombers_[seat].spot(), field_.grid());
    if (key != nullptr) {
        details.set(key, value);
    }
    recorder_.log_event(now(), type, seat, std::move(details), weight);
}

void Round::flush_field_events() {
    std::erase_if(field_events_, [this](const FieldEvent& event) { return event.tick < now(); });
    for (const FieldEvent& event : field_.drain_events()) {
        recorder_.log_event(event, field_.grid());
        field_events_.push_back(event);
    }
}

void Round::archive(Archive& archive) {
    archive.group("field", [&] { field_.archive(archive); });
    archive.each("bombers", bombers_,
                 [&](Bomber& bomber) { bomber.archive(archive, field_.grid()); });
    archive.number("troubled_until", effects_until_, kAnyTick);
    archive.number("jolted_at", controls_changed_at_);
}

}  // namespace tw::bomber
