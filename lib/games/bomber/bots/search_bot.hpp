// The strongest bot for battles. It has a BattleBot's habits, but near an opponent it rehearses
// everything else that it could do, and breaks a habit when that ends better.
#pragma once

#include "games/bomber/bots/rehearsal.hpp"

namespace tw::bomber {

class SearchBot final : public BattleBot {
public:
    // It looks at `round` whenever it thinks.
    SearchBot(const Round& round, int its_seat, const Profile& its_profile, Random its_random);

private:
    struct Option {
        Intent intent;
        int points = 0;
    };

    Decision think(const View& view) override;
    void list_options(const View& view, Intent habit);
    void compare_options(const View& view, Decision habit);
    Decision decision_for(const View& view, Intent intent) const;

    Rehearsal rehearsal_;
    std::vector<Option> options_;  // The habit comes first, and so wins a tie.
};

}  // namespace tw::bomber
