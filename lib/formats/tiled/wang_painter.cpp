#include "formats/tiled/wang_painter.hpp"

#include <algorithm>
#include <tuple>

namespace tw::tiled {
namespace {

// What it costs to give up a colour, in the search for the nearest fit.
constexpr int kCostOfChange = 2;
constexpr int kCostOfPainted = 8;
constexpr int kCostOfOwnColor = 32;

constexpr WangId with_color(WangId id, int place, WangColor color) {
    return (id & ~placed_color(UCHAR_MAX, place)) | placed_color(color, place);
}

// One of the cells that have a place in common.
struct Sharer {
    Coord steps;
    int place;
};

using Sharers = std::array<std::vector<Sharer>, kWangPlaces>;

// Two cells share a side and four a corner. The cell itself is the first.
Sharers all_sharers() {
    Sharers sharers;
    for (int place = 0; place < kWangPlaces; ++place) {
        const Coord offset = kWangOffsets[place];
        for (int x = 0; x <= std::abs(offset.x); ++x) {
            for (int y = 0; y <= std::abs(offset.y); ++y) {
                const Coord steps{x * offset.x, y * offset.y};
                const auto* own = std::ranges::find(kWangOffsets, offset - steps * 2);
                sharers[place].push_back({steps, static_cast<int>(own - kWangOffsets.begin())});
            }
        }
    }
    return sharers;
}

struct WangCell {
    WangId id = 0;
    WangColor color = kNoColor;  // The one that it stands for.
    bool is_member = false;      // It has a tile of the set, or may get one.
    bool is_painted = false;
    bool needs_tile = false;
    bool is_cut_off = false;          // No corner joins it to some neighbour of its colour.
    bool is_solid = false;            // It is known to stand for its colour, unlike a transition.
    std::uint8_t painted_places = 0;  // It has a bit for each place.
};

class WangPainter {
public:
    WangPainter(const WangTiles& tiles, const Geometry& geometry, std::span<Gid> gids)
        : tiles_(tiles), set_(tiles.set), geometry_(geometry), gids_(gids), cells_(gids.size()) {}

    std::vector<Coord> paint(const WangStrokes& strokes, Seed seed) {
        const Rect& extent = geometry_.extent;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const std::optional<WangColor> stroke = strokes[index];
            cells_[index] = stroke ? painted_cell(*stroke) : old_cell(gids_[index]);
        }
        extent.for_each([&](Coord cell) { color_places(cell); });
        if (set_.is_corner_set()) {
            extent.for_each([&](Coord cell) { keep_joined(cell); });
            extent.for_each([&](Coord cell) { keep_one_corner(cell); });
        }
        std::vector<Coord> misfits;
        extent.for_each([&](Coord cell) {
            if (at(cell).needs_tile) {
                if (!has_tile(at(cell)) || is_covered(at(cell))) {
                    misfits.push_back(cell);
                    fill_misfit(at(cell));
                }
                const Variants* variants = variants_for(at(cell));
                gids_[extent.index(cell)] =
                    variants != nullptr ? variants->pick(seed, cell) : kEmptyCell;
            }
        });
        return misfits;
    }

private:
    WangCell& at(Coord cell) { return cells_[geometry_.extent.index(cell)]; }

    WangCell painted_cell(WangColor color) const {
        const bool is_member = color != kNoColor || set_.is_overlay();
        return {.color = color,
                .is_member = is_member,
                .is_painted = true,
                .needs_tile = is_member,
                .is_solid = true};
    }

    WangCell old_cell(Gid gid) {
        const auto [entry, is_new] = old_cells_.try_emplace(gid);
        if (!is_new) {
            return entry->second;
        }
        entry->second.is_member = set_.is_overlay();
        const auto found = set_.tiles.find((gid & kTileIdMask) - tiles_.tileset.first_gid);
        if (found != set_.tiles.end()) {
            const WangColor color = set_.main_color(found->second);
            entry->second = {.id = flipped(found->second, gid),
                             .color = color,
                             .is_member = !tiles_.features.contains(found->first),
                             .is_solid = found->second == set_.filled(color)};
        }
        for (const auto& [color, variants] : tiles_.lone) {
            if (std::ranges::count(variants.gids(), gid & kTileIdMask) > 0) {
                entry->second = {set_.filled(set_.background), color, true};
            }
        }
        return entry->second;
    }

    // Calls visit(cell, its state, its number for the place) for the sharers that are in the map.
    template <typename Visit>
    void for_each_sharer(Coord cell, int place, Visit visit) {
        for (const Sharer& sharer : sharers_[place]) {
            const Coord other = geometry_.neighbor(cell, sharer.steps);
            if (geometry_.extent.contains(other)) {
                visit(other, at(other), sharer.place);
            }
        }
    }

    // Of the colours that were painted around a corner, the commonest but the background prevails.
    WangColor corner_color(Coord cell, int place) {
        std::array<WangColor, 4> votes{};
        std::size_t count = 0;
        for_each_sharer(cell, place, [&](Coord, const WangCell& other, int) {
            if (other.is_painted && other.is_member && other.color != set_.background) {
                votes.at(count++) = other.color;
            }
        });
        const std::span<const WangColor> cast(votes.data(), count);
        return count == 0 ? set_.background : std::ranges::max(cast, {}, [&](WangColor color) {
            return std::pair(std::ranges::count(cast, color), color);
        });
    }

    // An area goes on past the rim of the map, but a wall or a road ends there.
    WangColor joining_color(Coord cell, int place) {
        const WangColor color = at(cell).color;
        std::size_t present = 0;
        bool all_agree = true;
        for_each_sharer(cell, place, [&](Coord, const WangCell& other, int) {
            ++present;
            all_agree = all_agree && other.color == color;
        });
        const bool is_joined = all_agree && (present > 1 || set_.places.size() == kWangPlaces);
        return is_joined && color != kNoColor ? color : set_.background;
    }

    void color_places(Coord cell) {
        const WangCell& own = at(cell);
        if (!own.is_painted || (!own.is_member && set_.is_corner_set())) {
            return;
        }
        for (const int place : set_.places) {
            if ((own.painted_places >> place & 1) == 0) {
                const WangColor color =
                    set_.is_corner_set() ? corner_color(cell, place) : joining_color(cell, place);
                set_place(cell, place, color);
            }
        }
    }

    void set_place(Coord cell, int place, WangColor color) {
        for_each_sharer(cell, place, [&](Coord, WangCell& other, int own) {
            other.needs_tile =
                other.is_member && (other.needs_tile || color_at(other.id, own) != color);
            other.id = with_color(other.id, own, color);
            other.painted_places = static_cast<std::uint8_t>(other.painted_places | 1U << own);
        });
    }

    // A cell needs its last corner, and the last one that joins it to a neighbour of its colour.
    bool can_spare(Coord cell, int corner) {
        const WangCell& own = at(cell);
        if (!own.is_member || color_at(own.id, corner) != own.color) {
            return true;
        }
        const auto is_cut = [&](int turn) {
            const Coord other =
                geometry_.neighbor(cell, kWangOffsets[(corner + turn) % kWangPlaces]);
            return geometry_.extent.contains(other) && at(other).color == own.color &&
                   color_at(own.id, (corner + 2 * turn) % kWangPlaces) != own.color;
        };
        return set_.has_color(with_color(own.id, corner, own.color + 1), own.color) &&
               (own.color == kNoColor || (!is_cut(1) && !is_cut(kWangPlaces - 1)));
    }

    // Gives the cell its colour at one of these corners, unless it has that or none can be spared.
    bool claim_corner(Coord cell, std::span<const int> corners) {
        const WangCell& own = at(cell);
        const auto is_own = [&](int corner) { return color_at(own.id, corner) == own.color; };
        if (std::ranges::any_of(corners, is_own)) {
            return true;
        }
        for (const int corner : corners) {
            bool is_spare = true;
            for_each_sharer(cell, corner, [&](Coord sharer, const WangCell&, int its) {
                is_spare = is_spare && can_spare(sharer, its);
            });
            if (is_spare) {
                set_place(cell, corner, own.color);
                return true;
            }
        }
        return false;
    }

    // A strip that is one cell wide would break up between its neighbours.
    void keep_joined(Coord cell) {
        constexpr std::array kRightAndBottom = {2, 4};
        WangCell& own = at(cell);
        for (const int side : kRightAndBottom) {
            const Coord next = geometry_.neighbor(cell, kWangOffsets[side]);
            if (own.is_painted && own.color != kNoColor && geometry_.extent.contains(next) &&
                at(next).is_painted && at(next).color == own.color &&
                !claim_corner(cell, std::array{side - 1, side + 1})) {
                own.is_cut_off = at(next).is_cut_off = true;
            }
        }
    }

    // A single cell would vanish between its neighbours.
    void keep_one_corner(Coord cell) {
        if (at(cell).is_painted && at(cell).is_member) {
            claim_corner(cell, set_.places);
        }
    }

    bool is_lone(const WangCell& cell) const {
        return !set_.is_corner_set() && !set_.has_color(cell.id, cell.color);
    }

    bool has_tile(const WangCell& cell) const {
        return is_lone(cell) ? tiles_.lone.contains(cell.color)
                             : cell.id == 0 || tiles_.by_id.contains(cell.id);
    }

    // Null stands for an empty cell.
    const Variants* variants_for(const WangCell& cell) {
        if (is_lone(cell) && has_tile(cell)) {
            return &tiles_.lone.at(cell.color);
        }
        auto found = is_lone(cell) ? tiles_.by_id.end() : tiles_.by_id.find(cell.id);
        if (found == tiles_.by_id.end() && !has_tile(cell)) {
            found = tiles_.by_id.find(
                nearest(set_.is_corner_set() ? cell : WangCell{cell.id, cell.color}).value_or(0));
        }
        return found != tiles_.by_id.end() ? &found->second : nullptr;
    }

    bool is_covered(const WangCell& cell) const {
        return cell.is_cut_off || (set_.is_corner_set() && !set_.has_color(cell.id, cell.color));
    }

    // A hard edge is better than a picture of another terrain. The background has the transitions
    // of its neighbours, so it keeps as many of them as it can.
    void fill_misfit(WangCell& cell) const {
        const WangId filled = set_.filled(cell.color);
        const bool wants_filling =
            is_covered(cell) || (cell.is_solid && cell.color != set_.background);
        if (set_.is_corner_set() && wants_filling &&
            (filled == 0 || tiles_.by_id.contains(filled))) {
            cell.id = filled;
        }
    }

    int cost_of(const WangCell& cell, WangId id) const {
        int cost = set_.has_color(id, cell.color) ? 0 : kCostOfOwnColor;
        for (const int place : set_.places) {
            const WangColor color = color_at(id, place);
            if (color == color_at(cell.id, place)) {
                continue;
            }
            cost += ((cell.painted_places >> place & 1) != 0 ? kCostOfPainted : kCostOfChange) +
                    (color == set_.background ? 0 : 1);
        }
        return cost;
    }

    std::optional<WangId> nearest(const WangCell& cell) {
        const auto [entry, is_new] =
            nearest_.try_emplace({cell.id, cell.color, cell.painted_places});
        if (is_new) {
            int least = INT_MAX;
            const auto consider = [&, best = &entry->second](WangId id) {
                if (const int cost = cost_of(cell, id); cost < least) {
                    least = cost;
                    *best = id;
                }
            };
            std::ranges::for_each(tiles_.by_id | std::views::keys, consider);
            if (set_.is_overlay()) {
                consider(0);
            }
        }
        return entry->second;
    }

    const WangTiles& tiles_;
    const WangSet& set_;
    const Geometry& geometry_;
    std::span<Gid> gids_;
    std::vector<WangCell> cells_;
    Sharers sharers_ = all_sharers();
    std::map<Gid, WangCell> old_cells_;
    std::map<std::tuple<WangId, WangColor, int>, std::optional<WangId>> nearest_;
};

}  // namespace

WangTiles::WangTiles(const Tileset& owner, const WangSet& wang_set)
    : tileset(owner), set(wang_set), features(features_of(owner, wang_set)) {
    std::map<WangId, Variants> stand_ins;
    for (const auto& [number, id] : set.tiles) {
        if (!tileset.art(number) || features.contains(number)) {
            continue;
        }
        const int weight = tileset.info(number).weight;
        by_id[id].add(tileset.first_gid + number, weight);
        for (const Gid flags : tileset.flips) {
            (tileset.prefers_unflipped ? stand_ins : by_id)[flipped(id, flags)].add(
                (tileset.first_gid + number) | flags, weight);
        }
    }
    by_id.merge(stand_ins);
    for (const auto& [number, info] : tileset.tile_infos) {
        const WangColor color = set.color_named(info.type);
        if (color != kNoColor && !set.is_corner_set() && !set.tiles.contains(number) &&
            tileset.art(number)) {
            lone[color].add(tileset.first_gid + number, info.weight);
        }
    }
}

std::vector<Coord> paint_wang_colors(const WangTiles& tiles, const Geometry& geometry,
                                     const WangStrokes& strokes, Seed seed, std::span<Gid> gids) {
    return WangPainter(tiles, geometry, gids).paint(strokes, seed);
}

}  // namespace tw::tiled
