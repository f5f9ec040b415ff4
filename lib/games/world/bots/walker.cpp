#include "games/world/bots/walker.hpp"

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/npcs.hpp"

namespace tw::world {

Intent Walker::step() {
    const Move move = route_.back();
    route_.pop_back();
    return intent_of(move);
}

void Walker::archive(Archive& archive) {
    archive.number_list("route", route_, kMaxSafeInteger, {0, static_cast<int>(Move::Upstairs)});
}

Direction aim_at(const Play& play, const Hero& hero, const Place& from, int npc) {
    const int item = hero.slots[hero.held].item;
    for (const Direction way : kDirections) {
        if (victim_of(play, hero, {item, from.moved(way, effect_reach(play, hero, item))}) == npc) {
            return way;
        }
    }
    return Direction::None;
}

}  // namespace tw::world
