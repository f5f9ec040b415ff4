#include "games/bomber/campaign/stage.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

Round first_round(const StageSetup& setup) {
    const Arena& arena = setup.layout.arena;
    if (arena.starts.empty()) {
        fail("a stage needs a start; put a 1 on the floor");
    }
    RoundRules rules = setup.rules.round;
    if (setup.is_bonus) {
        rules.field.flame = (rules.field.flame + 1) / 2;
    }
    std::vector<Entrant> entrants(setup.kits.size());
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        entrants[seat] = {arena.spot(arena.starts[seat % arena.starts.size()]), setup.kits[seat],
                          1};
    }
    return {arena.field(rules.field), rules, entrants, Random(setup.random).below(kNever),
            setup.chronicle};
}

}  // namespace

void Earnings::archive(Archive& archive) {
    archive.number("score", score, {0, kMaxSafeInteger / 2});
    archive.number("monsters", monsters, {0, kNever / 2});
}

Stage::Stage(const StageSetup& setup)
    : rules_(&setup.rules),
      plan_(&setup.plan),
      is_bonus_(setup.is_bonus),
      round_(first_round(setup)),
      random_(setup.random),
      earnings_(setup.kits.size()),
      flood_(field().grid()),
      passable_(field().grid()) {
    const Arena& arena = setup.layout.arena;
    round_.field().keep_events(true);
    for (Tile tile = 0; tile < std::ssize(arena.items); ++tile) {
        if (arena.items[tile] == Pickup::Door) {
            door_ = arena.spot(tile);
        } else if (arena.items[tile] != Pickup::None) {
            hiding_places_.push_back(arena.spot(tile));
        }
    }
    for (std::size_t index = 0; index < setup.layout.lairs.size(); ++index) {
        add_monster(plan_->monsters[index], arena.spot(setup.layout.lairs[index]), 0);
    }
    for (int seat = 0; is_bonus_ && seat < std::ssize(earnings_); ++seat) {
        round_.shield(seat, rules_->bonus_length + 1);
    }
}

Tick Stage::clock() const {
    return std::max((is_bonus_ ? rules_->bonus_length : rules_->clock) - round_.now(), 0);
}

std::optional<Spot> Stage::door() const {
    const bool shows = door_ != kNowhere && field().loose_items().contains(door_);
    return shows ? std::optional(door_) : std::nullopt;
}

bool Stage::hides_item() const {
    return std::ranges::any_of(hiding_places_,
                               [&](Spot spot) { return field().soft().contains(spot); });
}

// Monsters are met both before and after they move, so that none can swap tiles with a bomber.
void Stage::step(const Intents& intents) {
    monster_spots_.resize(monsters_.size());
    std::ranges::transform(monsters_, monster_spots_.begin(),
                           [&](const Monster& monster) { return monster.spot(field().grid()); });
    round_.set_bystanders(monster_spots_);
    round_.step(intents);
    answer_flames();
    burn_monsters();
    catch_bombers();
    move_monsters();
    burn_monsters();
    catch_bombers();
    if (is_bonus_) {
        scatter_monsters(plan_->bonus.value_or(0));
    } else if (round_.now() == rules_->clock) {
        monsters_.clear();
        scatter_monsters(rules_->flood_kind);
        round_.chronicle().add(round_.now(), "flood", kNoSeat, {}, Weight::KeyMoment);
    }
    judge();
}

void Stage::withdraw(int seat) {
    round_.kill(seat, "forfeit");
    judge();
}

void Stage::add_monster(int kind, Spot spot, Tick wakes_at) {
    Monster& monster = monsters_.emplace_back(Monster{kind, monsters_made_++, wakes_at, spot});
    monster.shuffle_mind(random_);
}

// Up to the crowd, on open tiles where nobody stands.
void Stage::scatter_monsters(int kind) {
    if (std::ssize(monsters_) >= rules_->crowd) {
        return;
    }
    std::vector<Spot> places;
    field().open().for_each([&](Spot spot) {
        if (std::ranges::count(round_.bombers(), spot, &Bomber::spot) == 0) {
            places.push_back(spot);
        }
    });
    while (!places.empty() && std::ssize(monsters_) < rules_->crowd) {
        const Spot spot = random_.pick(places);
        add_monster(kind, spot, round_.now() + rules_->arrival);
    }
}

void Stage::answer_flames() {
    for (const FieldEvent& event : round_.field_events()) {
        const bool hit = event.what == Happening::ItemBurnt ||
                         (event.what == Happening::ItemHit && event.item == Pickup::Door);
        if (!hit || std::ssize(monsters_) >= rules_->crowd) {
            continue;
        }
        Json details = Chronicle::place(event.spot, field().grid());
        details.set("monster", rules_->kinds[plan_->released].name);
        details.set("count", rules_->crowd - std::ssize(monsters_));
        round_.chronicle().add(round_.now(), "released", kNoSeat, details, Weight::KeyMoment);
        // They outlast the flame that lets them out, however long that burns.
        const Tick wait = std::max(rules_->arrival, field().rules().flame);
        while (std::ssize(monsters_) < rules_->crowd) {
            add_monster(plan_->released, event.spot, round_.now() + wait);
        }
    }
}

void Stage::move_monsters() {
    const Habitat habitat{field(), round_.bombers(), flood_, passable_};
    for (Monster& monster : monsters_) {
        if (round_.now() >= monster.wakes_at) {
            monster.walk(kind_of(monster).speed, kind_of(monster), habitat, random_);
        }
    }
}

void Stage::burn_monsters() {
    if (field().flames().empty()) {
        return;
    }
    const auto burns = [&](const Monster& monster) {
        return round_.now() >= monster.wakes_at &&
               field().burning().contains(monster.spot(field().grid()));
    };
    for (const Monster& monster : monsters_) {
        if (burns(monster)) {
            pay_for(monster);
        }
    }
    if (std::erase_if(monsters_, burns) > 0 && monsters_.empty() && !is_bonus_) {
        round_.chronicle().add(round_.now(), "door-open");
    }
}

// To everyone with a flame on it.
void Stage::pay_for(const Monster& monster) {
    if (round_.now() >= chain_until_) {
        chain_until_ = round_.now() + rules_->chain_window;
        chain_length_ = 0;
    }
    const int points = chain_score(kind_of(monster).score, chain_length_++);
    const Spot spot = monster.spot(field().grid());
    for (int seat = 0; seat < std::ssize(earnings_); ++seat) {
        const auto burns_it = [&](const Flame& flame) {
            return flame.owner == seat && flame.cross.covers(field().grid(), spot);
        };
        if (std::ranges::any_of(field().flames(), burns_it)) {
            earnings_[seat].score += points;
            ++earnings_[seat].monsters;
            Json details = Chronicle::place(spot, field().grid());
            details.set("monster", kind_of(monster).name).set("points", points);
            round_.chronicle().add(round_.now(), "monster-died", seat, std::move(details));
        }
    }
}

void Stage::catch_bombers() {
    for (int seat = 0; seat < std::ssize(earnings_); ++seat) {
        const Bomber& bomber = round_.bombers()[seat];
        const auto catches = [&](const Monster& monster) {
            return monster.spot(field().grid()) == bomber.spot() &&
                   round_.now() >= monster.wakes_at;
        };
        if (round_.now() >= bomber.shielded_until && std::ranges::any_of(monsters_, catches)) {
            round_.kill(seat, "monster");
        }
    }
}

void Stage::judge() {
    const auto leaves = [&](const Bomber& bomber) {
        return bomber.alive() && door() == bomber.spot() &&
               bomber.position.distance_to_center() < bomber.speed;
    };
    const bool any_alive = std::ranges::any_of(round_.bombers(), &Bomber::alive);
    if (is_bonus_ ? clock() == 0
                  : monsters_.empty() && std::ranges::any_of(round_.bombers(), leaves)) {
        end_ = StageEnd::Cleared;
    } else if (!any_alive || (!is_bonus_ && round_.now() >= rules_->clock + rules_->overtime)) {
        end_ = StageEnd::Lost;
    }
}

void Stage::archive(Archive& archive) {
    round_.archive(archive);
    archive.random("random", random_);
    archive.list("monsters", monsters_, kMaxMonsters, [&](Monster& monster) {
        monster.archive(archive, field().grid(), static_cast<int>(rules_->kinds.size()));
    });
    archive.number("monsters_made", monsters_made_, {0, kNever / 2});
    archive.each("earnings", earnings_, [&](Earnings& earned) { earned.archive(archive); });
    archive.number("chain_until", chain_until_, kAnyTick);
    archive.number("chain_length", chain_length_, {0, kNever / 2});
    archive.number("end", end_, {0, static_cast<int>(StageEnd::Lost)});
}

}  // namespace tw::bomber
