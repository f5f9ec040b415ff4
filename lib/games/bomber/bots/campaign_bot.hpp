// The bot for the campaign. It digs for the power-up and the door, bombs where monsters are likely
// to be when the fuse ends, and takes no step that a monster could punish.
#pragma once

#include "games/bomber/bots/outlook.hpp"
#include "games/bomber/bots/planning_bot.hpp"

namespace tw::bomber {

class CampaignBot final : public PlanningBot {
public:
    CampaignBot(const BombField& field, int its_seat, const Profile& its_profile,
                Random its_random);

private:
    Decision think(const View& view) override;
    std::optional<Direction> try_bomb(const View& view);
    bool spoils_something(const View& view, const Cross& cross) const;
    int likely_kills(const View& view, const Cross& cross);
    Direction next_step(const View& view);
    void plan_errand(const View& view);
    Direction best_move(const View& view, const Moves& moves, Direction wish);
    int caution() const;

    Outlook outlook_;
    Bitboard shunned_;
    Bitboard unfit_;  // Places to dig that are hopeless, or too near the door or an item.
    Flood flood_;
    Bitboard passable_;
};

}  // namespace tw::bomber
