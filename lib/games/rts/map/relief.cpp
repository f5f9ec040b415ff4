#include "games/rts/map/relief.hpp"

namespace tw::rts {
namespace {

// Three parts of `near` and one of `far`: repeated, this corner cutting tends to a smooth curve.
Height toward(Height near, Height far) {
    return static_cast<Height>(near + (static_cast<Height>(far - near) >> 2));
}

// The coarser grid has half the size and a rim of one more square.
Square coarser(Square size) {
    return size / 2 + Square{2, 2};
}

void double_into(std::span<Height> fine, Square size, std::span<const Height> coarse) {
    const int coarse_width = coarser(size).x;
    std::vector<Height> between(coarse_width);
    for (std::ptrdiff_t y = 0; y < size.y; ++y) {
        const Height* near = &coarse[(y + 1) / 2 * coarse_width];
        const Height* far = y % 2 == 0 ? near + coarse_width : near - coarse_width;
        for (int x = 0; x < coarse_width; ++x) {
            between[x] = toward(near[x], far[x]);
        }
        Height* const row = &fine[y * size.x];
        const std::ptrdiff_t pairs = size.x / 2;
        for (std::ptrdiff_t x = 0; x < pairs; ++x) {
            row[2 * x] = toward(between[x], between[x + 1]);
            row[2 * x + 1] = toward(between[x + 1], between[x]);
        }
        if (size.x % 2 == 1) {
            row[2 * pairs] = toward(between[pairs], between[pairs + 1]);
        }
    }
}

// `level` counts the doublings still to come.
void grow(std::span<Height> heights, Square size, int level, Grain grain, Random& random) {
    if (level < grain.doublings) {
        const Square below = coarser(size);
        std::vector<Height> coarse(static_cast<std::size_t>(below.x) * below.y);
        grow(coarse, below, level + 1, grain, random);
        double_into(heights, size, coarse);
    }
    if (level == 0) {
        return;  // Noise as fine as a tile would only fray the edges.
    }
    int swing = 3 * kReliefSwing;
    for (int finer = level; finer < grain.doublings; ++finer) {
        swing = swing * grain.roughness / kPercent;
    }
    for (Height& height : heights) {
        height = static_cast<Height>(height + random.between(-swing, swing));
    }
}

template <typename Combine>
void combine_images(const Draft& draft, Relief& relief, Combine combine) {
    if (draft.turns.size() == 1) {
        return;
    }
    const Extent& extent = draft.extent();
    const Relief original = relief;
    for (const Turn turn : std::span(draft.turns).subspan(1)) {
        const std::ptrdiff_t step = extent.shift(turn({1, 0}));
        for (int y = 0; y < extent.height(); ++y) {
            const Height* image = &original[turn.on_map({0, y}, extent.last())];
            const std::span<Height> row = relief.row(y);
            for (std::ptrdiff_t x = 0; x < std::ssize(row); ++x) {
                row[x] = static_cast<Height>(combine(row[x], image[x * step]));
            }
        }
    }
}

}  // namespace

Relief random_relief(Draft& draft, Grain grain) {
    const Extent& extent = draft.extent();
    Relief relief(extent);
    grow(relief.all(), {extent.stride(), extent.spot_count() / extent.stride()}, 0, grain,
         draft.random);
    if (draft.turns.size() > 1) {
        // A sum of n unrelated heights swings the square root of n times as far.
        constexpr int kWhole = 256;
        const int share = draft.turns.size() == 2 ? 181 : kWhole / 2;
        for (Height& height : relief.all()) {
            height = static_cast<Height>(height * share / kWhole);
        }
        combine_images(draft, relief, std::plus());
    }
    return relief;
}

void take_lowest_image(const Draft& draft, Relief& relief) {
    combine_images(draft, relief, [](Height own, Height image) { return std::min(own, image); });
}

void add_hill(Relief& relief, Square center, int radius, int height) {
    const int slope = height / squared(radius);
    Block::around(center, radius).cut_to(relief.extent().whole()).for_each([&](Square square) {
        const int rise = slope * std::max(0, squared(radius) - squared(square - center));
        relief[square] = static_cast<Height>(relief[square] + rise);
    });
}

int level_holding(const Relief& relief, const Plane<Ground>& ground, int count) {
    constexpr int kBand = 16;
    constexpr int kSampleStep = 3;
    std::vector<int> in_band((kHighestHeight - kLowestHeight) / kBand + 1);
    for (Spot spot = 0; spot < relief.extent().spot_count(); spot += kSampleStep) {
        in_band[(relief[spot] - kLowestHeight) / kBand] += ground[spot] == Ground::Dirt ? 1 : 0;
    }
    int level = kLowestHeight;
    for (auto band = in_band.begin(); count > 0 && band != in_band.end(); ++band) {
        count -= *band * kSampleStep;
        level += kBand;
    }
    return std::min(level, kHighestHeight);
}

void fill_below(Land& land, const Relief& relief, int level, Ground ground) {
    const auto limit = static_cast<Height>(std::min(level, kHighestHeight));
    combine_planes(land.ground, relief, land.ground, [=](Ground old, Height height) {
        const Ground if_dirt = height < limit ? ground : old;
        return old == Ground::Dirt ? if_dirt : old;
    });
}

}  // namespace tw::rts
