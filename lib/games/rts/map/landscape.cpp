#include "games/rts/map/landscape.hpp"

#include <bit>

#include "games/rts/map/relief.hpp"
#include "games/rts/map/rivers.hpp"

namespace tw::rts {
namespace {

constexpr Grain kRangeGrain{5, 48};
constexpr Grain kShortRangeGrain{4, 36};  // A small map would hold too few of the others.
constexpr Grain kUplandGrain{4, 60};
constexpr Grain kLakeGrain{4, 50};
constexpr Grain kForestGrain{4, 68};

// Ocean, rock and lakes keep off a hill about each start, which leaves no artificial edge.
constexpr int kShelterRadius = 12;
constexpr int kShelterHeight = 3 * kReliefSwing;

// Rises from one side or corner of the map, and from that one's images.
Relief coast_relief(Draft& draft, Square inland) {
    constexpr int kRise = 10 * kReliefSwing;
    const Extent& extent = draft.extent();
    const auto doublings =
        static_cast<int>(std::bit_width(static_cast<unsigned>(draft.shorter_side()) / 8));
    Relief relief = random_relief(draft, {doublings, 68});
    const Square slope = inland * (kRise / side_steps(inland));
    std::vector<Height> across(extent.width());
    for (int x = 0; x < extent.width(); ++x) {
        across[x] = static_cast<Height>(slope.x * (x - extent.width() / 2) / extent.width());
    }
    for (int y = 0; y < extent.height(); ++y) {
        const int down = slope.y * (y - extent.height() / 2) / extent.height();
        const std::span<Height> row = relief.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = static_cast<Height>(row[x] + across[x] + down);
        }
    }
    take_lowest_image(draft, relief);
    return relief;
}

// On a ring about the middle, evenly spread unless symmetry says where the others are.
std::vector<Square> random_starts(Draft& draft) {
    constexpr int kBorder = kBaseLength / 2 + 3;
    const int players = draft.options.players;
    const Block room = draft.extent().whole().grown(-kBorder);
    const Square middle = draft.extent().last() / 2;
    const int first_angle = draft.random.below(kCircle);
    const int percent = players == 1 ? draft.random.below(25) : draft.random.between(66, 84);
    std::vector<Square> starts;
    for (int seat = 0; std::ssize(starts) < players; ++seat) {
        const Square way = heading(first_angle + seat * kCircle / players) * percent / kPercent;
        const Square square = middle + Square{way.x * middle.x, way.y * middle.y} / kTileLength;
        draft.for_each_image(room.nearest_to(square),
                             [&](Square image) { starts.push_back(image); });
    }
    return starts;
}

// Starts should be far from each other and not in the ocean.
int merit_of_starts(std::span<const Square> starts, const Relief& coast, int sea_level) {
    constexpr int kDryEnough = kReliefSwing / 2;
    constexpr int kWetPenalty = 20;
    int nearest = length_of(coast.extent().last());
    int wetness = 0;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        wetness = std::max(wetness, sea_level + kDryEnough - coast[starts[seat]]);
        for (const Square other : starts.first(seat)) {
            nearest = std::min(nearest, length_of(other - starts[seat]));
        }
    }
    return nearest - kWetPenalty * wetness;
}

void choose_starts(Draft& draft, const Relief& coast) {
    const int candidates = draft.options.symmetry == Symmetry::Mirror ? 12 : 5;
    const int sea_level =
        level_holding(coast, draft.land.ground, draft.tiles_in(draft.options.ocean));
    std::optional<int> best;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        std::vector<Square> starts = random_starts(draft);
        const int merit = merit_of_starts(starts, coast, sea_level);
        if (merit > best) {
            best = merit;
            draft.land.starts = std::move(starts);
        }
    }
}

void fill_around_starts(Draft& draft, Relief relief, int percent, Ground ground) {
    for (const Square start : draft.land.starts) {
        add_hill(relief, start, kShelterRadius, kShelterHeight);
    }
    const int level = level_holding(relief, draft.land.ground, draft.tiles_in(percent));
    fill_below(draft.land, relief, level, ground);
}

// Where a smooth relief crosses zero it draws long, winding lines. A second one breaks these into
// ranges, and makes them swell and thin.
Relief range_relief(Draft& draft) {
    const bool is_small = draft.shorter_side() < kMapSizes.back().value;
    Relief lines = random_relief(draft, is_small ? kShortRangeGrain : kRangeGrain);
    const Relief upland = random_relief(draft, kUplandGrain);
    const auto blend = [](Height line, Height swell) {
        constexpr Height kLowland = 4 * kReliefSwing;
        const Height from_line = std::max(line, static_cast<Height>(-line));
        return static_cast<Height>(std::min(from_line, kLowland) * 3 + swell * 3 / 4);
    };
    combine_planes(lines, upland, lines, blend);
    return lines;
}

// Each start gets a glade, and a grove at its edge.
void shape_home_woods(Draft& draft, Relief& dryness) {
    constexpr int kGladeRadius = 8;
    constexpr int kGroveRadius = 6;
    constexpr int kGroveDistance = 10;
    constexpr int kTries = 12;
    const Block room = draft.extent().whole().grown(-2);
    for (const Square start : draft.own_starts()) {
        draft.for_each_image(
            start, [&](Square image) { add_hill(dryness, image, kGladeRadius, kShelterHeight); });
        for (int attempt = 0; attempt < kTries; ++attempt) {
            const Square grove =
                start + heading(draft.random.below(kCircle)) * kGroveDistance / kTileLength;
            if (room.contains(grove) && draft.land.ground[grove] == Ground::Dirt) {
                const int depth = std::max(0, dryness[grove] + 2 * kReliefSwing + kReliefSwing / 2);
                draft.for_each_image(grove, [&](Square image) {
                    add_hill(dryness, image, kGroveRadius, -std::min(depth, 2 * kShelterHeight));
                });
                break;
            }
        }
    }
}

// Woods are thickest in the middle, with a few stumps at the edge.
void plant_forests(Draft& draft) {
    constexpr int kDepthPerWood = kReliefSwing / 6;
    constexpr int kStumpDepth = kReliefSwing / 25;
    Land& land = draft.land;
    Relief dryness = random_relief(draft, kForestGrain);
    shape_home_woods(draft, dryness);
    const int level = level_holding(dryness, land.ground, draft.tiles_in(draft.options.forest));
    const auto full = static_cast<Height>((draft.options.density - 1) * kDepthPerWood + 1);
    const auto deepest = static_cast<Height>(std::max(level - full, kLowestHeight));
    const auto edge = static_cast<Height>(level);
    const auto wood_at = [=](Ground ground, Height height) {
        const auto depth = static_cast<Height>(edge - std::max(height, deepest));
        const int grows = int{ground == Ground::Dirt} & int{height < edge};
        return static_cast<std::uint8_t>(grows * (1 + depth / kDepthPerWood));
    };
    combine_planes(land.ground, dryness, land.wood, wood_at);
    fill_below(land, dryness, level, Ground::Forest);
    fill_below(land, dryness, level + kStumpDepth, Ground::Stump);
}

}  // namespace

void shape_landscape(Draft& draft) {
    const MapOptions& options = draft.options;
    Relief coast = coast_relief(draft, draft.random.pick(kNeighbors));
    choose_starts(draft, coast);
    fill_around_starts(draft, std::move(coast), options.ocean, Ground::Water);
    fill_around_starts(draft, range_relief(draft), options.rock, Ground::Rock);
    add_rivers(draft);
    fill_around_starts(draft, random_relief(draft, kLakeGrain), options.lakes, Ground::Water);
    if (options.forest > 0) {
        plant_forests(draft);
    }
}

}  // namespace tw::rts
