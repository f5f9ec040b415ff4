// Places what turns a landscape into a playable map: bases, passes, jets and huts.

#include "games/rts/map/bucket_queue.hpp"
#include "games/rts/map/distance_map.hpp"
#include "games/rts/map/stages.hpp"

namespace tw::rts {
namespace {

constexpr int kLocationTries = 200;

void place_base(MapBuilder& builder, Coord start) {
    constexpr int kYardRadius = 6;
    Rect::around(start, kYardRadius).for_each([&](Coord square) {
        if (is_shorter(square - start, kYardRadius)) {
            builder.set_terrain(square, TerrainKind::Dirt);
        }
    });
    const Coord middle = builder.layout().last() / 2;
    const Coord facing{start.x <= middle.x ? 1 : -1, start.y <= middle.y ? 1 : -1};
    for (const Coord square : base_squares(start, facing)) {
        builder.set_terrain(square, builder.options.bases ? TerrainKind::Base : TerrainKind::Dirt);
    }
}

// Returns zero for terrain that must stay. The jitter keeps a pass from being a straight cut.
int cost_of_opening(TerrainKind terrain, PlaneIndex index) {
    constexpr std::array<int, 6> kCosts = {2, 2, 2, 6, 14, 20};
    if (terrain > TerrainKind::Water) {
        return 0;
    }
    const int cost = kCosts[static_cast<int>(terrain)];
    return cost + static_cast<int>(mix_bits(index) % cost);
}

// Returns the obstacles on the cheapest path from `from` to any square that `distances` reaches.
std::vector<Coord> find_pass(const MapBuilder& builder, Coord from, const DistanceMap& distances) {
    const PlaneLayout& layout = builder.layout();
    constexpr PlaneIndex kUnvisited = -1;
    Plane<PlaneIndex> came_from(layout, kUnvisited);
    BucketQueue queue;
    PlaneIndex index = layout.index_of(from);
    came_from[index] = index;
    queue.push(index, 0);
    while (!queue.empty() && !distances.reaches(layout.coord_of(index))) {
        index = queue.pop();
        for (const Coord side : kSideOffsets) {
            const PlaneIndex next = index + layout.shift(side);
            const int cost = cost_of_opening(builder.land.terrain[next], next);
            if (cost > 0 && came_from[next] == kUnvisited) {
                came_from[next] = index;
                queue.push(next, queue.cost() + cost);
            }
        }
    }
    std::vector<Coord> in_the_way;
    for (; came_from[index] != index; index = came_from[index]) {
        if (!is_walkable(builder.land.terrain[index])) {
            in_the_way.push_back(layout.coord_of(index));
        }
    }
    return in_the_way;
}

void open_pass(MapBuilder& builder, Coord from, const DistanceMap& distances) {
    for (const Coord square : find_pass(builder, from, distances)) {
        for (const Coord side :
             {Coord{}, kSideOffsets[0], kSideOffsets[1], kSideOffsets[2], kSideOffsets[3]}) {
            if (builder.land.terrain[square + side] <= TerrainKind::Water) {
                builder.clear_to_dirt(square + side);
            }
        }
    }
}

// Opens passes until all starts are connected. Returns the distances from each primary start.
std::vector<DistanceMap> connect_starts(MapBuilder& builder) {
    const Land& land = builder.land;
    std::vector<DistanceMap> from_starts;
    from_starts.emplace_back(land, land.starts.front());
    for (const Coord start : land.starts) {
        if (!from_starts.front().reaches(start)) {
            open_pass(builder, start, from_starts.front());
            from_starts.front() = DistanceMap(land, land.starts.front());
        }
    }
    for (const Coord start : builder.primary_starts().subspan(1)) {
        from_starts.emplace_back(land, start);
    }
    return from_starts;
}

// Where a jet or a hut may go, as seen from one start.
struct LocationLimits {
    int min_steps;
    int max_steps;
    int start_distance;  // The least, in a straight line, to any start.
    int clearing;        // Squares of open ground all round, so that it blocks no way.
    int jet_distance;
};

std::optional<Coord> find_location(MapBuilder& builder, const DistanceMap& distances,
                                   const LocationLimits& limits) {
    const Land& land = builder.land;
    const std::span<const PlaneIndex> indices =
        distances.reached_between(limits.min_steps, limits.max_steps);
    for (int attempt = 0; attempt < kLocationTries && !indices.empty(); ++attempt) {
        const Coord location = land.layout().coord_of(builder.random.pick(indices));
        const Rect clearing = Rect::around(location, limits.clearing);
        const auto is_open = [&](Coord square) {
            return land.layout().contains(square) && is_buildable(land.terrain[square]);
        };
        const auto is_far_start = [&](Coord start) {
            return !is_shorter(start - location, limits.start_distance);
        };
        const auto is_far_jet = [&](const Jet& jet) {
            return !is_shorter(jet.square - location, limits.jet_distance);
        };
        if (clearing.all_of(is_open) && std::ranges::all_of(land.starts, is_far_start) &&
            std::ranges::all_of(land.jets, is_far_jet) &&
            builder.is_apart_from_images(location, 3 * limits.clearing + 3)) {
            return location;
        }
    }
    return std::nullopt;
}

// Deposits are likelier and richer near the jet.
void scatter_deposits(MapBuilder& builder, const Jet& jet) {
    Land& land = builder.land;
    const int reach = jet.radius * kTileLength;
    land.layout().clip(Rect::around(jet.square, jet.radius)).for_each([&](Coord tile) {
        const int distance = length_of(tile - jet.square);
        const int nearness = Random::kCertain - Random::kCertain * distance / (reach + kTileLength);
        if (distance > reach || !is_buildable(land.terrain[tile]) ||
            !builder.random.chance(nearness * builder.options.virelium / kPercent)) {
            return;
        }
        const int most =
            std::max(1, (kMaxVirelium * nearness + Random::kCertain / 2) / Random::kCertain + 1);
        const int amount = std::min(builder.random.between(1, most), kMaxVirelium);
        builder.for_each_image(
            tile, [&](Coord image) { land.virelium[image] = static_cast<std::uint8_t>(amount); });
    });
}

// Gives every player an equal jet, near home in the first round. Returns false if there is no room.
bool add_jets(MapBuilder& builder, std::span<const DistanceMap> from_starts, int round) {
    const int side = std::min(builder.shorter_side(), kMapSizes.back().value);
    const int home = builder.random.between(11, 14);
    const LocationLimits limits = round == 0 ? LocationLimits{home, home + 1, 8, 1, 5}
                                             : LocationLimits{side / 3, DistanceMap::kUnreachable,
                                                              side / 4, 1, side / 16 + 3};
    Jet jet{{},
            builder.random.between(5, 9),
            builder.random.between(30, 120),
            builder.random.between(1, 6)};
    for (const DistanceMap& distances : from_starts) {
        const std::optional<Coord> location = find_location(builder, distances, limits);
        if (!location) {
            return false;
        }
        builder.set_terrain(*location, TerrainKind::Jet);
        builder.for_each_image(*location, [&](Coord image) {
            jet.square = image;
            builder.land.jets.push_back(jet);
        });
        jet.square = *location;
        scatter_deposits(builder, jet);
    }
    return true;
}

// The first round of huts is equally far from its players, and the others are further out.
bool add_huts(MapBuilder& builder, std::span<const DistanceMap> from_starts, int round) {
    constexpr int kMaxClearance = 28;
    const int percent = builder.options.players > 2 ? 21 : 28;
    const int clearance = std::min(builder.shorter_side() * percent / kPercent, kMaxClearance);
    const int steps =
        builder.random.between(clearance * 5 / 4, clearance * (from_starts.size() > 1 ? 6 : 8) / 4);
    const LocationLimits limits{steps, round == 0 ? steps + 4 : DistanceMap::kUnreachable,
                                clearance + 1, 2, 4};
    for (const DistanceMap& distances : from_starts) {
        const std::optional<Coord> location = find_location(builder, distances, limits);
        if (!location) {
            return false;
        }
        Rect::at(*location, kHutSide, kHutSide).for_each([&](Coord square) {
            builder.set_terrain(square, TerrainKind::Hut);
        });
    }
    return true;
}

}  // namespace

Flaw place_features(MapBuilder& builder) {
    constexpr int kBaseClearance = 2 * kBaseLength;
    const std::span<const Coord> starts = builder.land.starts;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        const auto is_close = [&](Coord other) {
            return is_shorter(other - starts[seat], kBaseClearance);
        };
        if (std::ranges::any_of(starts.first(seat), is_close)) {
            return "the bases were too close together";
        }
    }
    for (const Coord start : builder.primary_starts()) {
        place_base(builder, start);
    }
    const std::vector<DistanceMap> from_starts = connect_starts(builder);
    for (int round = 0; round < builder.options.jets; ++round) {
        if (!add_jets(builder, from_starts, round)) {
            return "there was no room for the jets";
        }
    }
    for (int round = 0; round < builder.options.huts; ++round) {
        if (!add_huts(builder, from_starts, round)) {
            return "there was no room for the huts";
        }
    }
    return {};
}

}  // namespace tw::rts
