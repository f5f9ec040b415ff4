#include "generators/island/island.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "core/noise.hpp"
#include "grid/distances.hpp"
#include "json/parser.hpp"

namespace tw::island {
namespace {

enum class Biome : std::uint8_t { Sea, Beach, Plains, Forest, Mountain, Snow, Village };

constexpr NameTable<Biome, 7> kBiomes = {{{"sea", Biome::Sea},
                                          {"beach", Biome::Beach},
                                          {"plains", Biome::Plains},
                                          {"forest", Biome::Forest},
                                          {"mountain", Biome::Mountain},
                                          {"snow", Biome::Snow},
                                          {"village", Biome::Village}}};

// Shares of the land. Biomes go by rank, not by height, so every island has some of each.
constexpr int kHundredPercent = 100;
constexpr int kMountainPercent = 19;
constexpr int kSnowPercent = 5;
constexpr int kForestPercent = 28;
constexpr int kBeachPercentOfCoast = 45;

// Positions are in fixed point, so that no rounding can differ between machines.
constexpr std::int64_t kTileSize = 256;
constexpr std::int64_t kOne = Noise::kAmplitude;

// Outweighs every other part of a score.
constexpr std::int64_t kOverridingScore = 4 * kOne;

// About how many hills of each noise lie across the board.
constexpr int kBaysAcross = 3;
constexpr int kRangesAcross = 2;
constexpr int kCragsAcross = 6;
constexpr int kBeachesAcross = 4;
constexpr int kWoodsAcross = 5;

// With 100 tiles of land there are 10 / 3 villages.
constexpr double kTilesAcrossPerVillage = 3;

class IslandGenerator {
public:
    IslandGenerator(const Grid& grid, Random& random)
        : grid_(grid), random_(random), biomes_(grid.size(), Biome::Plains) {
        const Box bounds = grid.bounds();
        const double area = signed_area(grid.form(0)) * grid.size();
        extent_ = std::llround(std::sqrt(area) * kTileSize);
        for (const Tile tile : grid.tiles()) {
            const Point position = (grid.center(tile) - bounds.middle()) * kTileSize;
            positions_.push_back({std::llround(position.x), std::llround(position.y)});
        }
    }

    std::vector<Biome> generate(int sea_percent) {
        add_sea(sea_percent);
        const std::vector<int> inland = distances_from(grid_, [&](Tile tile) {
            return sea_percent == 0 ? grid_.on_rim(tile) : biomes_[tile] == Biome::Sea;
        });
        const auto land = std::ranges::count(biomes_, Biome::Plains);
        add_mountains(inland, land);
        if (sea_percent > 0) {
            add_beaches(inland);
        }
        add_forests(land);
        add_villages(inland, land);
        return std::move(biomes_);
    }

private:
    // Noise with about `features` hills across the board.
    auto noise(int features) {
        const Noise field(random_, std::max(extent_ / features, 2 * kTileSize), 3 * kTileSize / 2);
        return
            [this, field](Tile tile) { return field.at(positions_[tile].x, positions_[tile].y); };
    }

    // The tiles of the biome `from`, from the highest score to the lowest.
    template <typename Score>
    std::vector<Tile> ranked(Biome from, Score score) const {
        std::vector<std::pair<std::int64_t, Tile>> scored;
        for (const Tile tile : grid_.tiles()) {
            if (biomes_[tile] == from) {
                scored.emplace_back(-score(tile), tile);
            }
        }
        std::ranges::sort(scored);
        std::vector<Tile> tiles(scored.size());
        std::ranges::transform(scored, tiles.begin(), [](auto entry) { return entry.second; });
        return tiles;
    }

    void assign_first(std::span<const Tile> tiles, std::int64_t count, Biome biome) {
        for (const Tile tile : tiles.first(std::min<std::size_t>(count, tiles.size()))) {
            biomes_[tile] = biome;
        }
    }

    static std::int64_t percent_of(std::int64_t count, int percent) {
        return (count * percent + kHundredPercent / 2) / kHundredPercent;
    }

    // Land is a low dome with noise on it. The dome falls steeply at the rim, so that the coast
    // wanders freely inside and is never cut off by the edge of the board.
    void add_sea(int sea_percent) {
        if (sea_percent == 0) {
            return;
        }
        const std::vector<int> depth =
            distances_from(grid_, [&](Tile tile) { return grid_.on_rim(tile); });
        const int deepest = std::ranges::max(depth);
        const auto roughness = noise(kBaysAcross);
        const std::vector<Tile> tiles = ranked(Biome::Plains, [&](Tile tile) {
            const std::int64_t outward = kOne * (deepest - depth[tile]) / std::max(deepest, 1);
            const std::int64_t squared = outward * outward / kOne;
            const std::int64_t rim = depth[tile] == 0 && deepest > 0 ? kOverridingScore : 0;
            return rim + squared / 2 + squared * squared / kOne + roughness(tile);
        });
        const std::int64_t rim_tiles = deepest > 0 ? std::ranges::count(depth, 0) : 0;
        assign_first(tiles, std::max(percent_of(grid_.size(), sea_percent), rim_tiles), Biome::Sea);
    }

    // Ranges follow the lines where a noise crosses zero, and rise with distance from the sea.
    void add_mountains(const std::vector<int>& inland, std::int64_t land) {
        const int farthest = std::max(std::ranges::max(inland), 1);
        const auto ridges = noise(kRangesAcross);
        const auto crags = noise(kCragsAcross);
        const std::vector<Tile> tiles = ranked(Biome::Plains, [&](Tile tile) {
            const std::int64_t rise =
                kOne * std::min(2 * inland[tile], farthest + inland[tile] / 2) / farthest;
            return rise * 2 / 3 - 3 * std::abs(ridges(tile)) / 2 + crags(tile) / 3;
        });
        assign_first(tiles, percent_of(land, kMountainPercent), Biome::Mountain);
        const std::vector<int> above_foot =
            distances_from(grid_, [&](Tile tile) { return biomes_[tile] != Biome::Mountain; });
        const auto height = [&](Tile tile) {
            return (2 * above_foot[tile] + std::min(inland[tile], 2)) * kOne / 2 + 2 * crags(tile);
        };
        assign_first(ranked(Biome::Mountain, height), percent_of(land, kSnowPercent), Biome::Snow);
    }

    void add_beaches(const std::vector<int>& inland) {
        constexpr std::int64_t kExtentPerBeachWidth = 40 * kTileSize;
        const std::int64_t width = 1 + extent_ / kExtentPerBeachWidth;
        const auto beach_noise = noise(kBeachesAcross);
        const std::vector<Tile> tiles = ranked(Biome::Plains, [&](Tile tile) {
            const std::int64_t too_far = inland[tile] > 2 * width - 1 ? kOverridingScore : 0;
            return beach_noise(tile) - inland[tile] * kOne / (2 * width) - too_far;
        });
        const std::int64_t coast = std::ranges::count(inland, 1) * width;
        assign_first(tiles, percent_of(coast, kBeachPercentOfCoast), Biome::Beach);
    }

    void add_forests(std::int64_t land) {
        assign_first(ranked(Biome::Plains, noise(kWoodsAcross)), percent_of(land, kForestPercent),
                     Biome::Forest);
    }

    // On the plains, apart from each other, and by preference near the water.
    void add_villages(const std::vector<int>& inland, std::int64_t land) {
        const std::int64_t wanted =
            std::llround(std::sqrt(static_cast<double>(land)) / kTilesAcrossPerVillage);
        const std::int64_t spacing = std::max(2 * kTileSize, extent_ / (2 + wanted / 2));
        const int farthest = std::max(std::ranges::max(inland), 1);
        const auto village_score = [&](Tile tile) {
            return random_.below(2 * farthest) - inland[tile];
        };
        std::vector<Node> villages;
        for (const Tile tile : ranked(Biome::Plains, village_score)) {
            const bool crowded = std::ranges::any_of(villages, [&](Node other) {
                const Node apart{other.x - positions_[tile].x, other.y - positions_[tile].y};
                return std::max(std::abs(apart.x), std::abs(apart.y)) < spacing;
            });
            if (!crowded && std::ssize(villages) < wanted) {
                villages.push_back(positions_[tile]);
                biomes_[tile] = Biome::Village;
            }
        }
    }

    const Grid& grid_;
    Random& random_;
    std::vector<Biome> biomes_;
    std::vector<Node> positions_;
    std::int64_t extent_ = 0;  // The side of a square as large as the board.
};

// For each palette, the terrain of each biome.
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
        for (const Named<Biome>& biome : kBiomes) {
            codes.push_back(layer.code_for(terrains[biome.name].text()));
        }
        const std::vector<Biome> biomes =
            IslandGenerator(*area.grid, random).generate(options.sea_percent);
        for (const Tile tile : area.grid->tiles()) {
            layer.set(tile, codes[static_cast<std::size_t>(biomes[tile])]);
        }
    }
    project.origin.push_back(
        {"island", kLatestIslandGenerator, seed, Json::object({{"sea", options.sea_percent}})});
}

}  // namespace tw::island
