// Rivers that wind from the ocean, or the map's edge, up into the mountains.

#include "games/rts/map/stages.hpp"

namespace tw::rts {
namespace {

// A river's middle line from the mouth upwards, in thousandths of a tile, half a tile apart.
using RiverPath = std::vector<Coord>;

constexpr int kPointsPerTile = 2;
constexpr int kMouthRadius = 1900;
constexpr int kSourceRadius = 750;

Coord square_under(Coord point) {
    // The shift keeps points just off the map from rounding onto it.
    constexpr Coord kShift{kTileLength * 3 / 2, kTileLength * 3 / 2};
    return (point + kShift) / kTileLength - Coord{1, 1};
}

bool is_near_a_start(const Land& land, Coord square) {
    constexpr int kClearance = 10;
    return std::ranges::any_of(land.starts,
                               [&](Coord start) { return is_shorter(start - square, kClearance); });
}

// Real meanders swing their heading to and fro like a sine wave.
class Meander {
public:
    Meander(int angle, Random& random) : angle_(angle * kFine), random_(random) {
        phase_ = random.below(kFullCircle * kFine);
    }

    Coord next_step() {
        phase_ += frequency_;
        frequency_ = std::clamp(frequency_ + random_.between(-2, 2), kFine / 2, 2 * kFine);
        amplitude_ = std::clamp(amplitude_ + random_.between(-4, 4), 5 * kFine, 13 * kFine);
        angle_ += random_.between(-5, 5);
        const int angle = angle_ + unit_vector(phase_ / kFine).y * amplitude_ / kTileLength;
        return unit_vector(angle / kFine) / kPointsPerTile;
    }

private:
    static constexpr int kFine = 16;  // Angles here are this many times finer.

    int angle_;
    int phase_ = 0;
    int frequency_ = kFine * 5 / 4;
    int amplitude_ = 9 * kFine;
    Random& random_;
};

// A river ends in the mountains, or before it meets a start, other water or its own image.
RiverPath trace_river(MapBuilder& builder) {
    constexpr int kImageClearance = 7;
    const int side = builder.random.below(kSideOffsets.size());
    const Coord inside = builder.random_square(4);
    const Coord last = builder.layout().last();
    const std::array<Coord, 4> mouths = {
        {{0, inside.y}, {inside.x, 0}, {last.x, inside.y}, {inside.x, last.y}}};
    Meander meander(kFullCircle + side * kFullCircle / 4 + builder.random.between(-5, 5),
                    builder.random);
    const int longest = builder.shorter_side() * kPointsPerTile * 3 / 4;
    RiverPath path;
    path.reserve(longest);
    int rock_left = kPointsPerTile * (2 + builder.shorter_side() / 64);
    for (Coord point = mouths[side] * kTileLength; std::ssize(path) < longest && rock_left > 0;
         point = point + meander.next_step()) {
        const Coord square = square_under(point);
        if (!builder.layout().contains(square) || is_near_a_start(builder.land, square) ||
            !builder.is_apart_from_images(square, kImageClearance)) {
            break;
        }
        const TerrainKind terrain = builder.land.terrain[square];
        if (terrain != TerrainKind::Water) {
            path.push_back(point);
        } else if (!path.empty()) {
            break;
        }
        rock_left -= terrain == TerrainKind::Rock ? 1 : 0;
    }
    return path;
}

// Long rivers are best, and those that rise in the mountains and reach the ocean.
std::int64_t score_river(const Land& land, const RiverPath& path) {
    if (path.empty()) {
        return 0;
    }
    const Coord mouth = square_under(path.front());
    const bool reaches_water = std::ranges::any_of(kNeighborOffsets, [&](Coord step) {
        return land.terrain[mouth + step] == TerrainKind::Water;
    });
    const bool rises_in_rock = land.terrain[square_under(path.back())] == TerrainKind::Rock;
    return std::ssize(path) * (reaches_water ? 2 : 1) * (rises_in_rock ? 2 : 1);
}

// Floods the squares within `radius` of the point. It writes a whole block of a fixed size, since
// branches at the edge of the circle would be mispredicted. No wood or Virelium is there yet.
void flood_around(Plane<TerrainKind>& terrain, Coord point, int radius) {
    constexpr int kSide = 2 * kMouthRadius / kTileLength + 1;
    const Rect corners{{}, terrain.layout().last() - Coord{kSide - 1, kSide - 1}};
    const Coord corner = corners.nearest_to(
        (point + Coord{kTileLength - 1 - radius, kTileLength - 1 - radius}) / kTileLength);
    const Coord offset = corner * kTileLength - point;
    for (int y = 0; y < kSide; ++y) {
        TerrainKind* const row = &terrain[corner + Coord{0, y}];
        for (int x = 0; x < kSide; ++x) {
            const bool is_wet =
                length_squared(offset + Coord{x, y} * kTileLength) <= radius * radius;
            const std::array choices = {row[x], TerrainKind::Water};
            row[x] = choices[is_wet];
        }
    }
}

// A river narrows towards its source.
void add_bed(MapBuilder& builder, const RiverPath& path) {
    const auto length = static_cast<int>(path.size());
    for (const Dihedral transform : builder.symmetries) {
        for (int index = 0; index < length; ++index) {
            flood_around(builder.land.terrain,
                         transform.on_map(path[index], builder.layout().last() * kTileLength),
                         kMouthRadius - (kMouthRadius - kSourceRadius) * index / length);
        }
    }
}

// Lays a band of dirt straight across the river.
void add_ford(MapBuilder& builder, Coord point, Coord upstream) {
    constexpr int kHalfWidth = 1200;
    const int length = length_of(upstream) / kTileLength;
    builder.layout().clip(Rect::around(square_under(point), 3)).for_each([&](Coord tile) {
        const Coord offset = tile * kTileLength - point;
        const int ahead = offset.x * upstream.x + offset.y * upstream.y;
        if (std::abs(ahead) <= kHalfWidth * length &&
            builder.land.terrain[tile] == TerrainKind::Water) {
            builder.clear_to_dirt(tile);
        }
    });
}

void add_fords(MapBuilder& builder, const RiverPath& path) {
    constexpr int kUnfordedSource = 4 * kPointsPerTile;
    const int spacing = builder.options.ford_spacing * kPointsPerTile;
    for (int index = builder.random.between(spacing / 3, spacing * 2 / 3);
         index + kUnfordedSource < std::ssize(path); index += spacing) {
        add_ford(builder, path[index], path[index + 1] - path[index]);
    }
}

}  // namespace

void add_rivers(MapBuilder& builder) {
    constexpr int kCandidates = 10;
    for (int river = 0; river < builder.options.rivers; ++river) {
        RiverPath best;
        for (int candidate = 0; candidate < kCandidates; ++candidate) {
            RiverPath path = trace_river(builder);
            if (score_river(builder.land, path) > score_river(builder.land, best)) {
                best = std::move(path);
            }
        }
        add_bed(builder, best);
        if (builder.options.ford_spacing > 0) {
            add_fords(builder, best);
        }
    }
}

}  // namespace tw::rts
