#include "games/rts/map/settlement.hpp"

#include "games/rts/map/bucket_queue.hpp"
#include "games/rts/map/walk.hpp"

namespace tw::rts {
namespace {

constexpr int kSiteTries = 200;

void found_base(Draft& draft, Square start) {
    constexpr int kYardRadius = 6;
    Block::around(start, kYardRadius).for_each([&](Square square) {
        if (squared(square - start) < squared(kYardRadius)) {
            draft.set(square, Ground::Dirt);
        }
    });
    const Square middle = draft.extent().last() / 2;
    const Square facing{start.x <= middle.x ? 1 : -1, start.y <= middle.y ? 1 : -1};
    for (const Square square : base_squares(start, facing)) {
        draft.set(square, draft.options.bases ? Ground::Base : Ground::Dirt);
    }
}

// Zero for ground that must stay. Unevenness keeps a pass from being a straight cut.
int cost_of_opening(Ground ground, Spot spot) {
    constexpr std::array<int, 6> kCosts = {2, 2, 2, 6, 14, 20};
    if (ground > Ground::Water) {
        return 0;
    }
    const int cost = kCosts[static_cast<int>(ground)];
    return cost + static_cast<int>(scramble(spot) % cost);
}

// What blocks the cheapest way from `from` to where `walk` reaches.
std::vector<Square> find_pass(const Draft& draft, Square from, const Walk& walk) {
    const Extent& extent = draft.extent();
    Plane<Spot> came_from(extent, kNowhere);
    BucketQueue queue;
    Spot spot = extent.spot(from);
    came_from[spot] = spot;
    queue.push(spot, 0);
    while (!queue.empty() && !walk.reaches(extent.square(spot))) {
        spot = queue.pop();
        for (const Square side : kSides) {
            const Spot next = spot + extent.shift(side);
            const int cost = cost_of_opening(draft.land.ground[next], next);
            if (cost > 0 && came_from[next] == kNowhere) {
                came_from[next] = spot;
                queue.push(next, queue.cost() + cost);
            }
        }
    }
    std::vector<Square> in_the_way;
    for (; came_from[spot] != spot; spot = came_from[spot]) {
        if (!is_walkable(draft.land.ground[spot])) {
            in_the_way.push_back(extent.square(spot));
        }
    }
    return in_the_way;
}

void open_pass(Draft& draft, Square from, const Walk& walk) {
    for (const Square square : find_pass(draft, from, walk)) {
        for (const Square side : {Square{}, kSides[0], kSides[1], kSides[2], kSides[3]}) {
            if (draft.land.ground[square + side] <= Ground::Water) {
                draft.open(square + side);
            }
        }
    }
}

// A walk from each start that is no image, once all can meet.
std::vector<Walk> join_starts(Draft& draft) {
    const Land& land = draft.land;
    std::vector<Walk> walks;
    walks.emplace_back(land, land.starts.front());
    for (const Square start : land.starts) {
        if (!walks.front().reaches(start)) {
            open_pass(draft, start, walks.front());
            walks.front() = Walk(land, land.starts.front());
        }
    }
    for (const Square start : draft.own_starts().subspan(1)) {
        walks.emplace_back(land, start);
    }
    return walks;
}

// Where a jet or a hut may go, as seen from one start.
struct SiteWish {
    int fewest_steps;
    int most_steps;
    int start_distance;  // The least, in a straight line, to any start.
    int clearing;        // Squares of open ground all round, so that it blocks no way.
    int jet_distance;
};

std::optional<Square> find_site(Draft& draft, const Walk& walk, const SiteWish& wish) {
    const Land& land = draft.land;
    const std::span<const Spot> spots = walk.reached_between(wish.fewest_steps, wish.most_steps);
    for (int attempt = 0; attempt < kSiteTries && !spots.empty(); ++attempt) {
        const Square site = land.extent().square(draft.random.pick(spots));
        const Block clearing = Block::around(site, wish.clearing);
        const auto is_open = [&](Square square) {
            return land.extent().contains(square) && is_buildable(land.ground[square]);
        };
        const auto is_far_start = [&](Square start) {
            return squared(start - site) >= squared(wish.start_distance);
        };
        const auto is_far_jet = [&](const Jet& jet) {
            return squared(jet.square - site) >= squared(wish.jet_distance);
        };
        if (clearing.all_of(is_open) && std::ranges::all_of(land.starts, is_far_start) &&
            std::ranges::all_of(land.jets, is_far_jet) &&
            draft.is_apart_from_images(site, 3 * wish.clearing + 3)) {
            return site;
        }
    }
    return std::nullopt;
}

// Deposits are likelier and richer near the jet.
void strew_deposits(Draft& draft, const Jet& jet) {
    Land& land = draft.land;
    const int reach = jet.radius * kTileLength;
    Block::around(jet.square, jet.radius).cut_to(land.extent().whole()).for_each([&](Square tile) {
        const int distance = length_of(tile - jet.square);
        const int nearness = Random::kCertain - Random::kCertain * distance / (reach + kTileLength);
        if (distance > reach || !is_buildable(land.ground[tile]) ||
            !draft.random.chance(nearness * draft.options.virelium / kPercent)) {
            return;
        }
        const int most =
            std::max(1, (kMostVirelium * nearness + Random::kCertain / 2) / Random::kCertain + 1);
        const int amount = std::min(draft.random.between(1, most), kMostVirelium);
        draft.for_each_image(
            tile, [&](Square image) { land.virelium[image] = static_cast<std::uint8_t>(amount); });
    });
}

// Every player gets a like jet, the first near home and the others out in the open.
bool add_jets(Draft& draft, std::span<const Walk> walks, int round) {
    const int side = std::min(draft.shorter_side(), kMapSizes.back().value);
    const int home = draft.random.between(11, 14);
    const SiteWish wish = round == 0 ? SiteWish{home, home + 1, 8, 1, 5}
                                     : SiteWish{side / 3, Walk::kNoWay, side / 4, 1, side / 16 + 3};
    Jet jet{
        {}, draft.random.between(5, 9), draft.random.between(30, 120), draft.random.between(1, 6)};
    for (const Walk& walk : walks) {
        const std::optional<Square> site = find_site(draft, walk, wish);
        if (!site) {
            return false;
        }
        draft.set(*site, Ground::Jet);
        draft.for_each_image(*site, [&](Square image) {
            jet.square = image;
            draft.land.jets.push_back(jet);
        });
        jet.square = *site;
        strew_deposits(draft, jet);
    }
    return true;
}

// The first round of huts is equally far from its players, and the others are further out.
bool add_huts(Draft& draft, std::span<const Walk> walks, int round) {
    constexpr int kWidestBerth = 28;
    const int percent = draft.options.players > 2 ? 21 : 28;
    const int berth = std::min(draft.shorter_side() * percent / kPercent, kWidestBerth);
    const int steps = draft.random.between(berth * 5 / 4, berth * (walks.size() > 1 ? 6 : 8) / 4);
    const SiteWish wish{steps, round == 0 ? steps + 4 : Walk::kNoWay, berth + 1, 2, 4};
    for (const Walk& walk : walks) {
        const std::optional<Square> site = find_site(draft, walk, wish);
        if (!site) {
            return false;
        }
        Block{*site, *site + Square{kHutSide - 1, kHutSide - 1}}.for_each(
            [&](Square square) { draft.set(square, Ground::Hut); });
    }
    return true;
}

}  // namespace

Flaw settle(Draft& draft) {
    constexpr int kBaseBerth = 2 * kBaseLength;
    const std::span<const Square> starts = draft.land.starts;
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        const auto is_close = [&](Square other) {
            return squared(other - starts[seat]) < squared(kBaseBerth);
        };
        if (std::ranges::any_of(starts.first(seat), is_close)) {
            return "the bases were too close together";
        }
    }
    for (const Square start : draft.own_starts()) {
        found_base(draft, start);
    }
    const std::vector<Walk> walks = join_starts(draft);
    for (int round = 0; round < draft.options.jets; ++round) {
        if (!add_jets(draft, walks, round)) {
            return "there was no room for the jets";
        }
    }
    for (int round = 0; round < draft.options.huts; ++round) {
        if (!add_huts(draft, walks, round)) {
            return "there was no room for the huts";
        }
    }
    return {};
}

}  // namespace tw::rts
