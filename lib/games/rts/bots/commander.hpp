// The bot behind every profile. It scouts, digs and repairs itself, and leaves the economy to its
// steward and the soldiers to its marshal.
#pragma once

#include "games/rts/bots/marshal.hpp"
#include "games/rts/bots/steward.hpp"

namespace tw::rts {

class Commander final : public Controller {
public:
    // Chance varies the profile, so that no two matches run alike.
    Commander(const Profile& profile, Random random);

    void think(const View& view, Orders& orders) override;
    void archive(Archive& archive, const Extent& extent) override;

private:
    void estimate_rivals(const View& view);
    std::optional<Square> place_to_scout(const View& view, Square from);
    void scout(const View& view, Orders& orders);
    void dig(const View& view, Orders& orders);
    void repair(const View& view, Orders& orders);

    Profile profile_;
    Steward steward_;
    Marshal marshal_;
    Explorer explorer_;
    Census census_;

    int rival_army_ = 0;  // The most soldiers seen at once, fading with time.
    Time rival_fades_at_ = 0;
    Id scout_ = kNobody;
    Time next_scout_at_ = 0;
    Time next_survey_at_ = 0;
};

}  // namespace tw::rts
