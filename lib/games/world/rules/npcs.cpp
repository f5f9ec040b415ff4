#include "games/world/rules/npcs.hpp"

#include <algorithm>

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/inventory.hpp"

namespace tw::world {
namespace {

// A weapon reaches so many cells more than its range.
constexpr int kWeaponSlack = 2;

// One NPC for one tick.
class NpcTurn {
public:
    NpcTurn(Play& play, int zone, int index)
        : play_(play),
          zone_(zone),
          site_(play.sites[zone]),
          plan_(play.realm->zones[zone].npcs[index]),
          npc_(site_.npcs[index]),
          rules_(play.rules().npc) {}

    void take() {
        npc_.cooldown = std::max(npc_.cooldown - 1, 0);
        if (npc_.mood == Mood::Dead || (npc_.mood == Mood::Idle && plan_.kind != Kind::Hostile)) {
            return;
        }
        find_quarry();
        if (npc_.mood == Mood::Chase) {
            chase();
        } else if (npc_.mood == Mood::Attack) {
            turn(is_within(rules_.reach) ? Mood::Attack : Mood::Chase);
        } else {
            keep_watch();
        }
        if (npc_.mood == Mood::Attack && npc_.cooldown == 0 && quarry_ != nullptr) {
            strike(*quarry_);
        }
    }

    void turn(Mood mood) {
        if (std::exchange(npc_.mood, mood) != mood) {
            play_.report("npc", kNoSeat, [&] {
                return Json::object({{"id", plan_.id}, {"state", name_of(kMoods, mood)}});
            });
        }
    }

    void suffer(Hero& hero, const Properties& weapon) {
        npc_.hp = std::max(npc_.hp - weapon.damage, 0);
        play_.report("hit", hero.seat, [&] {
            return Json::object({{"npc", plan_.id}, {"damage", weapon.damage}, {"hp", npc_.hp}});
        });
        play_.sound(hero, Sound::Sword);
        play_.burst(hero, npc_.at, weapon.element);
        if (npc_.hp == 0) {
            die(hero);
        } else if (npc_.mood == Mood::Idle || npc_.mood == Mood::Patrol) {
            turn(Mood::Chase);
        }
    }

private:
    // The distance is measured once, before it moves.
    void find_quarry() {
        for (const int seat : play_.order) {
            Hero& hero = play_.heroes[seat];
            const std::int64_t gap = squared_distance(npc_.at, hero.at);
            if (hero.zone == zone_ && hero.at.floor == npc_.at.floor && hero.is_active() &&
                gap < squared_gap_) {
                quarry_ = &hero;
                squared_gap_ = gap;
            }
        }
    }

    bool is_within(Fixed range) const { return squared_gap_ < squared(range); }

    void walk(Fixed x, Fixed y) {
        for (const auto& [across, down] : {std::pair(x, 0), {0, y}}) {
            const Place next{npc_.at.x + across, npc_.at.y + down, npc_.at.floor};
            npc_.at = next != npc_.at && site_.ground.fits_npc(next) ? next : npc_.at;
        }
    }

    void keep_watch() {
        if (npc_.mood == Mood::Patrol) {
            patrol();
        }
        if (plan_.kind == Kind::Hostile && is_within(rules_.sight)) {
            turn(Mood::Chase);
        }
    }

    void patrol() {
        npc_.rest = std::min(npc_.rest + 1, rules_.patrol_rest_ticks);
        if (npc_.rest < rules_.patrol_rest_ticks) {
            return;
        }
        const Fixed way =
            plan_.home.x + (npc_.heads_left ? -1 : 1) * rules_.patrol_reach - npc_.at.x;
        if (std::abs(way) <= kCell) {
            npc_.rest = 0;
            npc_.heads_left = !npc_.heads_left;
        } else {
            walk(std::clamp(way, -rules_.patrol_speed, rules_.patrol_speed), 0);
        }
    }

    void chase() {
        if (quarry_ == nullptr || squared_gap_ > squared(rules_.give_up)) {
            turn(Mood::Patrol);
        } else if (is_within(rules_.reach)) {
            turn(Mood::Attack);
        } else if (squared_gap_ > 0) {
            // A square root is rounded exactly, so all machines agree on it.
            const auto gap =
                static_cast<std::int64_t>(std::sqrt(static_cast<double>(squared_gap_)));
            const auto share = [&](std::int64_t way) {
                return static_cast<Fixed>(way * rules_.chase_speed / gap);
            };
            walk(share(quarry_->at.x - npc_.at.x), share(quarry_->at.y - npc_.at.y));
        }
    }

    void strike(Hero& hero) {
        npc_.cooldown = rules_.attack_ticks;
        play_.report("struck", hero.seat,
                     [&] { return Json::object({{"npc", plan_.id}, {"damage", plan_.damage}}); });
        play_.sound(hero, Sound::Hit);
        play_.burst(hero, hero.at, Particle::Sparks);
        change_hp(play_, hero, -plan_.damage);
    }

    void die(Hero& hero) {
        const Bounty& bounty = play_.rules().bounties[static_cast<int>(plan_.kind)];
        const int gold = play_.random.between(bounty.least_gold, bounty.most_gold);
        hero.gold = std::min(hero.gold + gold, kMostGold);
        ++hero.tally.kills;
        turn(Mood::Dead);
        play_.sound(hero, Sound::Explosion);
        play_.burst(hero, npc_.at, Particle::Shatter);
        play_.report(
            "killed", hero.seat, [&] { return Json::object({{"npc", plan_.id}, {"gold", gold}}); },
            Weight::KeyMoment);
        play_.say(hero, gold > 0 ? fmt::format("Defeated! {} gold", gold) : "Defeated!");
        for (const Drop& drop : bounty.drops) {
            if (play_.random.chance(drop.thousandths)) {
                const int item = play_.realm->item_with_id(drop.item);
                play_.tell("loot", hero.seat, "item", drop.item);
                lay_down(play_, zone_, npc_.at, item, play_.item(item).properties.durability);
                return;
            }
        }
    }

    Play& play_;
    int zone_;
    Site& site_;
    const NpcPlan& plan_;
    Npc& npc_;
    const NpcRules& rules_;
    Hero* quarry_ = nullptr;
    std::int64_t squared_gap_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

void run_npcs(Play& play, int zone) {
    for (int index = 0; index < std::ssize(play.sites[zone].npcs); ++index) {
        NpcTurn(play, zone, index).take();
    }
}

int nearest_npc(const Site& site, const Place& at, Fixed range) {
    int nearest = kNotFound;
    std::int64_t least = squared(range);
    for (int index = 0; index < std::ssize(site.npcs); ++index) {
        const Npc& npc = site.npcs[index];
        if (npc.mood != Mood::Dead && npc.at.floor == at.floor &&
            squared_distance(npc.at, at) < least) {
            nearest = index;
            least = squared_distance(npc.at, at);
        }
    }
    return nearest;
}

int victim_of(const Play& play, const Hero& hero, const Swing& swing) {
    return nearest_npc(play.site_of(hero), swing.at,
                       (play.item(swing.item).properties.range + kWeaponSlack) * kCell);
}

void land_swing(Play& play, Hero& hero) {
    const Swing swing = std::exchange(hero.swing, {});
    const int victim = swing.item == kNotFound ? kNotFound : victim_of(play, hero, swing);
    if (victim != kNotFound) {
        NpcTurn(play, hero.zone, victim).suffer(hero, play.item(swing.item).properties);
    }
}

}  // namespace tw::world
