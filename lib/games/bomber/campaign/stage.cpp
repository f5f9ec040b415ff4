#include "games/bomber/campaign/stage.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

Round make_round(const StageSetup& setup) {
    const Arena& arena = setup.layout.arena;
    if (arena.starts.empty()) {
        fail("a stage needs a start; put a 1 on the floor");
    }
    RoundRules rules = setup.rules.round;
    if (setup.is_bonus) {
        rules.field.flame = (rules.field.flame + 1) / 2;
    }
    std::vector<BomberSetup> setups(setup.kits.size());
    for (std::size_t seat = 0; seat < setups.size(); ++seat) {
        setups[seat] = {arena.spot(arena.starts[seat % arena.starts.size()]), setup.kits[seat], 1};
    }
    return {arena.field(rules.field), rules, setups, Random(setup.random).below(kNever),
            setup.recorder};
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
      round_(make_round(setup)),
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
            power_up_spots_.push_back(arena.spot(tile));
        }
    }
    for (std::size_t index = 0; index < setup.layout.spawns.size(); ++index) {
        add_monster(plan_->monsters[index], arena.spot(setup.layout.spawns[index]), 0);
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
    return std::ranges::any_of(power_up_spots_,
                               [&](Spot spot) { return field().soft().contains(spot); });
}

// Contact is tested before and after monsters move, so that none can swap tiles with a bomber.
void Stage::step(const Intents& intents) {
    monster_spots_.resize(monsters_.size());
    std::ranges::transform(monsters_, monster_spots_.begin(),
                           [&](const Monster& monster) { return spot_of(monster); });
    round_.set_other_actors(monster_spots_);
    round_.step(intents);
    release_monsters();
    burn_monsters();
    kill_touched_bombers();
    move_monsters();
    burn_monsters();
    kill_touched_bombers();
    if (is_bonus_) {
        scatter_monsters(plan_->bonus.value_or(0));
    } else if (round_.now() == rules_->clock) {
        monsters_.clear();
        scatter_monsters(rules_->flood_kind);
        round_.recorder().log_event(round_.now(), "flood", kNoSeat, {}, Weight::KeyMoment);
    }
    update_end();
}

void Stage::withdraw(int seat) {
    round_.kill(seat, "forfeit");
    update_end();
}

void Stage::add_monster(int kind, Spot spot, Tick wakes_at) {
    Monster& monster = monsters_.emplace_back(Monster{kind, monsters_made_++, wakes_at, spot});
    monster.randomize_hidden_state(random_);
}

// Adds monsters on open tiles where nobody stands, until there are `crowd` of them.
void Stage::scatter_monsters(int kind) {
    if (std::ssize(monsters_) >= rules_->crowd) {
        return;
    }
    std::vector<Spot> candidates;
    field().open().for_each([&](Spot spot) {
        if (std::ranges::count(round_.bombers(), spot, &Bomber::spot) == 0) {
            candidates.push_back(spot);
        }
    });
    while (!candidates.empty() && std::ssize(monsters_) < rules_->crowd) {
        const Spot spot = random_.pick(candidates);
        add_monster(kind, spot, round_.now() + rules_->spawn_delay);
    }
}

void Stage::release_monsters() {
    for (const FieldEvent& event : round_.field_events()) {
        const bool hit = event.what == Happening::ItemBurnt ||
                         (event.what == Happening::ItemHit && event.item == Pickup::Door);
        if (!hit || std::ssize(monsters_) >= rules_->crowd) {
            continue;
        }
        Json details = Recorder::location_json(event.spot, field().grid());
        details.set("monster", rules_->kinds[plan_->released].name);
        details.set("count", rules_->crowd - std::ssize(monsters_));
        round_.recorder().log_event(round_.now(), "released", kNoSeat, details, Weight::KeyMoment);
        // They outlast the flame that lets them out, however long that burns.
        const Tick wait = std::max(rules_->spawn_delay, field().rules().flame);
        while (std::ssize(monsters_) < rules_->crowd) {
            add_monster(plan_->released, event.spot, round_.now() + wait);
        }
    }
}

void Stage::move_monsters() {
    const MonsterContext context{field(), round_.bombers(), flood_, passable_};
    for (Monster& monster : monsters_) {
        if (is_awake(monster)) {
            monster.walk(kind_of(monster).speed, kind_of(monster), context, random_);
        }
    }
}

void Stage::burn_monsters() {
    if (field().flames().empty()) {
        return;
    }
    const auto burns = [&](const Monster& monster) {
        return is_awake(monster) && field().burning().contains(spot_of(monster));
    };
    for (const Monster& monster : monsters_) {
        if (burns(monster)) {
            award_kill(monster);
        }
    }
    if (std::erase_if(monsters_, burns) > 0 && monsters_.empty() && !is_bonus_) {
        round_.recorder().log_event(round_.now(), "door-open");
    }
}

// Everyone with a flame on the monster gets its points.
void Stage::award_kill(const Monster& monster) {
    if (round_.now() >= chain_until_) {
        chain_until_ = round_.now() + rules_->chain_window;
        chain_length_ = 0;
    }
    const int points = chain_score(kind_of(monster).score, chain_length_++);
    const Spot spot = spot_of(monster);
    for (int seat = 0; seat < std::ssize(earnings_); ++seat) {
        const auto burns_it = [&](const Flame& flame) {
            return flame.owner == seat && flame.cross.covers(field().grid(), spot);
        };
        if (std::ranges::any_of(field().flames(), burns_it)) {
            earnings_[seat].score += points;
            ++earnings_[seat].monsters;
            Json details = Recorder::location_json(spot, field().grid());
            details.set("monster", kind_of(monster).name).set("points", points);
            round_.recorder().log_event(round_.now(), "monster-died", seat, std::move(details));
        }
    }
}

void Stage::kill_touched_bombers() {
    for (int seat = 0; seat < std::ssize(earnings_); ++seat) {
        const Bomber& bomber = round_.bombers()[seat];
        const auto catches = [&](const Monster& monster) {
            return spot_of(monster) == bomber.spot() && is_awake(monster);
        };
        if (round_.now() >= bomber.shielded_until && std::ranges::any_of(monsters_, catches)) {
            round_.kill(seat, "monster");
        }
    }
}

void Stage::update_end() {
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
