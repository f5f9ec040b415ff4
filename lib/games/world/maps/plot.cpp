#include "games/world/maps/plot.hpp"

#include <algorithm>

#include "core/noise.hpp"

namespace tw::world {
namespace {

constexpr int kPlacingTries = 40;
constexpr int kElbowRoom = 24;
constexpr int kPortalElbowRoom = 14;

// A monster begins out of sight of the players.
constexpr int kMonsterDistance = 70;

constexpr const char* kLampColor = "#ffe2b0";

bool can_be_built_on(MaterialId material) {
    return material == Dirt || material == Grass || material == Plank || material == Sand ||
           material == Cobble;
}

}  // namespace

template <typename Visit>
void Plot::for_each_cell(const Rect& rect, Visit visit) {
    for (int y = std::max(rect.y, 0); y < std::min(rect.bottom(), zone_.size.height); ++y) {
        for (int x = std::max(rect.x, 0); x < std::min(rect.right(), zone_.size.width); ++x) {
            visit(x, y, zone_.cells[zone_.index(x, y, floor_)]);
        }
    }
}

void Plot::fill(const Rect& rect, MaterialId material) {
    for_each_cell(rect, [&](int /*x*/, int /*y*/, MaterialId& cell) { cell = material; });
}

void Plot::outline(const Rect& rect, int thickness, MaterialId material) {
    fill({rect.x, rect.y, rect.width, thickness}, material);
    fill({rect.x, rect.bottom() - thickness, rect.width, thickness}, material);
    fill({rect.x, rect.y, thickness, rect.height}, material);
    fill({rect.right() - thickness, rect.y, thickness, rect.height}, material);
}

void Plot::disc(int x, int y, int radius, MaterialId material) {
    for_each_cell(Rect::around(x, y, radius), [&](int column, int row, MaterialId& cell) {
        // The extra radius rounds off the four points of a small disc.
        cell = squared(column - x) + squared(row - y) < squared(radius) + radius ? material : cell;
    });
}

void Plot::speckle(const Rect& rect, MaterialId from, MaterialId to, int thousandths) {
    for_each_cell(rect, [&](int /*x*/, int /*y*/, MaterialId& cell) {
        cell = cell == from && random_.chance(thousandths) ? to : cell;
    });
}

// The noise is smooth, so one value serves a block of cells; chance frays the edges.
void Plot::patches(MaterialId material, int wavelength) {
    constexpr int kBlock = 4;
    constexpr std::int64_t kThreshold = Noise::kAmplitude / 3;
    constexpr int kFraying = Noise::kAmplitude / 8;
    const Noise noise(random_, wavelength, wavelength / 4);
    for (int y = 0; y < zone_.size.height; y += kBlock) {
        for (int x = 0; x < zone_.size.width; x += kBlock) {
            if (const std::int64_t excess = noise.at(x, y) - kThreshold; excess > 0) {
                for_each_cell({x, y, kBlock, kBlock}, [&](int /*x*/, int /*y*/, MaterialId& cell) {
                    cell = random_.below(kFraying) < excess ? material : cell;
                });
            }
        }
    }
}

bool Plot::is_open(const Rect& rect) const {
    if (!zone_.holds(rect.x, rect.y) || !zone_.holds(rect.right() - 1, rect.bottom() - 1)) {
        return false;
    }
    for (int y = rect.y; y < rect.bottom(); ++y) {
        const auto row = zone_.cells.begin() + zone_.index(rect.x, y, floor_);
        if (!std::all_of(row, row + rect.width, can_be_built_on)) {
            return false;
        }
    }
    return true;
}

bool Plot::is_reserved(const Rect& rect) const {
    return std::ranges::any_of(reserved_, [&](const Rect& kept) { return kept.overlaps(rect); });
}

std::optional<Rect> Plot::room_for(Extent size, const Rect& within) {
    for (int attempt = 0;
         attempt < kPlacingTries && size.width < within.width && size.height < within.height;
         ++attempt) {
        const Rect rect{within.x + random_.below(within.width - size.width),
                        within.y + random_.below(within.height - size.height), size.width,
                        size.height};
        if (!is_reserved(rect) && is_open(rect.grown(kPassage))) {
            return rect;
        }
    }
    return std::nullopt;
}

void Plot::add_torch(int x, int y) {
    fill({x - 1, y - 1, 2, 2}, Torch);
}

void Plot::add_lamp(int x, int y, int radius) {
    zone_.entities.push_back({zone_.free_id("light"), Kind::Light, at_cell(x, y, floor_),
                              Json::object({{"radius", radius}, {"color", kLampColor}})});
}

// The distances that it keeps shrink as the tries go by, so that a crowd too finds room.
Place Plot::standing_room(std::span<const Rect> rooms, int from_spawn) {
    for (int attempt = 0;; ++attempt) {
        const Rect& room = random_.pick(rooms);
        const Rect box{room.x + random_.below(room.width), room.y + random_.below(room.height),
                       kHeroSize.width, kHeroSize.height};
        const Place at = at_cell(box.x, box.y, floor_);
        const auto crowds = [&](const Place& other, int distance) {
            return is_near(at, other, std::max(distance - attempt / 4, 0) * kCell);
        };
        const auto by_entity = [&](const Entity& other) {
            return other.kind != Kind::Light && crowds(other.at, kElbowRoom);
        };
        const auto by_portal = [&](const Portal& portal) {
            return is_near(at, portal.at, kPortalElbowRoom * kCell);
        };
        if (is_open(box.grown(2)) && !crowds(zone_.spawn, from_spawn) &&
            std::ranges::none_of(zone_.entities, by_entity) &&
            std::ranges::none_of(zone_.portals, by_portal)) {
            return at;
        }
    }
}

void Plot::add_npc(Kind kind, std::span<const Rect> rooms) {
    const Place at = standing_room(rooms, kind == Kind::Hostile ? kMonsterDistance : kElbowRoom);
    zone_.entities.push_back(new_npc(zone_.free_id(name_of(kNpcKinds, kind)), kind, at));
}

void Plot::add_item(const Item& item, std::span<const Rect> rooms) {
    const Place at = standing_room(rooms, kPassage);
    zone_.entities.push_back(new_ground_item(zone_.free_id(item.id), item.id, at));
}

void link_zones(Zone& outer, const Doorway& way_in, Zone& inner, const Doorway& way_out,
                const std::string& key) {
    outer.portals.push_back({outer.free_id(fmt::format("to-{}", inner.id)), way_in.portal, inner.id,
                             way_out.arrival, key});
    inner.portals.push_back(
        {inner.free_id(fmt::format("to-{}", outer.id)), way_out.portal, outer.id, way_in.arrival});
    inner.spawn = way_out.arrival;
}

}  // namespace tw::world
