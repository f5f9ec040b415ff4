#include "games/rts/rules/nature.hpp"

#include <numeric>

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// Near and poor tiles are the likeliest to get a unit.
int eruption_weight(const World& world, const Jet& jet, Coord square) {
    constexpr int kMinWeight = 50;
    const SquareState& state = world.map[square];
    const int room = kMaxVirelium - state.amount[Resource::Virelium];
    if (!is_buildable(state.terrain) || room <= 0) {
        return 0;
    }
    const int nearness = kTileLength - length_of(square - jet.square) / (jet.radius + 1);
    return std::max(kMinWeight, nearness * room / kMaxVirelium);
}

void erupt(World& world, const Jet& jet) {
    const std::span<const Coord> offsets =
        TieBreaker::disc(jet.radius, world.tie_breaker(kRaiders).transform());
    std::vector<int> weights(offsets.size());
    std::ranges::transform(offsets, weights.begin(), [&](Coord offset) {
        return eruption_weight(world, jet, jet.square + offset);
    });
    for (int unit = 0; unit < jet.yield; ++unit) {
        int ticket = world.random.below(std::reduce(weights.begin(), weights.end()));
        const auto chosen = std::ranges::find_if(weights, [&](int weight) {
            ticket -= weight;
            return ticket < 0;
        });
        if (chosen != weights.end()) {
            const Coord square = jet.square + offsets[chosen - weights.begin()];
            world.change_square(square,
                                [](SquareState& state) { ++state.amount[Resource::Virelium]; });
            *chosen = eruption_weight(world, jet, square);
        }
    }
    world.log_event("erupted", kRaiders, Weight::Routine,
                    [&] { return Json::object({{"at", square_json(jet.square)}}); });
}

// A tree does not grow where it would be in anyone's way.
bool has_room_to_grow(const World& world, Coord square) {
    const Reservations& reservations = world.reservations[square];
    const Rect rect{square, square};
    bool is_occupied = false;
    world.spatial_index.for_each_near(rect.grown(1), FactionSet::everyone(), [&](Id id) {
        const Unit& unit = world.units[world.unit_index(id)];
        is_occupied = is_occupied || unit.at == square || unit.next == square;
    });
    return world.map[square] == SquareState{TerrainKind::Stump} && !is_occupied &&
           reservations.held == Reservations{}.held && reservations.reserved.empty() &&
           reservations.drop_offs.empty() && keeps_paths_open(world, rect);
}

void regrow(World& world, Coord square) {
    SquareState state = world.map[square];
    if (has_room_to_grow(world, square)) {
        state.terrain = TerrainKind::Forest;
        state.amount[Resource::Wood] = static_cast<std::uint8_t>(world.rules.regrown_wood);
        world.set_square(square, state);
    } else if (state.terrain == TerrainKind::Stump) {
        world.saplings.push_back({square, world.now + std::max(world.rules.regrowth, kTick)});
    }
}

}  // namespace

void run_nature(World& world) {
    for (ActiveJet& active : world.jets) {
        if (active.erupts_at <= world.now) {
            erupt(world, active.jet);
            active.erupts_at += active.jet.period_seconds * kSecond;
        }
    }
    while (!world.saplings.empty() && world.saplings.front().grown_at <= world.now) {
        const Coord square = world.saplings.front().square;
        world.saplings.pop_front();
        regrow(world, square);
    }
}

}  // namespace tw::rts
