// How far the wood that a bot knows of has to be hauled, and where a new base would shorten that.
// Distances are in steps across sides, and lead through forest, which is cut away in time.
#pragma once

#include "games/rts/bots/expert/base_distances.hpp"

namespace tw::rts {

class WoodSurvey {
public:
    // Hauls are reckoned for the nearest `horizon` units of wood.
    WoodSurvey(const SeatView& view, const TurnSummary& summary, int horizon);

    int wood_within(int steps) const;
    int mean_haul() const { return total_haul(wood_by_steps_) / horizon_; }

    // Returns the site, nearer to `home` than to `enemy`, where a base saves the most hauling.
    // Returns nothing if no base saves as much work as it costs.
    std::optional<BuildSite> best_site(Coord home, Coord enemy) const;

private:
    static constexpr int kMaxSteps = 48;
    using Histogram = std::array<int, kMaxSteps + 1>;

    int total_haul(const Histogram& wood_by_steps) const;
    int total_haul_with_base(Coord middle) const;
    std::optional<BuildSite> site_around(Coord middle) const;
    int wood_at(Coord tree) const { return view_.sight().known(tree).amount[Resource::Wood]; }

    const SeatView& view_;
    int horizon_;
    BaseDistances distances_;
    Histogram wood_by_steps_{};
};

}  // namespace tw::rts
