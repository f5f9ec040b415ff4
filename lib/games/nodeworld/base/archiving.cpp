#include "games/nodeworld/base/archiving.hpp"

namespace tw::nodeworld {

void archive_spot(Archive& archive, std::string_view key, Spot& spot, const Footprint& bounds) {
    std::array<int, 2> pair = {spot.x, spot.y};
    archive.numbers(key, pair, {bounds.first.x, bounds.last.x});
    spot = {pair[0], pair[1]};
}

void archive_buildings(Archive& archive, Base& base) {
    const Footprint square = square_of(base.side);
    archive.list("buildings", base.buildings, squared(base.side), [&](Building& building) {
        Footprint& ground = building.ground;
        archive.number("kind", building.kind, range_of(kBuildings));
        archive_spot(archive, "first", ground.first, square);
        archive_spot(archive, "last", ground.last, square);
        archive.require(std::min(ground.width(), ground.height()) >= 1 &&
                            std::max(ground.width(), ground.height()) <= kLargestBuilding,
                        "no building has these corners");
        archive.number("level", building.level, {1, kHighestLevel});
        archive.number("ready_at", building.ready_at, kNotNegative);
        archive.number("harvested_at", building.harvested_at, kNotNegative);
        archive.number("busy_until", building.busy_until, kNotNegative);
    });
}

}  // namespace tw::nodeworld
