// Places what turns a landscape into a playable map: bases, passes, jets and huts.

#include "games/rts/map/passes.hpp"
#include "games/rts/map/ring_search.hpp"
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

// Where a jet or a hut may go, as seen from one start.
struct LocationLimits {
    int min_steps;
    int max_steps;
    int start_distance;  // The least, in a straight line, to any start.
    int clearing;        // Squares of open ground all round, so that it blocks no way.
    int jet_distance;
};

std::optional<Coord> find_location(MapBuilder& builder, RingSearch& search,
                                   const LocationLimits& limits) {
    const Land& land = builder.land;
    const std::span<const PlaneIndex> indices = search.between(limits.min_steps, limits.max_steps);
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
bool add_jets(MapBuilder& builder, std::span<RingSearch> from_starts, int round) {
    const int side = std::min(builder.shorter_side(), kMapSizes.back().value);
    const int home = builder.random.between(11, 14);
    const LocationLimits limits =
        round == 0 ? LocationLimits{home, home + 1, 8, 1, 5}
                   : LocationLimits{side / 3, RingSearch::kUnlimited, side / 4, 1, side / 16 + 3};
    Jet jet{{},
            builder.random.between(5, 9),
            builder.random.between(30, 120),
            builder.random.between(1, 6)};
    for (RingSearch& search : from_starts) {
        const std::optional<Coord> location = find_location(builder, search, limits);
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
bool add_huts(MapBuilder& builder, std::span<RingSearch> from_starts, int round) {
    constexpr int kMaxClearance = 28;
    const int percent = builder.options.players > 2 ? 21 : 28;
    const int clearance = std::min(builder.shorter_side() * percent / kPercent, kMaxClearance);
    const int steps =
        builder.random.between(clearance * 5 / 4, clearance * (from_starts.size() > 1 ? 6 : 8) / 4);
    const LocationLimits limits{steps, round == 0 ? steps + 4 : RingSearch::kUnlimited,
                                clearance + 1, 2, 4};
    for (RingSearch& search : from_starts) {
        const std::optional<Coord> location = find_location(builder, search, limits);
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
    connect_starts(builder);
    std::vector<RingSearch> from_starts;
    for (const Coord start : builder.primary_starts()) {
        from_starts.emplace_back(builder.land, start);
    }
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
