#include "games/rts/rules/nature.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// Near and poor tiles are the likeliest to get a unit.
int eruption_weight(const World& world, const Jet& jet, Square square) {
    constexpr int kLeastWeight = 50;
    const Plot& plot = world.plots[square];
    const int room = kMostVirelium - plot.amount[Resource::Virelium];
    if (!is_buildable(plot.ground) || room <= 0) {
        return 0;
    }
    const int nearness = kTileLength - length_of(square - jet.square) / (jet.radius + 1);
    return std::max(kLeastWeight, nearness * room / kMostVirelium);
}

void erupt(World& world, const Jet& jet) {
    const Bearing& bearing = world.bearing(kRaiders);
    for (int unit = 0; unit < jet.yield; ++unit) {
        int total = 0;
        for (const Square offset : Bearing::disc(jet.radius)) {
            total += eruption_weight(world, jet, jet.square + offset);
        }
        int ticket = world.random.below(total);
        const std::optional<Square> lucky =
            bearing.nearest(jet.square, jet.radius, [&](Square square) {
                ticket -= eruption_weight(world, jet, square);
                return ticket < 0;
            });
        if (lucky) {
            ++world.plots[*lucky].amount[Resource::Virelium];
        }
    }
    world.report("erupted", kRaiders, Weight::Routine,
                 [&] { return Json::object({{"at", square_json(jet.square)}}); });
}

// A tree does not grow where it would be in anyone's way.
bool has_room_to_grow(const World& world, Square square) {
    const Marks& marks = world.marks[square];
    const Block block{square, square};
    bool is_trodden = false;
    world.crowd.for_each_near(block.grown(1), FactionSet::everyone(), [&](Id id) {
        const Unit& unit = world.units[world.place_of(id)];
        is_trodden = is_trodden || unit.at == square || unit.next == square;
    });
    return world.plots[square] == Plot{Ground::Stump} && !is_trodden &&
           marks.held == Marks{}.held && marks.reserved.empty() && marks.doors.empty() &&
           leaves_ways_open(block, [&](Square near) { return world.can_walk(near); });
}

void regrow(World& world, Square square) {
    Plot& plot = world.plots[square];
    if (has_room_to_grow(world, square)) {
        plot.ground = Ground::Forest;
        plot.amount[Resource::Wood] = static_cast<std::uint8_t>(world.rules.regrown_wood);
    } else if (plot.ground == Ground::Stump) {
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
        const Square square = world.saplings.front().square;
        world.saplings.pop_front();
        regrow(world, square);
    }
}

}  // namespace tw::rts
