#include "generators/island/island.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "core/noise.hpp"
#include "grid/distances.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

enum class Ground : std::uint8_t { Sea, Beach, Plains, Forest, Mountain, Snow, Village };

constexpr NameTable<Ground, 7> kGrounds = {{{"sea", Ground::Sea},
                                            {"beach", Ground::Beach},
                                            {"plains", Ground::Plains},
                                            {"forest", Ground::Forest},
                                            {"mountain", Ground::Mountain},
                                            {"snow", Ground::Snow},
                                            {"village", Ground::Village}}};

// Shares of the land. Ground goes by rank, not by height, so every island has some of each.
constexpr int kWhole = 100;
constexpr int kMountainPercent = 19;
constexpr int kSnowPercent = 5;
constexpr int kForestPercent = 28;
constexpr int kBeachPercentOfCoast = 45;

// Positions are in fixed point, so that no rounding can differ between machines.
constexpr std::int64_t kTileSize = 256;
constexpr std::int64_t kOne = Noise::kAmplitude;

// Outweighs every other part of a score.
constexpr std::int64_t kDecisive = 4 * kOne;

// About how many hills of each noise lie across the board.
constexpr int kBaysAcross = 3;
constexpr int kRangesAcross = 2;
constexpr int kCragsAcross = 6;
constexpr int kBeachesAcross = 4;
constexpr int kWoodsAcross = 5;

// With 100 tiles of land there are 10 / 3 villages.
constexpr double kTilesAcrossPerVillage = 3;

class Landscape {
public:
    Landscape(const Grid& grid, Random& random)
        : grid_(grid), random_(random), ground_(grid.size(), Ground::Plains) {
        const Box bounds = grid.bounds();
        const double area = signed_area(grid.form(0)) * grid.size();
        extent_ = std::llround(std::sqrt(area) * kTileSize);
        for (const Tile tile : grid.tiles()) {
            const Point place = (grid.center(tile) - bounds.middle()) * kTileSize;
            places_.push_back({std::llround(place.x), std::llround(place.y)});
        }
    }

    std::vector<Ground> shape(int sea_percent) {
        flood(sea_percent);
        const std::vector<int> inland = distances_from(grid_, [&](Tile tile) {
            return sea_percent == 0 ? grid_.on_rim(tile) : ground_[tile] == Ground::Sea;
        });
        const auto land = std::ranges::count(ground_, Ground::Plains);
        raise_mountains(inland, land);
        if (sea_percent > 0) {
            lay_beaches(inland);
        }
        grow_forests(land);
        found_villages(inland, land);
        return std::move(ground_);
    }

private:
    // Noise with about `features` hills across the board.
    auto noise(int features) {
        const Noise field(random_, std::max(extent_ / features, 2 * kTileSize), 3 * kTileSize / 2);
        return [this, field](Tile tile) { return field.at(places_[tile].x, places_[tile].y); };
    }

    // The tiles with ground `from`, from the highest score to the lowest.
    template <typename Score>
    std::vector<Tile> ranked(Ground from, Score score) const {
        std::vector<std::pair<std::int64_t, Tile>> scored;
        for (const Tile tile : grid_.tiles()) {
            if (ground_[tile] == from) {
                scored.emplace_back(-score(tile), tile);
            }
        }
        std::ranges::sort(scored);
        std::vector<Tile> tiles(scored.size());
        std::ranges::transform(scored, tiles.begin(), [](auto entry) { return entry.second; });
        return tiles;
    }

    void cover(std::span<const Tile> tiles, std::int64_t count, Ground ground) {
        for (const Tile tile : tiles.first(std::min<std::size_t>(count, tiles.size()))) {
            ground_[tile] = ground;
        }
    }

    static std::int64_t share(std::int64_t count, int percent) {
        return (count * percent + kWhole / 2) / kWhole;
    }

    // Land is a low dome with noise on it. The dome falls steeply at the rim, so that the coast
    // wanders freely inside and is never cut off by the edge of the board.
    void flood(int sea_percent) {
        if (sea_percent == 0) {
            return;
        }
        const std::vector<int> depth =
            distances_from(grid_, [&](Tile tile) { return grid_.on_rim(tile); });
        const int deepest = std::ranges::max(depth);
        const auto roughness = noise(kBaysAcross);
        const std::vector<Tile> tiles = ranked(Ground::Plains, [&](Tile tile) {
            const std::int64_t outward = kOne * (deepest - depth[tile]) / std::max(deepest, 1);
            const std::int64_t squared = outward * outward / kOne;
            const std::int64_t rim = depth[tile] == 0 && deepest > 0 ? kDecisive : 0;
            return rim + squared / 2 + squared * squared / kOne + roughness(tile);
        });
        const std::int64_t rim_tiles = deepest > 0 ? std::ranges::count(depth, 0) : 0;
        cover(tiles, std::max(share(grid_.size(), sea_percent), rim_tiles), Ground::Sea);
    }

    // Ranges follow the lines where a noise crosses zero, and rise with distance from the sea.
    void raise_mountains(const std::vector<int>& inland, std::int64_t land) {
        const int farthest = std::max(std::ranges::max(inland), 1);
        const auto ridges = noise(kRangesAcross);
        const auto crags = noise(kCragsAcross);
        const std::vector<Tile> tiles = ranked(Ground::Plains, [&](Tile tile) {
            const std::int64_t rise =
                kOne * std::min(2 * inland[tile], farthest + inland[tile] / 2) / farthest;
            return rise * 2 / 3 - 3 * std::abs(ridges(tile)) / 2 + crags(tile) / 3;
        });
        cover(tiles, share(land, kMountainPercent), Ground::Mountain);
        const std::vector<int> above_foot =
            distances_from(grid_, [&](Tile tile) { return ground_[tile] != Ground::Mountain; });
        const auto height = [&](Tile tile) {
            return (2 * above_foot[tile] + std::min(inland[tile], 2)) * kOne / 2 + 2 * crags(tile);
        };
        cover(ranked(Ground::Mountain, height), share(land, kSnowPercent), Ground::Snow);
    }

    void lay_beaches(const std::vector<int>& inland) {
        constexpr std::int64_t kExtentPerBeachWidth = 40 * kTileSize;
        const std::int64_t width = 1 + extent_ / kExtentPerBeachWidth;
        const auto shelter = noise(kBeachesAcross);
        const std::vector<Tile> tiles = ranked(Ground::Plains, [&](Tile tile) {
            const std::int64_t too_far = inland[tile] > 2 * width - 1 ? kDecisive : 0;
            return shelter(tile) - inland[tile] * kOne / (2 * width) - too_far;
        });
        const std::int64_t coast = std::ranges::count(inland, 1) * width;
        cover(tiles, share(coast, kBeachPercentOfCoast), Ground::Beach);
    }

    void grow_forests(std::int64_t land) {
        cover(ranked(Ground::Plains, noise(kWoodsAcross)), share(land, kForestPercent),
              Ground::Forest);
    }

    // On the plains, apart from each other, and by preference near the water.
    void found_villages(const std::vector<int>& inland, std::int64_t land) {
        const std::int64_t wanted =
            std::llround(std::sqrt(static_cast<double>(land)) / kTilesAcrossPerVillage);
        const std::int64_t spacing = std::max(2 * kTileSize, extent_ / (2 + wanted / 2));
        const int farthest = std::max(std::ranges::max(inland), 1);
        const auto appeal = [&](Tile tile) { return random_.below(2 * farthest) - inland[tile]; };
        std::vector<Node> villages;
        for (const Tile tile : ranked(Ground::Plains, appeal)) {
            const bool crowded = std::ranges::any_of(villages, [&](Node other) {
                const Node apart{other.x - places_[tile].x, other.y - places_[tile].y};
                return std::max(std::abs(apart.x), std::abs(apart.y)) < spacing;
            });
            if (!crowded && std::ssize(villages) < wanted) {
                villages.push_back(places_[tile]);
                ground_[tile] = Ground::Village;
            }
        }
    }

    const Grid& grid_;
    Random& random_;
    std::vector<Ground> ground_;
    std::vector<Node> places_;
    std::int64_t extent_ = 0;  // The side of a square as large as the board.
};

// For each palette, the terrain of each kind of ground.
const Json& island_palettes() {
    static const Json palettes = parse_json(data_file("islands.json"));
    return palettes;
}

}  // namespace

void prepare_for_island(Project& project, const Warn& warn) {
    for (const Area& area : project.areas) {
        if (area.layout.shape == BoardShape::Infinite) {
            fail("an infinite board has no edge for a coast to follow; choose another shape");
        }
    }
    if (island_palettes().find(project.theme.palette) == nullptr) {
        warn(fmt::format("the palette {} has no terrains for an island; using {}",
                         quote(project.theme.palette), kDefaultPalette));
        project.switch_palette(kDefaultPalette);
    }
}

void paint_island(Project& project, Seed seed, const IslandOptions& options) {
    const JsonView terrains = JsonView(island_palettes())[project.theme.palette];
    Random random(seed);
    for (Area& area : project.areas) {
        Layer& layer = area.layer(kTerrainLayer);
        std::vector<Layer::Code> codes;
        for (const Named<Ground>& ground : kGrounds) {
            codes.push_back(layer.code_for(terrains[ground.name].text()));
        }
        const std::vector<Ground> ground = Landscape(*area.grid, random).shape(options.sea_percent);
        for (const Tile tile : area.grid->tiles()) {
            layer.set(tile, codes[static_cast<std::size_t>(ground[tile])]);
        }
    }
    project.origin.push_back(
        {"island", kLatestIslandGenerator, seed, Json::object({{"sea", options.sea_percent}})});
}

}  // namespace tw
