// Cuts the ocean, mountains, lakes and forests of a map out of random height maps.

#include <bit>

#include "games/rts/map/height_map.hpp"
#include "games/rts/map/stages.hpp"

namespace tw::rts {
namespace {

constexpr NoiseSettings kRangeNoise{5, 48};
constexpr NoiseSettings kShortRangeNoise{4, 36};  // A small map would hold too few of the others.
constexpr NoiseSettings kUplandNoise{4, 60};
constexpr NoiseSettings kLakeNoise{4, 50};
constexpr NoiseSettings kForestNoise{4, 68};

// A hill raised about each start keeps ocean, rock and lakes away, and leaves no artificial edge.
constexpr int kShelterRadius = 12;
constexpr int kShelterHeight = 3 * kAmplitude;

// Returns heights that rise from one side or corner of the map, and from its images.
HeightMap coast_heights(MapBuilder& builder, Coord inland) {
    constexpr int kRise = 10 * kAmplitude;
    const PlaneLayout& layout = builder.layout();
    const auto octaves =
        static_cast<int>(std::bit_width(static_cast<unsigned>(builder.shorter_side()) / 8));
    HeightMap heights = random_heights(builder, {octaves, 68});
    const Coord slope = inland * (kRise / manhattan_length(inland));
    std::vector<Height> across(layout.width());
    for (int x = 0; x < layout.width(); ++x) {
        across[x] = static_cast<Height>(slope.x * (x - layout.width() / 2) / layout.width());
    }
    for (int y = 0; y < layout.height(); ++y) {
        const int down = slope.y * (y - layout.height() / 2) / layout.height();
        const std::span<Height> row = heights.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            row[x] = static_cast<Height>(row[x] + across[x] + down);
        }
    }
    take_lowest_image(builder, heights);
    return heights;
}

// Returns starts on a ring about the middle, evenly spread unless symmetry fixes their positions.
std::vector<Coord> random_starts(MapBuilder& builder) {
    constexpr int kBorder = kBaseLength / 2 + 3;
    const int players = builder.options.players;
    const Rect room = builder.layout().bounds().grown(-kBorder);
    const Coord middle = builder.layout().last() / 2;
    const int first_angle = builder.random.below(kFullCircle);
    const int percent = players == 1 ? builder.random.below(25) : builder.random.between(66, 84);
    std::vector<Coord> starts;
    for (int seat = 0; std::ssize(starts) < players; ++seat) {
        const Coord direction =
            unit_vector(first_angle + seat * kFullCircle / players) * percent / kPercent;
        const Coord square =
            middle + Coord{direction.x * middle.x, direction.y * middle.y} / kTileLength;
        builder.for_each_image(room.nearest_to(square),
                               [&](Coord image) { starts.push_back(image); });
    }
    return starts;
}

// Starts should be far from each other and not in the ocean.
int score_starts(std::span<const Coord> starts, const HeightMap& coast, int sea_level) {
    constexpr int kDryEnough = kAmplitude / 2;
    constexpr int kWetPenalty = 20;
    int nearest = length_of(coast.layout().last());
    int wetness = 0;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        wetness = std::max(wetness, sea_level + kDryEnough - coast[starts[seat]]);
        for (const Coord other : starts.first(seat)) {
            nearest = std::min(nearest, length_of(other - starts[seat]));
        }
    }
    return nearest - kWetPenalty * wetness;
}

void choose_starts(MapBuilder& builder, const HeightMap& coast) {
    const int candidates = builder.options.symmetry == MapSymmetry::Mirror ? 12 : 5;
    const int sea_level =
        level_covering(coast, builder.land.terrain, builder.tiles_in(builder.options.ocean));
    std::optional<int> best;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        std::vector<Coord> starts = random_starts(builder);
        const int score = score_starts(starts, coast, sea_level);
        if (score > best) {
            best = score;
            builder.land.starts = std::move(starts);
        }
    }
}

void fill_around_starts(MapBuilder& builder, HeightMap heights, int percent, TerrainKind terrain) {
    for (const Coord start : builder.land.starts) {
        add_hill(heights, start, kShelterRadius, kShelterHeight);
    }
    const int level = level_covering(heights, builder.land.terrain, builder.tiles_in(percent));
    fill_below(builder.land, heights, level, terrain);
}

// Where smooth noise crosses zero it draws long, winding lines. A second noise breaks these into
// mountain ranges of varying width.
HeightMap mountain_heights(MapBuilder& builder) {
    const bool is_small = builder.shorter_side() < kMapSizes.back().value;
    HeightMap lines = random_heights(builder, is_small ? kShortRangeNoise : kRangeNoise);
    const HeightMap upland = random_heights(builder, kUplandNoise);
    const auto blend = [](Height line, Height swell) {
        constexpr Height kLowland = 4 * kAmplitude;
        const Height from_line = std::max(line, static_cast<Height>(-line));
        return static_cast<Height>(std::min(from_line, kLowland) * 3 + swell * 3 / 4);
    };
    combine_planes(lines, upland, lines, blend);
    return lines;
}

// Each start gets a glade, and a grove at its edge.
void shape_home_woods(MapBuilder& builder, HeightMap& dryness) {
    constexpr int kGladeRadius = 8;
    constexpr int kGroveRadius = 6;
    constexpr int kGroveDistance = 10;
    constexpr int kTries = 12;
    const Rect room = builder.layout().bounds().grown(-2);
    for (const Coord start : builder.primary_starts()) {
        builder.for_each_image(
            start, [&](Coord image) { add_hill(dryness, image, kGladeRadius, kShelterHeight); });
        for (int attempt = 0; attempt < kTries; ++attempt) {
            const Coord grove = start + unit_vector(builder.random.below(kFullCircle)) *
                                            kGroveDistance / kTileLength;
            if (room.contains(grove) && builder.land.terrain[grove] == TerrainKind::Dirt) {
                const int depth = std::max(0, dryness[grove] + 2 * kAmplitude + kAmplitude / 2);
                builder.for_each_image(grove, [&](Coord image) {
                    add_hill(dryness, image, kGroveRadius, -std::min(depth, 2 * kShelterHeight));
                });
                break;
            }
        }
    }
}

// Woods are thickest in the middle, with a few stumps at the edge.
void plant_forests(MapBuilder& builder) {
    constexpr int kDepthPerWood = kAmplitude / 6;
    constexpr int kStumpDepth = kAmplitude / 25;
    Land& land = builder.land;
    HeightMap dryness = random_heights(builder, kForestNoise);
    shape_home_woods(builder, dryness);
    const int level =
        level_covering(dryness, land.terrain, builder.tiles_in(builder.options.forest));
    const auto full = static_cast<Height>((builder.options.density - 1) * kDepthPerWood + 1);
    const auto deepest = static_cast<Height>(std::max(level - full, kLowestHeight));
    const auto edge = static_cast<Height>(level);
    const auto wood_at = [=](TerrainKind terrain, Height height) {
        const auto depth = static_cast<Height>(edge - std::max(height, deepest));
        const int grows = int{terrain == TerrainKind::Dirt} & int{height < edge};
        return static_cast<std::uint8_t>(grows * (1 + depth / kDepthPerWood));
    };
    combine_planes(land.terrain, dryness, land.wood, wood_at);
    fill_below(land, dryness, level, TerrainKind::Forest);
    fill_below(land, dryness, level + kStumpDepth, TerrainKind::Stump);
}

}  // namespace

void shape_landscape(MapBuilder& builder) {
    const MapOptions& options = builder.options;
    HeightMap coast = coast_heights(builder, builder.random.pick(kNeighborOffsets));
    choose_starts(builder, coast);
    fill_around_starts(builder, std::move(coast), options.ocean, TerrainKind::Water);
    fill_around_starts(builder, mountain_heights(builder), options.rock, TerrainKind::Rock);
    add_rivers(builder);
    fill_around_starts(builder, random_heights(builder, kLakeNoise), options.lakes,
                       TerrainKind::Water);
    if (options.forest > 0) {
        plant_forests(builder);
    }
}

}  // namespace tw::rts
