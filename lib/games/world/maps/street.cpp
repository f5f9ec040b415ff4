#include "games/world/maps/street.hpp"

#include <algorithm>

namespace tw::world {
namespace {

constexpr int kBorder = 3;
constexpr int kMeadowWavelength = 90;
constexpr int kRoadReach = 11;
constexpr int kRoadShift = 8;
constexpr int kLotWidth = 84;
constexpr int kLotDepth = 80;
constexpr int kPlazaRadius = 21;
constexpr int kWellRadius = 5;
constexpr int kTorchSpacing = 42;
constexpr int kStreetLampReach = 34;
constexpr int kPorchLampReach = 24;
constexpr int kCellsPerTree = 1500;
constexpr int kSmallestTree = 5;
constexpr int kLargestTree = 10;
constexpr int kWornCobbles = 70;
constexpr int kLeafGaps = 130;
constexpr int kFurrowSpacing = 4;

constexpr Extent kSmallestHouse = {46, 30};
constexpr Extent kLargestHouse = {68, 50};
constexpr int kHouseWall = 3;
constexpr int kPorchWidth = 14;
constexpr int kTileRowDepth = 4;

struct Lot {
    Rect land;
    bool faces_down = false;
};

std::vector<Lot> lots_along(const Rect& road, const Rect& whole) {
    const Rect land = whole.grown(-kBorder - kPassage);
    const int count = land.width / kLotWidth;
    const int width = land.width / count;
    const int above = std::min(road.y - kPassage - land.y, kLotDepth);
    const int below = std::min(land.bottom() - road.bottom() - kPassage, kLotDepth);
    std::vector<Lot> lots;
    for (int index = 0; index < count; ++index) {
        const int x = land.x + index * width + kPassage / 2;
        lots.push_back({{x, road.y - kPassage - above, width - kPassage, above}, true});
        lots.push_back({{x, road.bottom() + kPassage, width - kPassage, below}, false});
    }
    return lots;
}

void add_roof(Plot& plot, const Rect& house) {
    Random& random = plot.random();
    const Rect roof = house.grown(-kHouseWall);
    plot.fill(house, random.below(2) == 0 ? Brick : Wood);
    plot.fill(roof, Roof);
    for (int y = roof.y + kTileRowDepth - 1; y < roof.bottom(); y += kTileRowDepth) {
        plot.fill({roof.x, y, roof.width, 1}, Wood);
    }
    const Rect chimney =
        Rect::around(roof.x + random.between(kTileRowDepth, roof.width / 4), roof.middle_y(), 2);
    plot.fill(chimney, Stone);
    plot.fill(chimney.grown(-1), Air);
}

// The porch is a notch in the side that faces the road.
Doorway add_house(Plot& plot, const Lot& lot, const Rect& road) {
    Random& random = plot.random();
    const Rect& land = lot.land;
    const int width = random.between(kSmallestHouse.width, kLargestHouse.width);
    const int height =
        std::min(random.between(kSmallestHouse.height, kLargestHouse.height), land.height);
    const int setback = random.between(0, (land.height - height) / 2);
    const Rect house{land.x + random.between(0, land.width - width),
                     lot.faces_down ? land.bottom() - setback - height : land.y + setback, width,
                     height};
    const Rect porch{house.middle_x() - kPorchWidth / 2,
                     lot.faces_down ? house.bottom() - kPassage : house.y, kPorchWidth, kPassage};
    const int front = lot.faces_down ? house.bottom() - kHouseWall : house.y;
    const int path_top = lot.faces_down ? house.bottom() : road.bottom();
    const Rect path{porch.x + 1, path_top, kPorchWidth - 2,
                    (lot.faces_down ? road.y : house.y) - path_top};
    add_roof(plot, house);
    plot.fill({porch.x - kHouseWall, porch.y - (lot.faces_down ? kHouseWall : 0),
               porch.width + 2 * kHouseWall, porch.height + kHouseWall},
              Stone);
    plot.fill(porch, Plank);
    plot.fill(path, Sand);
    plot.reserve(path.grown(kHouseWall));
    for (const int side : {-1, 1}) {
        plot.fill(
            {house.middle_x() + side * width / 3 - kHouseWall, front, 2 * kHouseWall, kHouseWall},
            Glass);
        plot.add_torch(porch.middle_x() + side * (kPorchWidth / 2 + 2),
                       front + (lot.faces_down ? kHouseWall + 1 : -1));
    }
    const int outwards = lot.faces_down ? 1 : -1;
    plot.add_lamp(porch.middle_x(), front + outwards * kHouseWall, kPorchLampReach);
    return {at_cell(porch.middle_x(), porch.middle_y()),
            standing_on(porch.middle_x(), porch.middle_y() + outwards * kPassage)};
}

void add_pond(Plot& plot, const Rect& land) {
    const int radius = land.height / 4;
    const int shift = plot.random().between(radius / 2, radius);
    const int tilt = plot.random().between(-radius / 2, radius / 2);
    for (const auto& [material, rim] : {std::pair(Sand, 3), {Water, 0}}) {
        plot.disc(land.middle_x() - shift / 2, land.middle_y(), radius + rim, material);
        plot.disc(land.middle_x() + shift, land.middle_y() + tilt, radius * 3 / 4 + rim, material);
    }
}

void add_field(Plot& plot, const Rect& land) {
    const Rect field = land.grown(-land.height / 8);
    plot.fill(field, Dirt);
    for (int y = field.y + 2; y < field.bottom() - 1; y += kFurrowSpacing) {
        const Rect furrow{field.x + 2, y, field.width - 4, 1};
        plot.fill(furrow, Grass);
        plot.speckle(furrow, Grass, Sand, Random::kCertain / 3);
    }
    plot.reserve(field);
}

void pave(Plot& plot, const Rect& road) {
    const int x = road.middle_x() + plot.random().between(-road.width / 8, road.width / 8);
    plot.fill(road, Cobble);
    plot.disc(x, road.middle_y(), kPlazaRadius, Cobble);
    plot.speckle({road.x, road.middle_y() - kPlazaRadius, road.width, 2 * kPlazaRadius}, Cobble,
                 Dirt, kWornCobbles);
    plot.disc(x, road.middle_y(), kWellRadius, Stone);
    plot.disc(x, road.middle_y(), kWellRadius - 2, Water);
    plot.reserve(road.grown(kHouseWall));
    plot.reserve(Rect::around(x, road.middle_y(), kPlazaRadius));
    bool is_above = true;
    for (int post = road.x + kTorchSpacing / 2; post < road.right() - kHouseWall;
         post += kTorchSpacing) {
        const int y = std::exchange(is_above, !is_above) ? road.y - 1 : road.bottom() + 1;
        plot.add_torch(post, y);
        plot.add_lamp(post, y, kStreetLampReach);
    }
}

void plant_trees(Plot& plot) {
    const Rect whole = plot.whole();
    for (int tree = 0; tree < whole.width * whole.height / kCellsPerTree; ++tree) {
        const int radius = plot.random().between(kSmallestTree, kLargestTree);
        if (const std::optional<Rect> crown =
                plot.room_for({2 * radius + 1, 2 * radius + 3}, whole)) {
            const int x = crown->middle_x();
            const int y = crown->y + radius;
            plot.fill({x - 1, y, 3, radius + 3}, Wood);
            plot.disc(x, y, radius, Leaf);
            plot.speckle(Rect::around(x - 1, y - 1, radius / 2), Leaf, Grass, kLeafGaps);
        }
    }
}

}  // namespace

void lay_meadow(Plot& plot) {
    plot.fill(plot.whole(), Grass);
    plot.patches(Dirt, kMeadowWavelength);
    plot.outline(plot.whole(), kBorder, Stone);
}

Street make_street(std::string name, Extent size, int houses, Random& random) {
    const int middle = size.height / 2 + random.between(-kRoadShift, kRoadShift);
    Street street{Zone::blank(std::move(name), Scenery::Street, size),
                  {kBorder, middle - kRoadReach, size.width - 2 * kBorder, 2 * kRoadReach}};
    Plot plot(street.zone, 0, random);
    lay_meadow(plot);
    pave(plot, street.road);
    std::vector<Lot> lots = lots_along(street.road, plot.whole());
    random.shuffle(std::span(lots));
    for (int index = 0; index < std::ssize(lots); ++index) {
        if (index < houses) {
            street.doors.push_back(add_house(plot, lots[index], street.road));
        } else if ((index - houses) % 3 == 0) {
            add_pond(plot, lots[index].land);
        } else if ((index - houses) % 3 == 1) {
            add_field(plot, lots[index].land);
        }
    }
    plant_trees(plot);
    street.zone.spawn = standing_on(street.road.x + 2 * kPassage, middle);
    return street;
}

}  // namespace tw::world
