#include "games/world/rules/tick.hpp"

#include <algorithm>
#include <numeric>

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/daylight.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/npcs.hpp"
#include "games/world/rules/talk.hpp"

namespace tw::world {
namespace {

// 1 / sqrt(2), in hundred-thousandths.
constexpr std::int64_t kDiagonalShare = 70'711;
constexpr std::int64_t kWholeShare = 100'000;

// One who walks diagonally faces up or down.
Direction facing_of(Heading heading) {
    if (heading.y != 0) {
        return heading.y < 0 ? Direction::Up : Direction::Down;
    }
    return heading.x < 0 ? Direction::Left : Direction::Right;
}

void walk(Play& play, Hero& hero) {
    Intent& intent = hero.intent;
    const auto [x, y] = intent.move;
    if (x == 0 && y == 0) {
        hero.facing = intent.face == Direction::None ? hero.facing : intent.face;
        return;
    }
    hero.facing = facing_of(intent.move);
    const std::int64_t share = x != 0 && y != 0 ? kDiagonalShare : kWholeShare;
    const auto step =
        static_cast<Fixed>((play.rules().gait.speed * share + kWholeShare / 2) / kWholeShare);
    for (const auto& [across, down] : {std::pair(x * step, 0), {0, y * step}}) {
        const Place next{hero.at.x + across, hero.at.y + down, hero.at.floor};
        hero.at = next != hero.at && play.site_of(hero).ground.fits_hero(next) ? next : hero.at;
    }
    if (intent.ticks == 1) {
        intent.move = {};
    }
    intent.ticks = std::max(intent.ticks - 1, 0);
}

void enter_portal(Play& play, Hero& hero, int index) {
    const Portal& portal = play.zone_of(hero).portals[index];
    const PortalPlan& plan = play.plan_of(hero).portals[index];
    if (plan.target == kNotFound) {
        play.refuse(hero, "the portal leads nowhere");
    } else if (!has_key_to(play, hero, hero.zone, index)) {
        play.report("locked", hero.seat,
                    [&] { return Json::object({{"portal", portal.id}, {"needs", portal.key}}); });
        play.say(hero, fmt::format("Locked. It needs: {}",
                                   plan.key == kNotFound ? portal.key : play.item(plan.key).name));
    } else {
        end_talk(play, hero);
        hero.portal = index;
        hero.fade = 2 * kFadeTicks;
    }
}

void pass_through_portal(Play& play, Hero& hero) {
    if (--hero.fade != kFadeTicks) {
        return;
    }
    const int portal = std::exchange(hero.portal, 0);
    move_to(play, hero, play.plan_of(hero).portals[portal].target,
            play.zone_of(hero).portals[portal].target);
    play.tell("entered", hero.seat, "area", play.zone_of(hero).id, Weight::KeyMoment);
    raise_for_all(play, hero, {Verb::OnAreaEnter});
}

void interact(Play& play, Hero& hero) {
    const Target target = target_from(play, hero, hero.at);
    if (target.sort == Target::Sort::Portal) {
        enter_portal(play, hero, target.index);
    } else if (hero.talk.is_open()) {
        end_talk(play, hero);
    } else if (target.sort == Target::Sort::Parcel) {
        pick_up(play, hero, target.index);
    } else if (target.sort == Target::Sort::Npc) {
        begin_talk(play, hero, target.index);
    } else {
        const bool sees_parcel = parcel_in_reach(play.site_of(hero), hero.at) != kNotFound;
        play.refuse(hero, sees_parcel ? "the inventory is full" : "nothing is within reach");
    }
}

void change_floor(Play& play, Hero& hero) {
    const int floors = play.zone_of(hero).floors;
    if (floors == 1 || hero.talk.is_open()) {
        play.refuse(hero, floors == 1 ? "the area has only one floor" : "a dialog is open");
    } else if (play.rules().gait.needs_stairs &&
               !play.site_of(hero).ground.has_stairs_under(hero.at)) {
        play.refuse(hero, "there are no stairs here");
    } else {
        hero.at.floor = (hero.at.floor + 1) % floors;
        play.note_visit(hero);
        play.report("floor", hero.seat, [&] { return Json::object({{"floor", hero.at.floor}}); });
    }
}

void do_deed(Play& play, Hero& hero, Deed deed, int number) {
    switch (deed) {
        case Deed::Interact:
            return interact(play, hero);
        case Deed::Floor:
            return change_floor(play, hero);
        case Deed::Select:
            return select_slot(play, hero, number);
        case Deed::Drop:
            return drop_slot(play, hero, number);
        case Deed::Choose:
            return choose_option(play, hero, number);
        case Deed::Buy:
            return buy_ware(play, hero, number);
        case Deed::Sell:
            return sell_slot(play, hero, number);
        case Deed::None:
        case Deed::Leave:
            return;
    }
}

void take_turn(Play& play, Hero& hero) {
    const Deed deed = std::exchange(hero.intent.deed, Deed::None);
    const int number = std::exchange(hero.intent.number, 0);
    hero.actions = 0;
    if (hero.fade > 0) {
        pass_through_portal(play, hero);
        return;
    }
    hero.clock += hero.is_active() ? 1 : 0;
    if (!hero.talk.is_open()) {
        walk(play, hero);
    }
    do_deed(play, hero, deed, number);
    if (!hero.is_active()) {
        return;
    }
    if (hero.intent.use && hero.cooldown == 0 && hero.held != kNoSlot) {
        use_held(play, hero);
    }
    run_timers(play, hero);
}

void run_zones(Play& play) {
    for (auto hero = play.heroes.begin(); hero != play.heroes.end(); ++hero) {
        const auto is_there = [&](const Hero& other) {
            return other.zone == hero->zone && other.is_active();
        };
        if (std::ranges::find_if(play.heroes, is_there) == hero) {
            run_npcs(play, hero->zone);
        }
    }
}

template <typename Visit>
void for_each_present(Play& play, Visit visit) {
    for (const int seat : play.order) {
        if (play.heroes[seat].is_present()) {
            visit(play.heroes[seat]);
        }
    }
}

// Time passes only while somebody is outdoors.
void run_clock(Play& play) {
    const auto is_outdoors = [&](const Hero& hero) {
        return hero.is_present() && play.zone_of(hero).scenery == Scenery::Street;
    };
    if (std::ranges::none_of(play.heroes, is_outdoors)) {
        return;
    }
    play.time = (play.time + 1) % kDayFrames;
    const Phase phase = phase_at(play.time);
    if (static_cast<int>(phase) != play.time) {
        return;
    }
    const Signal signal{Verb::OnDayNight, name_of(kPhases, phase)};
    play.report("phase", kNoSeat, [&] {
        return Json::object({{"name", signal.name}, {"time", time_text(play.time)}});
    });
    if (phase == Phase::Day || phase == Phase::Night) {
        for_each_present(play, [&](Hero& hero) { raise_for_all(play, hero, signal); });
    }
}

// Only now, so that a rule has had its chance to heal.
void end_turn(Play& play, Hero& hero) {
    hero.cooldown = std::max(hero.cooldown - 1, 0);
    if (hero.hp == 0) {
        end_talk(play, hero);
        hero.dead = true;
        hero.died_at = play.tick;
        hero.fade = 0;
        play.tell("died", hero.seat, "area", play.zone_of(hero).id, Weight::KeyMoment);
    }
}

}  // namespace

void run_tick(Play& play) {
    ++play.tick;
    std::iota(play.order.begin(), play.order.end(), 0);
    play.random.shuffle(std::span(play.order));
    for_each_present(play, [&](Hero& hero) { take_turn(play, hero); });
    run_zones(play);
    for_each_present(play, [&](Hero& hero) {
        if (hero.is_active()) {
            notice_surroundings(play, hero);
        }
        land_swing(play, hero);
    });
    run_clock(play);
    for_each_present(play, [&](Hero& hero) { end_turn(play, hero); });
}

void intend(Play& play, Hero& hero, const Intent& intent) {
    hero.intent = intent;
    if (intent.deed == Deed::Leave && !std::exchange(hero.left, true)) {
        play.report("left", hero.seat, [] { return Json(); });
    }
}

Target target_from(const Play& play, const Hero& hero, const Place& at) {
    const std::vector<Portal>& portals = play.zone_of(hero).portals;
    const auto portal =
        std::ranges::find_if(portals, [&](const Portal& one) { return one.is_under(at); });
    if (portal != portals.end()) {
        return {Target::Sort::Portal, static_cast<int>(portal - portals.begin())};
    }
    const Site& site = play.site_of(hero);
    if (const int parcel = parcel_in_reach(site, at);
        parcel != kNotFound && free_slot(hero) != kNoSlot) {
        return {Target::Sort::Parcel, parcel};
    }
    const int npc = nearest_npc(site, at, kTalkRange);
    const bool talks = npc != kNotFound && play.plan_of(hero).npcs[npc].kind != Kind::Hostile;
    return talks ? Target{Target::Sort::Npc, npc} : Target{};
}

void move_to(Play& play, Hero& hero, int zone, const Place& at) {
    end_talk(play, hero);
    const auto others = static_cast<Touching>(~(1U << hero.seat));
    Site& old = play.site_of(hero);
    std::ranges::for_each(old.npcs, [&](Npc& npc) { npc.touching &= others; });
    std::ranges::for_each(old.parcels, [&](Parcel& parcel) { parcel.touching &= others; });
    const auto is_there = [&](const Hero& other) {
        return other.zone == zone && other.is_present();
    };
    if (std::ranges::none_of(play.heroes, is_there)) {
        play.revive_npcs(zone);
    }
    hero.zone = zone;
    hero.at = play.site_of(hero).ground.kept_inside(at);
    play.note_visit(hero);
}

bool has_key_to(const Play& play, const Hero& hero, int zone, int portal) {
    return play.realm->world.zones[zone].portals[portal].key.empty() ||
           slot_of(play, hero, play.realm->zones[zone].portals[portal].key) != kNoSlot;
}

}  // namespace tw::world
