// The part of a bot that keeps workers harvesting, and spends what they bring.
#pragma once

#include "games/rts/bots/census.hpp"
#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/profile.hpp"

namespace tw::rts {

class Steward {
public:
    explicit Steward(const Profile& profile) : profile_(profile) {}

    // `rival_army` is how many soldiers the bot believes that it has to match.
    void spend(const View& view, Census& census, int rival_army, Orders& orders);

    // Comes last in a turn, when other parts have drafted the workers that they need.
    void employ(const View& view, const Census& census, Orders& orders);

    // Whether it has lately found none of the resource to harvest.
    bool lacks(const View& view, Resource resource) const {
        return barren_until_[resource] > view.now();
    }

    void archive(Archive& archive);

private:
    int miners_wanted(const View& view, const Census& census) const;
    PerResource<std::vector<Id>> form_crews(const View& view, const Census& census) const;

    Profile profile_;
    PerResource<Time> barren_until_{};
    Time cramped_until_ = 0;  // It found no room for a wing.
};

}  // namespace tw::rts
