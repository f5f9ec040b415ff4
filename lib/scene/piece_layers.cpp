#include "scene/piece_layers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "scene/colors.hpp"
#include "scene/counter_view.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// These are shares of a tile's inner diameter.
constexpr double kPieceSize = 0.8;
constexpr double kGroupWidth = 0.86;
constexpr double kGroupOverlap = 1.3;
constexpr double kGroupOnEdge = 0.55;
constexpr double kCounterEdgeMm = 0.4;

// A tray is a row of slots, each of side 1 until the tray is scaled to suit the board.
constexpr int kMaxLoosePieces = 6;  // More of one kind are one piece and a number.
constexpr double kMinTraySlots = 2;
constexpr double kSlotsAlongBoard = 15;
constexpr double kSmallestSlot = 0.7;
constexpr double kTrayPadding = 0.18;
constexpr double kTrayGap = 0.35;
constexpr double kTrayCorner = 0.3;
constexpr double kTrayLine = 0.05;
constexpr double kTrayTint = 0.86;
constexpr double kTrayShade = 0.2;  // So that a white player's tray shows too.
constexpr double kCountSize = 0.4;

// Places one of `count` pieces that share a tile. They stand in rows.
Transform place_in_group(int index, int count) {
    if (count == 1) {
        return {kPieceSize};
    }
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const int row = rows - 1 - (count - 1 - index) / columns;
    const int in_row = row == 0 ? count - (rows - 1) * columns : columns;
    const int column = row == 0 ? index : columns - 1 - (count - 1 - index) % columns;
    const double pitch = kGroupWidth / (columns + kGroupOverlap - 1);
    return {pitch * kGroupOverlap,
            Point{column - (in_row - 1) / 2.0, row - (rows - 1) / 2.0} * pitch};
}

// A counter is no larger on its tile than it is on paper.
SceneItem piece_item(const Piece& piece, const Transform& place, double tile_mm, Artist& artist) {
    const Counter* counter = find_named(artist.theme().counters, piece.counter);
    if (counter == nullptr) {
        return Stamp{piece_drawing(artist, piece.kind, piece.player), place};
    }
    Scene scene = counter_scene(*counter, piece.flipped, 0, artist);
    const double size = scene.bounds.height();
    scene.add({"edge",
               {Shape{token_outline(counter->shape.value_or(TokenShape::Square), size),
                      {},
                      Stroke{kInk, kCounterEdgeMm}}}});
    return Inset{std::make_shared<Scene>(std::move(scene)),
                 {std::min(place.scale / size, 1 / tile_mm), place.offset}};
}

int pieces_in_tray(const Project& project, const Player& player, const PieceSet& set) {
    int count = set.count;
    for (const Area& area : project.areas) {
        count -= static_cast<int>(std::ranges::count_if(area.pieces, [&](const Piece& piece) {
            return piece.counter.empty() && piece.player == player.color && piece.kind == set.kind;
        }));
    }
    return count;
}

Scene tray_scene(const Project& project, const Player& player, Artist& artist) {
    const bool upright = player.seat == Seat::Left || player.seat == Seat::Right;
    const Point step = upright ? Point{0, 1} : Point{1, 0};
    SceneLayer contents{"pieces"};
    const auto next_slot = [&] { return step * static_cast<double>(contents.items.size()); };
    for (const PieceSet& set : player.pieces) {
        const int count = pieces_in_tray(project, player, set);
        for (int shown = 0; shown < (count > kMaxLoosePieces ? 1 : count); ++shown) {
            contents.items.emplace_back(
                Stamp{piece_drawing(artist, set.kind, player.color), {1, next_slot()}});
        }
        if (count > kMaxLoosePieces) {
            contents.items.emplace_back(Text{fmt::format("×{}", count), next_slot(), kCountSize, 1,
                                             Text::Align::Center, kInk, true});
        }
    }
    const double slots = std::max(kMinTraySlots, static_cast<double>(contents.items.size()));
    const Box box = box_around(midpoint(next_slot(), step * -1), Point{1, 1} + step * (slots - 1));
    Scene tray{box.widened(kTrayPadding)};
    tray.add(
        {"tray",
         {Shape{Path().rectangle(tray.bounds, kTrayCorner), mix(player.color, kWhite, kTrayTint),
                Stroke{mix(player.color, kBlack, kTrayShade), kTrayLine}}}});
    tray.add(std::move(contents));
    return tray;
}

// Places a tray outside `taken`, centred on `board`, and no longer than its side.
Transform place_tray(const Box& tray, Seat seat, const Box& board, const Box& taken) {
    const bool upright = seat == Seat::Left || seat == Seat::Right;
    const double slot =
        std::max(kSmallestSlot, std::max(board.width(), board.height()) / kSlotsAlongBoard);
    const double scale =
        std::min(slot, upright ? board.height() / tray.height() : board.width() / tray.width());
    const Box centers = taken.widened(kTrayGap * slot + (kTrayPadding + 0.5) * scale);
    Point middle = board.middle();
    if (upright) {
        middle.x = seat == Seat::Left ? centers.low.x : centers.high.x;
    } else {
        middle.y = seat == Seat::Top ? centers.low.y : centers.high.y;
    }
    return {scale, middle - tray.middle() * scale};
}

}  // namespace

SharedDrawing piece_drawing(Artist& artist, PieceKind kind, Color player) {
    return artist.art(fmt::format("piece:{}", name_of(kPieceKinds, kind)), player);
}

SceneLayer piece_layer(const TileRoom& room, Artist& artist) {
    const Grid& grid = *room.area().grid;
    // A side or a corner belongs to several tiles. What stands there is drawn last.
    std::map<std::pair<Tile, Vertex>, std::vector<Piece>> groups;
    for (const Piece& piece : room.area().pieces) {
        const Vertex at(piece.anchor.position(grid, piece.tile));
        groups[{piece.anchor == Anchor{} ? piece.tile : grid.size(), at}].push_back(piece);
    }
    SceneLayer layer{"pieces"};
    for (const auto& [key, group] : groups) {
        const Piece& first = group.front();
        const Transform place = first.anchor == Anchor{}
                                    ? room.pieces_place(first.tile)
                                    : Transform{room.diameter(first.tile) * kGroupOnEdge,
                                                first.anchor.position(grid, first.tile)};
        const auto count = static_cast<int>(group.size());
        for (int index = 0; index < count; ++index) {
            layer.items.push_back(piece_item(group[index], place * place_in_group(index, count),
                                             room.style().tile_mm, artist));
        }
    }
    return layer;
}

void add_trays(Scene& scene, const Project& project, Artist& artist) {
    const Box board = scene.bounds;
    SceneLayer layer{"trays"};
    for (const Player& player : project.players) {
        const auto tray = std::make_shared<Scene>(tray_scene(project, player, artist));
        const Transform placement = place_tray(tray->bounds, player.seat, board, scene.bounds);
        scene.bounds.include(placement(tray->bounds));
        layer.items.emplace_back(Inset{tray, placement});
    }
    scene.add(std::move(layer));
}

}  // namespace tw
