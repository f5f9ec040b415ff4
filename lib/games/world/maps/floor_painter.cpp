#include "games/world/maps/floor_painter.hpp"

#include <algorithm>

#include "core/noise.hpp"

namespace tw::world {
namespace {

constexpr int kPlacingTries = 40;
constexpr int kEntitySpacing = 24;
constexpr int kPortalSpacing = 14;

// A monster begins out of sight of the players.
constexpr int kMonsterDistance = 70;

constexpr const char* kLightColor = "#ffe2b0";

bool can_be_built_on(MaterialId material) {
    return material == Dirt || material == Grass || material == Plank || material == Sand ||
           material == Cobble;
}

}  // namespace

template <typename Visit>
void FloorPainter::for_each_cell(const Rect& rect, Visit visit) {
    (rect & bounds()).for_each([&](Coord at) { visit(at, area_.cells[area_.index(at, floor_)]); });
}

void FloorPainter::fill(const Rect& rect, MaterialId material) {
    for_each_cell(rect, [&](Coord /*at*/, MaterialId& cell) { cell = material; });
}

void FloorPainter::outline(const Rect& rect, int thickness, MaterialId material) {
    const Rect inside = rect.grown(-thickness);
    fill({rect.low, {rect.high.x, inside.low.y - 1}}, material);
    fill({rect.low, {inside.low.x - 1, rect.high.y}}, material);
    fill({{rect.low.x, inside.end().y}, rect.high}, material);
    fill({{inside.end().x, rect.low.y}, rect.high}, material);
}

void FloorPainter::disc(Coord middle, int radius, MaterialId material) {
    for_each_cell(Rect::around(middle, radius), [&](Coord at, MaterialId& cell) {
        // The extra radius rounds off the four points of a small disc.
        cell = length_squared(at - middle) < squared(radius) + radius ? material : cell;
    });
}

void FloorPainter::speckle(const Rect& rect, MaterialId from, MaterialId to, int thousandths) {
    for_each_cell(rect, [&](Coord /*at*/, MaterialId& cell) {
        cell = cell == from && random_.chance(thousandths) ? to : cell;
    });
}

// The noise is smooth, so one value serves a block of cells; chance frays the edges.
void FloorPainter::noise_patches(MaterialId material, int wavelength) {
    constexpr int kSampleSpacing = 4;
    constexpr std::int64_t kThreshold = Noise::kAmplitude / 3;
    constexpr int kFraying = Noise::kAmplitude / 8;
    const Noise noise(random_, wavelength, wavelength / 4);
    for (int y = 0; y < area_.size.height; y += kSampleSpacing) {
        for (int x = 0; x < area_.size.width; x += kSampleSpacing) {
            if (const std::int64_t excess = noise.at(x, y) - kThreshold; excess > 0) {
                for_each_cell(Rect::at({x, y}, kSampleSpacing, kSampleSpacing),
                              [&](Coord /*at*/, MaterialId& cell) {
                                  cell = random_.below(kFraying) < excess ? material : cell;
                              });
            }
        }
    }
}

bool FloorPainter::is_open(const Rect& rect) const {
    return bounds().contains(rect) && rect.all_of([&](Coord at) {
        return can_be_built_on(area_.cells[area_.index(at, floor_)]);
    });
}

bool FloorPainter::is_reserved(const Rect& rect) const {
    return std::ranges::any_of(reserved_, [&](const Rect& kept) { return kept.overlaps(rect); });
}

std::optional<Rect> FloorPainter::find_space(Dimensions size, const Rect& within) {
    const Coord slack{within.width() - size.width, within.height() - size.height};
    for (int attempt = 0; attempt < kPlacingTries && slack.x > 0 && slack.y > 0; ++attempt) {
        const Rect rect =
            size.bounds(within.low + Coord{random_.below(slack.x), random_.below(slack.y)});
        if (!is_reserved(rect) && is_open(rect.grown(kPassage))) {
            return rect;
        }
    }
    return std::nullopt;
}

void FloorPainter::add_torch(Coord middle) {
    fill({middle - Coord{1, 1}, middle}, Torch);
}

void FloorPainter::add_light(Coord middle, int radius) {
    area_.entities.push_back({area_.free_id("light"), EntityKind::Light, at_cell(middle, floor_),
                              Json::object({{"radius", radius}, {"color", kLightColor}})});
}

// The distances that it keeps shrink as the tries go by, so that a crowd too finds room.
Position FloorPainter::find_free_position(std::span<const Rect> rooms, int from_spawn) {
    for (int attempt = 0;; ++attempt) {
        const Rect& room = random_.pick(rooms);
        const Coord corner =
            room.low + Coord{random_.below(room.width()), random_.below(room.height())};
        const Position at = at_cell(corner, floor_);
        const auto crowds = [&](const Position& other, int distance) {
            return is_near(at, other, std::max(distance - attempt / 4, 0) * kCell);
        };
        const auto by_entity = [&](const Entity& other) {
            return other.kind != EntityKind::Light && crowds(other.at, kEntitySpacing);
        };
        const auto by_portal = [&](const Portal& portal) {
            return is_near(at, portal.at, kPortalSpacing * kCell);
        };
        if (is_open(kPlayerSize.bounds(corner).grown(2)) && !crowds(area_.spawn, from_spawn) &&
            std::ranges::none_of(area_.entities, by_entity) &&
            std::ranges::none_of(area_.portals, by_portal)) {
            return at;
        }
    }
}

void FloorPainter::add_npc(EntityKind kind, std::span<const Rect> rooms) {
    const Position at =
        find_free_position(rooms, kind == EntityKind::Hostile ? kMonsterDistance : kEntitySpacing);
    area_.entities.push_back(new_npc(area_.free_id(name_of(kNpcKinds, kind)), kind, at));
}

void FloorPainter::add_item(const Item& item, std::span<const Rect> rooms) {
    const Position at = find_free_position(rooms, kPassage);
    area_.entities.push_back(new_ground_item(area_.free_id(item.id), item.id, at));
}

void link_areas(WorldArea& outer, const Doorway& way_in, WorldArea& inner, const Doorway& way_out,
                const std::string& key) {
    outer.portals.push_back({outer.free_id(fmt::format("to-{}", inner.id)), way_in.portal, inner.id,
                             way_out.arrival, key});
    inner.portals.push_back(
        {inner.free_id(fmt::format("to-{}", outer.id)), way_out.portal, outer.id, way_in.arrival});
    inner.spawn = way_out.arrival;
}

}  // namespace tw::world
