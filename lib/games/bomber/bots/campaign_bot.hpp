// The bot for the campaign. It digs for the power-up and the door, bombs where monsters are likely
// to be when the fuse ends, and takes no step that a monster could punish.
#pragma once

#include "games/bomber/bots/planning_bot.hpp"
#include "games/bomber/bots/safe_moves.hpp"

namespace tw::bomber {

class CampaignBot final : public PlanningBot {
public:
    CampaignBot(const BombField& field, int its_seat, const Profile& its_profile,
                Random its_random);

    std::unique_ptr<Controller> clone(const Round& /*round*/) const override {
        return std::make_unique<CampaignBot>(*this);
    }

private:
    Decision think(const View& view) override;
    std::optional<Direction> try_bomb(const View& view);
    bool endangers_item(const View& view, const Cross& cross) const;
    int likely_kills(const View& view, const Cross& cross);
    Direction next_step(const View& view);
    void plan_objective(const View& view);
    Direction best_move(const View& view, const MoveSet& moves, Direction planned);
    int lookahead() const;

    SafeMoveSearch safety_;
    Bitboard avoided_;
    Bitboard no_dig_;  // Tiles with no escape, or too near the door or an item.
    Flood flood_;
    Bitboard passable_;
};

}  // namespace tw::bomber
