// The status effects of a round: diseases and stuns.

#include <algorithm>

#include "games/bomber/rules/round.hpp"

namespace tw::bomber {
namespace {

bool are_touching(const Bomber& first, const Bomber& second, const BitGrid& grid) {
    return chebyshev_length(first.position.coord(grid) - second.position.coord(grid)) < kTileLength;
}

}  // namespace

Intents Round::impaired(Intents intents) const {
    for (int seat = 0; seat < seats(); ++seat) {
        const Bomber& bomber = bombers_[seat];
        Intent& intent = intents[seat];
        if (now() < bomber.stunned_until) {
            intent = {};
        } else if (bomber.disease == Disease::Reversed) {
            intent.move = opposite(intent.move);
        } else if (bomber.disease == Disease::AutoDrop || bomber.disease == Disease::FastDrop) {
            intent.bomb |= now() % rules_.disease.drop_interval == 0;
        }
    }
    return intents;
}

void Round::stun_struck_bombers() {
    for (const Spot spot : field_.struck()) {
        for (int seat = 0; seat < seats(); ++seat) {
            if (bombers_[seat].alive() && bombers_[seat].spot() == spot) {
                bombers_[seat].stunned_until = now() + rules_.stun;
                extend_effects(now() + rules_.stun);
                log_event("stunned", seat);
            }
        }
    }
}

void Round::update_diseases() {
    using Infection = std::pair<Tick, Disease>;
    // A bomber who touches two carriers catches the longer disease, whatever their seats.
    std::array<Infection, kMaxBombers> caught{};
    for (const Bomber& carrier : bombers_) {
        if (!carrier.alive() || carrier.cured_at <= now()) {
            continue;
        }
        for (int seat = 0; seat < seats(); ++seat) {
            const Bomber& other = bombers_[seat];
            if (other.alive() && other.cured_at <= now() &&
                are_touching(carrier, other, field_.grid())) {
                caught[seat] = std::max(caught[seat], Infection(carrier.cured_at, carrier.disease));
            }
        }
    }
    for (int seat = 0; seat < seats(); ++seat) {
        const Bomber& bomber = bombers_[seat];
        const auto [cured_at, disease] = caught[seat];
        const bool is_over = bomber.disease != Disease::None && bomber.cured_at <= now();
        if (disease != Disease::None || (is_over && bomber.alive())) {
            set_disease(seat, disease, cured_at);
        }
    }
}

void Round::set_disease(int seat, Disease disease, Tick cured_at) {
    Bomber& bomber = bombers_[seat];
    bomber.disease = disease;
    bomber.cured_at = cured_at;
    extend_effects(cured_at);
    set_speed(bomber);
    controls_changed_at_ = now();
    if (disease == Disease::None) {
        log_event("cured", seat);
    } else {
        log_event("infected", seat, "disease", name_of(kDiseases, disease));
    }
}

void Round::set_speed(Bomber& bomber) {
    int speed = bomber.kit.speed;
    if (bomber.disease == Disease::Slow) {
        speed = rules_.disease.slow_speed;
    } else if (bomber.disease == Disease::Fast || bomber.disease == Disease::FastDrop) {
        speed = rules_.disease.fast_speed;
    }
    if (std::exchange(bomber.speed, speed) != speed) {
        controls_changed_at_ = now();
    }
}

}  // namespace tw::bomber
