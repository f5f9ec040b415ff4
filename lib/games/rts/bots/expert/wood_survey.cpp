#include "games/rts/bots/expert/wood_survey.hpp"

#include <numeric>

namespace tw::rts {
namespace {

constexpr Coord kHalfBase{kBaseLength / 2, kBaseLength / 2};

bool is_open_once_cut(TerrainKind terrain) {
    return is_walkable(terrain) || terrain == TerrainKind::Forest;
}

}  // namespace

WoodSurvey::WoodSurvey(const SeatView& view, const TurnSummary& summary, int horizon)
    : view_(view), horizon_(horizon), distances_(view, summary, kMaxSteps, is_open_once_cut) {
    for (const Coord tree : distances_.sources[Resource::Wood]) {
        wood_by_steps_[distances_.steps[tree]] += wood_at(tree);
    }
}

int WoodSurvey::wood_within(int steps) const {
    return std::reduce(wood_by_steps_.begin(), wood_by_steps_.begin() + std::min(steps, kMaxSteps));
}

// Wood that is still to be found counts as far away.
int WoodSurvey::total_haul(const Histogram& wood_by_steps) const {
    int total = 0;
    int left = horizon_;
    for (int steps = 0; steps < kMaxSteps; ++steps) {
        left -= std::min(left, wood_by_steps[steps]);
        total += left;
    }
    return total;
}

// A tree cannot be nearer to the site than their distances from the old bases differ.
int WoodSurvey::total_haul_with_base(Coord middle) const {
    const Rect bounds{middle - kHalfBase, middle + kHalfBase};
    Histogram wood_by_steps = wood_by_steps_;
    for (const Coord tree : distances_.sources[Resource::Wood]) {
        const int before = distances_.steps[tree];
        const int after = std::max(manhattan_length(tree - bounds.nearest_to(tree)),
                                   std::abs(before - distances_.steps[middle]) - kBaseLength);
        if (after < before) {
            wood_by_steps[before] -= wood_at(tree);
            wood_by_steps[after] += wood_at(tree);
        }
    }
    return total_haul(wood_by_steps);
}

// A lane all round the base keeps it from blocking any way.
std::optional<BuildSite> WoodSurvey::site_around(Coord middle) const {
    const auto is_lane = [&](Coord square) {
        return is_walkable(view_.sight().known(square).terrain) && !view_.is_reserved(square);
    };
    for (const Coord diagonal : std::span(kNeighborOffsets).subspan(kSideOffsets.size())) {
        const BuildSite site{BuildingKind::Base, middle - kHalfBase,
                             view_.own().tie_breaker.transform()(diagonal)};
        if (view_.may_build(site) && std::ranges::all_of(site.squares(), [&](Coord square) {
                return Rect::around(square, 1).all_of(is_lane);
            })) {
            return site;
        }
    }
    return std::nullopt;
}

std::optional<BuildSite> WoodSurvey::best_site(Coord home, Coord enemy) const {
    constexpr int kSpacing = 2;
    constexpr int kHaulsPerVirelium = 2;
    constexpr int kRiskPerStep = 12;  // A distant base is harder to defend.
    const Stock& cost = view_.rules().buildings[BuildingKind::Base].cost;
    const int price = cost[Resource::Wood] + kHaulsPerVirelium * cost[Resource::Virelium];
    const Rect room = view_.layout().bounds();
    std::optional<BuildSite> best;
    std::pair<int, std::int64_t> lowest(total_haul(wood_by_steps_) - price * mean_haul(), 0);
    Rect{(room.low - home) / kSpacing, (room.high - home) / kSpacing}.for_each([&](Coord point) {
        const Coord middle = home + point * kSpacing;
        const int steps = distances_.steps[middle];
        if (steps == kMaxSteps || !is_walkable(view_.sight().known(middle).terrain) ||
            length_squared(middle - enemy) < length_squared(middle - home)) {
            return;
        }
        const std::pair haul(total_haul_with_base(middle) + kRiskPerStep * steps,
                             view_.own().tie_breaker.rank(middle - home));
        if (const std::optional<BuildSite> site =
                haul < lowest ? site_around(middle) : std::nullopt) {
            best = site;
            lowest = haul;
        }
    });
    return best;
}

}  // namespace tw::rts
