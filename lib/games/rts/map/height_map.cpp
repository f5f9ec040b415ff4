#include "games/rts/map/height_map.hpp"

namespace tw::rts {
namespace {

// Mixes three parts of `near` with one of `far`. Repeating this gives a smooth curve.
Height interpolate(Height near, Height far) {
    return static_cast<Height>(near + (static_cast<Height>(far - near) >> 2));
}

// The coarser grid has half the size and a rim of one more square.
Coord coarser(Coord size) {
    return size / 2 + Coord{2, 2};
}

void upsample(std::span<Height> fine, Coord size, std::span<const Height> coarse) {
    const int coarse_width = coarser(size).x;
    std::vector<Height> between(coarse_width);
    for (std::ptrdiff_t y = 0; y < size.y; ++y) {
        const Height* near = &coarse[(y + 1) / 2 * coarse_width];
        const Height* far = y % 2 == 0 ? near + coarse_width : near - coarse_width;
        for (int x = 0; x < coarse_width; ++x) {
            between[x] = interpolate(near[x], far[x]);
        }
        Height* const row = &fine[y * size.x];
        const std::ptrdiff_t pairs = size.x / 2;
        for (std::ptrdiff_t x = 0; x < pairs; ++x) {
            row[2 * x] = interpolate(between[x], between[x + 1]);
            row[2 * x + 1] = interpolate(between[x + 1], between[x]);
        }
        if (size.x % 2 == 1) {
            row[2 * pairs] = interpolate(between[pairs], between[pairs + 1]);
        }
    }
}

// Fills `heights` with noise. `level` is how many more times the result will be upsampled.
void fill_with_noise(std::span<Height> heights, Coord size, int level, NoiseSettings noise,
                     Random& random) {
    if (level < noise.octaves) {
        const Coord below = coarser(size);
        std::vector<Height> coarse(static_cast<std::size_t>(below.x) * below.y);
        fill_with_noise(coarse, below, level + 1, noise, random);
        upsample(heights, size, coarse);
    }
    if (level == 0) {
        return;  // Noise as fine as a tile would only fray the edges.
    }
    int amplitude = 3 * kAmplitude;
    for (int finer = level; finer < noise.octaves; ++finer) {
        amplitude = amplitude * noise.persistence / kPercent;
    }
#pragma GCC unroll 4
    for (Height& height : heights) {
        height = static_cast<Height>(height + random.between(-amplitude, amplitude));
    }
}

template <typename Combine>
void combine_images(const MapBuilder& builder, HeightMap& heights, Combine combine) {
    if (builder.symmetries.size() == 1) {
        return;
    }
    const PlaneLayout& layout = builder.layout();
    const HeightMap original = heights;
    for (const Dihedral transform : std::span(builder.symmetries).subspan(1)) {
        const std::ptrdiff_t step = layout.shift(transform({1, 0}));
        for (int y = 0; y < layout.height(); ++y) {
            const Height* image = &original[transform.on_map({0, y}, layout.last())];
            const std::span<Height> row = heights.row(y);
            for (std::ptrdiff_t x = 0; x < std::ssize(row); ++x) {
                row[x] = static_cast<Height>(combine(row[x], image[x * step]));
            }
        }
    }
}

}  // namespace

HeightMap random_heights(MapBuilder& builder, NoiseSettings noise) {
    const PlaneLayout& layout = builder.layout();
    HeightMap heights(layout);
    fill_with_noise(heights.all(), {layout.stride(), layout.size() / layout.stride()}, 0, noise,
                    builder.random);
    if (builder.symmetries.size() > 1) {
        // A sum of n unrelated heights swings the square root of n times as far.
        constexpr int kWhole = 256;
        const int share = builder.symmetries.size() == 2 ? 181 : kWhole / 2;
        for (Height& height : heights.all()) {
            height = static_cast<Height>(height * share / kWhole);
        }
        combine_images(builder, heights, std::plus());
    }
    return heights;
}

void take_lowest_image(const MapBuilder& builder, HeightMap& heights) {
    combine_images(builder, heights, [](Height own, Height image) { return std::min(own, image); });
}

void add_hill(HeightMap& heights, Coord center, int radius, int height) {
    const int slope = height / (radius * radius);
    heights.layout().clip(Rect::around(center, radius)).for_each([&](Coord square) {
        const int rise = slope * std::max(0, radius * radius - length_squared(square - center));
        heights[square] = static_cast<Height>(heights[square] + rise);
    });
}

int level_covering(const HeightMap& heights, const Plane<TerrainKind>& terrain, int count) {
    constexpr int kBand = 16;
    constexpr int kSampleStep = 3;
    std::array<int, (kHighestHeight - kLowestHeight) / kBand + 1> in_band{};
    const std::span<const Height> all = heights.all();
#pragma GCC unroll 4
    for (std::size_t index = 0; index < all.size(); index += kSampleStep) {
        in_band[static_cast<unsigned>(all[index] - kLowestHeight) / kBand] +=
            terrain.all()[index] == TerrainKind::Dirt ? 1 : 0;
    }
    int level = kLowestHeight;
    for (auto band = in_band.begin(); count > 0 && band != in_band.end(); ++band) {
        count -= *band * kSampleStep;
        level += kBand;
    }
    return std::min(level, kHighestHeight);
}

void fill_below(Land& land, const HeightMap& heights, int level, TerrainKind terrain) {
    const auto limit = static_cast<Height>(std::min(level, kHighestHeight));
    combine_planes(land.terrain, heights, land.terrain, [=](TerrainKind old, Height height) {
        const TerrainKind if_dirt = height < limit ? terrain : old;
        return old == TerrainKind::Dirt ? if_dirt : old;
    });
}

}  // namespace tw::rts
