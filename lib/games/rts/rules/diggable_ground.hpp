// The ground of a search for a tunnel, on which rock can be entered at an extra cost.
#pragma once

#include <optional>

#include "games/rts/map/land.hpp"
#include "games/rts/rules/steps.hpp"

namespace tw::rts {

// terrain_at(index) returns a square's terrain. Unseen squares count as open. Rock is entered only
// orthogonally, so that the tunnel can be walked.
template <typename TerrainAt>
class DiggableGround {
public:
    // `rock_cost` is at most three times kSideCost. If it is unset, rock cannot be entered.
    DiggableGround(const PlaneLayout& layout, std::optional<int> rock_cost, TerrainAt terrain_at)
        : layout_(layout), rock_cost_(rock_cost), terrain_at_(terrain_at) {}

    StepSet steps_from(PlaneIndex from) const {
        unsigned kinds = 0;
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < kDirectionCount; ++direction) {
            const TerrainKind terrain =
                terrain_at_(from + layout_.shift(kNeighborOffsets[direction]));
            kinds |= kKinds[static_cast<int>(terrain)] << direction;
        }
        const unsigned into_rock = rock_cost_ ? kinds / kRock & kSideSteps : 0;
        return static_cast<StepSet>(without_cutting_corners(static_cast<StepSet>(kinds)) |
                                    into_rock);
    }

    // What entering the square costs beyond the step itself.
    int extra_cost(PlaneIndex index) const {
        return terrain_at_(index) == TerrainKind::Rock ? rock_cost_.value_or(0) : 0;
    }

private:
    // Shifted by a direction, each of these is a member of a StepSet of its own.
    static constexpr unsigned kOpen = 1;
    static constexpr unsigned kRock = 1U << kDirectionCount;
    static constexpr auto kKinds = [] {
        std::array<unsigned, static_cast<int>(TerrainKind::Outside) + 1> kinds{};
        for (std::size_t number = 0; number < kinds.size(); ++number) {
            const auto terrain = static_cast<TerrainKind>(number);
            kinds[number] = is_walkable(terrain) || terrain == TerrainKind::Unseen ? kOpen : 0;
        }
        kinds[static_cast<int>(TerrainKind::Rock)] = kRock;
        return kinds;
    }();

    PlaneLayout layout_;
    std::optional<int> rock_cost_;
    TerrainAt terrain_at_;
};

}  // namespace tw::rts
