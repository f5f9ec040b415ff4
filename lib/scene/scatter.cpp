#include "scene/scatter.hpp"

#include <algorithm>
#include <cassert>

namespace tw {
namespace {

constexpr int kDartThrows = 250;
constexpr int kLayouts = 4;
constexpr double kSmallestSize = 0.85;
constexpr double kLargestSize = 1.1;

// In the units of art, of which 100 span a tile.
constexpr double kClearance = 3;

double random_between(Random& random, double lowest, double highest) {
    return lowest + (highest - lowest) * random.below(Random::kCertain) / Random::kCertain;
}

// Measures how far the motif reaches towards each side of the tile.
std::vector<double> reaches(const Motif& motif, const Form& tile) {
    std::vector<double> result;
    Point from = tile.back();
    for (const Point to : tile) {
        double reach = 0;
        for (const Shape& shape : motif) {
            for (const Point point : shape.path.points) {
                reach = std::max(reach, cross(point, to - from) / length(to - from));
            }
        }
        result.push_back(reach);
        from = to;
    }
    return result;
}

bool fits(const Form& tile, std::span<const double> reach, const Transform& placement) {
    Point from = tile.back();
    for (std::size_t side = 0; side < tile.size(); ++side) {
        const Point along = tile[side] - from;
        const double needed = reach[side] * placement.scale + kClearance;
        if (cross(along, placement.offset - from) < needed * length(along)) {
            return false;
        }
        from = tile[side];
    }
    return true;
}

std::vector<PlacedMotif> throw_darts(std::span<const std::vector<double>> motif_reaches,
                                     const Form& tile, double spacing, Random& random) {
    const Box box = bounds_of(tile);
    std::vector<PlacedMotif> layout;
    for (int attempt = 0; attempt < kDartThrows; ++attempt) {
        // Motifs take turns, or the smallest would win nearly every gap.
        const std::size_t motif = layout.size() % motif_reaches.size();
        const Transform placement{random_between(random, kSmallestSize, kLargestSize),
                                  {random_between(random, box.low.x, box.high.x),
                                   random_between(random, box.low.y, box.high.y)}};
        const auto is_too_near = [&](const PlacedMotif& other) {
            return length(other.placement.offset - placement.offset) < spacing;
        };
        if (std::ranges::none_of(layout, is_too_near) &&
            fits(tile, motif_reaches[motif], placement)) {
            layout.push_back({motif, placement});
        }
    }
    return layout;
}

}  // namespace

std::vector<PlacedMotif> scatter(std::span<const Motif> motifs, const Form& tile, double spacing,
                                 Random& random) {
    assert(!motifs.empty());
    std::vector<std::vector<double>> motif_reaches;
    for (const Motif& motif : motifs) {
        motif_reaches.push_back(reaches(motif, tile));
    }
    // The fullest of a few layouts is the one with the fewest bald patches.
    std::vector<PlacedMotif> best;
    for (int round = 0; round < kLayouts; ++round) {
        std::vector<PlacedMotif> layout = throw_darts(motif_reaches, tile, spacing, random);
        if (layout.size() > best.size()) {
            best = std::move(layout);
        }
    }
    std::ranges::sort(best, {}, [](const PlacedMotif& one) {
        return std::pair(one.placement.offset.y, one.placement.offset.x);
    });
    return best;
}

}  // namespace tw
