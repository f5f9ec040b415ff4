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
constexpr int kStreetLightRadius = 34;
constexpr int kPorchLightRadius = 24;
constexpr int kCellsPerTree = 1500;
constexpr int kSmallestTree = 5;
constexpr int kLargestTree = 10;
constexpr int kWornCobbles = 70;
constexpr int kLeafGaps = 130;
constexpr int kFurrowSpacing = 4;

constexpr Dimensions kSmallestHouse = {46, 30};
constexpr Dimensions kLargestHouse = {68, 50};
constexpr int kHouseWall = 3;
constexpr int kPorchWidth = 14;
constexpr int kTileRowDepth = 4;

struct Lot {
    Rect land;
    bool faces_down = false;
};

std::vector<Lot> lots_along(const Rect& road, const Rect& bounds) {
    const Rect land = bounds.grown(-kBorder - kPassage);
    const int count = land.width() / kLotWidth;
    const int width = land.width() / count;
    const int above = std::min(road.low.y - kPassage - land.low.y, kLotDepth);
    const int below = std::min(land.end().y - road.end().y - kPassage, kLotDepth);
    std::vector<Lot> lots;
    for (int index = 0; index < count; ++index) {
        const int x = land.low.x + index * width + kPassage / 2;
        lots.push_back(
            {Rect::at({x, road.low.y - kPassage - above}, width - kPassage, above), true});
        lots.push_back({Rect::at({x, road.end().y + kPassage}, width - kPassage, below), false});
    }
    return lots;
}

void add_roof(FloorPainter& painter, const Rect& house) {
    Random& random = painter.random();
    const Rect roof = house.grown(-kHouseWall);
    painter.fill(house, random.below(2) == 0 ? Brick : Wood);
    painter.fill(roof, Roof);
    for (int y = roof.low.y + kTileRowDepth - 1; y < roof.end().y; y += kTileRowDepth) {
        painter.fill({roof.low.x, y}, roof.width(), 1, Wood);
    }
    const Rect chimney = Rect::around(
        {roof.low.x + random.between(kTileRowDepth, roof.width() / 4), center(roof).y}, 2);
    painter.fill(chimney, Stone);
    painter.fill(chimney.grown(-1), Air);
}

// The porch is a notch in the side that faces the road.
Doorway add_house(FloorPainter& painter, const Lot& lot, const Rect& road) {
    Random& random = painter.random();
    const Rect& land = lot.land;
    const int width = random.between(kSmallestHouse.width, kLargestHouse.width);
    const int height =
        std::min(random.between(kSmallestHouse.height, kLargestHouse.height), land.height());
    const int setback = random.between(0, (land.height() - height) / 2);
    const Rect house =
        Rect::at({land.low.x + random.between(0, land.width() - width),
                  lot.faces_down ? land.end().y - setback - height : land.low.y + setback},
                 width, height);
    const Rect porch = Rect::at({center(house).x - kPorchWidth / 2,
                                 lot.faces_down ? house.end().y - kPassage : house.low.y},
                                kPorchWidth, kPassage);
    const int front = lot.faces_down ? house.end().y - kHouseWall : house.low.y;
    const int path_top = lot.faces_down ? house.end().y : road.end().y;
    const Rect path = Rect::at({porch.low.x + 1, path_top}, kPorchWidth - 2,
                               (lot.faces_down ? road.low.y : house.low.y) - path_top);
    add_roof(painter, house);
    painter.fill({porch.low.x - kHouseWall, porch.low.y - (lot.faces_down ? kHouseWall : 0)},
                 porch.width() + 2 * kHouseWall, porch.height() + kHouseWall, Stone);
    painter.fill(porch, Plank);
    painter.fill(path, Sand);
    painter.reserve(path.grown(kHouseWall));
    for (const int side : {-1, 1}) {
        painter.fill({center(house).x + side * width / 3 - kHouseWall, front}, 2 * kHouseWall,
                     kHouseWall, Glass);
        painter.add_torch({center(porch).x + side * (kPorchWidth / 2 + 2),
                           front + (lot.faces_down ? kHouseWall + 1 : -1)});
    }
    const int outwards = lot.faces_down ? 1 : -1;
    painter.add_light({center(porch).x, front + outwards * kHouseWall}, kPorchLightRadius);
    return {at_cell(center(porch)), standing_on(center(porch) + Coord{0, outwards * kPassage})};
}

void add_pond(FloorPainter& painter, const Rect& land) {
    const int radius = land.height() / 4;
    const int shift = painter.random().between(radius / 2, radius);
    const int tilt = painter.random().between(-radius / 2, radius / 2);
    for (const auto& [material, rim] : {std::pair(Sand, 3), {Water, 0}}) {
        painter.disc(center(land) - Coord{shift / 2, 0}, radius + rim, material);
        painter.disc(center(land) + Coord{shift, tilt}, radius * 3 / 4 + rim, material);
    }
}

void add_field(FloorPainter& painter, const Rect& land) {
    const Rect field = land.grown(-land.height() / 8);
    painter.fill(field, Dirt);
    for (int y = field.low.y + 2; y < field.end().y - 1; y += kFurrowSpacing) {
        const Rect furrow = Rect::at({field.low.x + 2, y}, field.width() - 4, 1);
        painter.fill(furrow, Grass);
        painter.speckle(furrow, Grass, Sand, Random::kCertain / 3);
    }
    painter.reserve(field);
}

void paint_road(FloorPainter& painter, const Rect& road) {
    const int shift = painter.random().between(-road.width() / 8, road.width() / 8);
    const Coord well = center(road) + Coord{shift, 0};
    painter.fill(road, Cobble);
    painter.disc(well, kPlazaRadius, Cobble);
    painter.speckle(Rect::at({road.low.x, well.y - kPlazaRadius}, road.width(), 2 * kPlazaRadius),
                    Cobble, Dirt, kWornCobbles);
    painter.disc(well, kWellRadius, Stone);
    painter.disc(well, kWellRadius - 2, Water);
    painter.reserve(road.grown(kHouseWall));
    painter.reserve(Rect::around(well, kPlazaRadius));
    bool is_above = true;
    for (int post = road.low.x + kTorchSpacing / 2; post < road.end().x - kHouseWall;
         post += kTorchSpacing) {
        const int y = std::exchange(is_above, !is_above) ? road.low.y - 1 : road.end().y + 1;
        painter.add_torch({post, y});
        painter.add_light({post, y}, kStreetLightRadius);
    }
}

void plant_trees(FloorPainter& painter) {
    const Rect bounds = painter.bounds();
    for (int tree = 0; tree < bounds.width() * bounds.height() / kCellsPerTree; ++tree) {
        const int radius = painter.random().between(kSmallestTree, kLargestTree);
        if (const std::optional<Rect> crown =
                painter.find_space({2 * radius + 1, 2 * radius + 3}, bounds)) {
            const Coord middle = crown->low + Coord{radius, radius};
            painter.fill(middle - Coord{1, 0}, 3, radius + 3, Wood);
            painter.disc(middle, radius, Leaf);
            painter.speckle(Rect::around(middle - Coord{1, 1}, radius / 2), Leaf, Grass, kLeafGaps);
        }
    }
}

}  // namespace

void paint_meadow(FloorPainter& painter) {
    painter.fill(painter.bounds(), Grass);
    painter.noise_patches(Dirt, kMeadowWavelength);
    painter.outline(painter.bounds(), kBorder, Stone);
}

Street make_street(std::string name, Dimensions size, int houses, Random& random) {
    const int middle = size.height / 2 + random.between(-kRoadShift, kRoadShift);
    Street street{
        WorldArea::blank(std::move(name), AreaType::Street, size),
        Rect::at({kBorder, middle - kRoadReach}, size.width - 2 * kBorder, 2 * kRoadReach)};
    FloorPainter painter(street.area, 0, random);
    paint_meadow(painter);
    paint_road(painter, street.road);
    std::vector<Lot> lots = lots_along(street.road, painter.bounds());
    random.shuffle(std::span(lots));
    for (int index = 0; index < std::ssize(lots); ++index) {
        if (index < houses) {
            street.doors.push_back(add_house(painter, lots[index], street.road));
        } else if ((index - houses) % 3 == 0) {
            add_pond(painter, lots[index].land);
        } else if ((index - houses) % 3 == 1) {
            add_field(painter, lots[index].land);
        }
    }
    plant_trees(painter);
    street.area.spawn = standing_on({street.road.low.x + 2 * kPassage, middle});
    return street;
}

}  // namespace tw::world
