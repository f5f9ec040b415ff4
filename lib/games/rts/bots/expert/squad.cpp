#include "games/rts/bots/expert/squad.hpp"

#include "core/ranges.hpp"
#include "games/rts/bots/expert/enemy_memory.hpp"

namespace tw::rts {

std::vector<Squad> form_squads(Squad soldiers) {
    constexpr int kMaxGap = 5;
    std::vector<Squad> squads;
    while (!soldiers.empty()) {
        Squad& squad = squads.emplace_back(1, soldiers.front());
        soldiers.erase(soldiers.begin());
        for (std::size_t next = 0; next < squad.size(); ++next) {
            const auto is_close = [at = squad[next]->at](const Unit* other) {
                return is_within(other->at - at, kMaxGap);
            };
            std::ranges::copy_if(soldiers, std::back_inserter(squad), is_close);
            std::erase_if(soldiers, is_close);
        }
    }
    std::ranges::sort(squads, {}, [](const Squad& squad) {
        return std::pair(-std::ssize(squad), squad.front()->id);
    });
    return squads;
}

Coord center_of(const Squad& squad) {
    Coord sum;
    for (const Unit* soldier : squad) {
        sum = sum + soldier->at;
    }
    return std::ranges::min(
               squad, {},
               [&](const Unit* soldier) {
                   return manhattan_length(soldier->at * static_cast<int>(squad.size()) - sum);
               })
        ->at;
}

std::int64_t strength_of(const Rules& rules, const Squad& squad) {
    return sum_of(squad, [&](const Unit* soldier) {
        return strength_of(rules, soldier->kind, soldier->health);
    });
}

}  // namespace tw::rts
