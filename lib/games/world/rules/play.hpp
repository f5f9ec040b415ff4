// The whole state of a world in play. The other files of this folder change it.
#pragma once

#include "games/world/rules/figures.hpp"
#include "games/world/rules/realm.hpp"
#include "sim/watchers.hpp"

namespace tw::world {

// A zone in play.
struct Site {
    Ground ground;
    std::vector<Npc> npcs;  // In the order of its plan.
    std::vector<Parcel> parcels;
};

// Particles change nothing, so they are worked out only when they are shown.
struct Burst {
    std::int64_t number = 0;  // From 1; 0 for none.
    std::int64_t tick = 0;
    int zone = 0;
    Place at;
    Particle particle = Particle::Sparks;
};

struct RunningRule {
    int item = 0;
    int rule = 0;

    bool operator==(const RunningRule&) const = default;
};

struct Play {
    static constexpr std::size_t kKeptBursts = 32;

    // The realm must outlive this. Fails if an inventory holds an item that does not exist.
    Play(const Realm& its_realm, int seats, Seed its_seed);

    const Realm* realm;
    Seed seed;
    Random random;
    std::int64_t tick = 0;
    int time = 0;
    std::int64_t serials = 0;
    Json variables;
    std::vector<Site> sites;
    std::vector<Hero> heroes;
    std::string fault;  // Why the world cannot go on, once it cannot.

    // None of the following decides a later tick.
    std::vector<int> order;  // Of the seats in this tick, by lot.
    std::vector<RunningRule> running;
    std::array<Burst, kKeptBursts> bursts;
    std::int64_t burst_count = 0;
    bool reporting = false;
    std::vector<Event> news;

    const Rules& rules() const { return realm->rules; }
    const Item& item(int index) const { return realm->world.items[index]; }
    const Zone& zone_of(const Hero& hero) const { return realm->world.zones[hero.zone]; }
    const ZonePlan& plan_of(const Hero& hero) const { return realm->zones[hero.zone]; }
    const Site& site_of(const Hero& hero) const { return sites[hero.zone]; }
    Site& site_of(const Hero& hero) { return sites[hero.zone]; }

    bool is_over() const;

    // `details` gives an object, and is called only if somebody listens.
    template <typename Details>
    void report(std::string_view type, int seat, Details details, Weight weight = Weight::Routine) {
        if (reporting) {
            news.push_back({tick, type, seat, details(), weight});
        }
    }

    // For an event with one detail.
    void tell(std::string_view type, int seat, const char* key, std::string_view text,
              Weight weight = Weight::Routine);

    // What was asked for cannot be done.
    void refuse(const Hero& hero, std::string_view reason) {
        tell("refused", hero.seat, "reason", reason);
    }

    void sound(const Hero& hero, Sound preset) {
        tell("sound", hero.seat, "name", name_of(kSounds, preset));
    }
    void burst(const Hero& hero, const Place& at, Particle particle);
    void say(Hero& hero, std::string text);
    void halt(std::string why);

    void revive_npcs(int zone);
    void note_visit(Hero& hero) const {
        hero.visited[plan_of(hero).first_floor + hero.at.floor] = 1;
    }
    bool has_visited(const Hero& hero, int zone) const;
    Gear new_gear(int index, int uses_left);
};

// The message that the player sees now, if any.
std::string_view shown_message(const Play& play, const Hero& hero);

}  // namespace tw::world
