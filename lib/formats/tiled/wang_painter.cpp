#include "formats/tiled/wang_painter.hpp"

#include <algorithm>
#include <deque>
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

    // These have a bit for each place.
    std::uint8_t painted_places = 0;
    std::uint8_t fitted_places = 0;  // Those that were changed to make a tile fit.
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
            extent.for_each([&](Coord cell) { keep_one_corner(cell); });
        }
        std::vector<Coord> misfits;
        extent.for_each([&](Coord cell) {
            if (at(cell).needs_tile && !has_tile(at(cell))) {
                misfits.push_back(cell);
            }
        });
        if (set_.is_corner_set()) {
            fit_corners({misfits.begin(), misfits.end()});
        }
        extent.for_each([&](Coord cell) {
            if (at(cell).needs_tile) {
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
        return {
            .color = color, .is_member = is_member, .is_painted = true, .needs_tile = is_member};
    }

    WangCell old_cell(Gid gid) {
        const auto [entry, is_new] = old_cells_.try_emplace(gid);
        if (!is_new) {
            return entry->second;
        }
        entry->second.is_member = set_.is_overlay();
        const auto found = set_.tiles.find((gid & kTileIdMask) - tiles_.tileset.first_gid);
        if (found != set_.tiles.end()) {
            entry->second = {flipped(found->second, gid), set_.main_color(found->second), true};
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
                set_place(cell, place, color, &WangCell::painted_places);
            }
        }
    }

    void set_place(Coord cell, int place, WangColor color, std::uint8_t WangCell::* marks) {
        for_each_sharer(cell, place, [&](Coord, WangCell& other, int own) {
            other.needs_tile =
                other.is_member && (other.needs_tile || color_at(other.id, own) != color);
            other.id = with_color(other.id, own, color);
            other.*marks = static_cast<std::uint8_t>(other.*marks | 1U << own);
        });
    }

    // A strip that is one cell wide would vanish between its neighbours.
    void keep_one_corner(Coord cell) {
        const WangCell& own = at(cell);
        if (!own.is_painted || !own.is_member || set_.has_color(own.id, own.color)) {
            return;
        }
        for (const int place : set_.places) {
            bool is_spare = true;
            for_each_sharer(cell, place, [&](Coord, const WangCell& other, int its) {
                const WangId after = with_color(other.id, its, own.color);
                is_spare = is_spare && (!other.is_member || set_.has_color(after, other.color) ||
                                        !set_.has_color(other.id, other.color));
            });
            if (is_spare) {
                set_place(cell, place, own.color, &WangCell::painted_places);
                return;
            }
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
            found = tiles_.by_id.find(nearest({cell.id, cell.color}).value_or(0));
        }
        return found != tiles_.by_id.end() ? &found->second : nullptr;
    }

    // Gives each cell the corners of the nearest tile, and then mends the cells that share them.
    // This ends because a corner is changed freely only once, and after that only to the
    // background.
    void fit_corners(std::deque<Coord> waiting) {
        for (; !waiting.empty(); waiting.pop_front()) {
            const Coord cell = waiting.front();
            const WangCell old = at(cell);
            const WangId id =
                !old.needs_tile || has_tile(old) ? old.id : nearest(old).value_or(old.id);
            for (const int place : set_.places) {
                if (color_at(id, place) != color_at(old.id, place)) {
                    set_place(cell, place, color_at(id, place), &WangCell::fitted_places);
                    for_each_sharer(cell, place, [&](Coord other, const WangCell&, int) {
                        waiting.push_back(other);
                    });
                }
            }
        }
    }

    // Returns nothing if the cell may not take these colours.
    std::optional<int> cost_of(const WangCell& cell, WangId id) const {
        int cost = set_.has_color(id, cell.color) ? 0 : kCostOfOwnColor;
        for (const int place : set_.places) {
            const WangColor color = color_at(id, place);
            if (color == color_at(cell.id, place)) {
                continue;
            }
            if ((cell.fitted_places >> place & 1) != 0 && color != set_.background) {
                return std::nullopt;
            }
            cost += ((cell.painted_places >> place & 1) != 0 ? kCostOfPainted : kCostOfChange) +
                    (color == set_.background ? 0 : 1);
        }
        return cost;
    }

    std::optional<WangId> nearest(const WangCell& cell) {
        const auto [entry, is_new] =
            nearest_.try_emplace({cell.id, cell.color, cell.painted_places, cell.fitted_places});
        if (is_new) {
            int least = INT_MAX;
            const auto consider = [&, best = &entry->second](WangId id) {
                if (const int cost = cost_of(cell, id).value_or(INT_MAX); cost < least) {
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
    std::map<std::tuple<WangId, WangColor, int, int>, std::optional<WangId>> nearest_;
};

}  // namespace

WangTiles::WangTiles(const Tileset& owner, const WangSet& wang_set)
    : tileset(owner), set(wang_set) {
    std::map<WangId, Variants> stand_ins;
    for (const auto& [number, id] : set.tiles) {
        if (!tileset.art(number)) {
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
