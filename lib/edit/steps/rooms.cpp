// The step that places rooms.

#include <algorithm>

#include "edit/number_range.hpp"
#include "edit/spread.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

// A shape is told by whether it holds a point. Its box runs from -kHalfRoom to kHalfRoom each way.
constexpr std::int64_t kHalfRoom = 1000;
using RoomShape = bool (*)(std::int64_t x, std::int64_t y);

constexpr NameTable<RoomShape, 5> kRoomShapes = {{
    {"box", [](std::int64_t /*x*/, std::int64_t /*y*/) { return true; }},
    {"round", [](std::int64_t x, std::int64_t y) { return x * x + y * y < kHalfRoom * kHalfRoom; }},
    {"cross", [](std::int64_t x,
                 std::int64_t y) { return std::min(std::abs(x), std::abs(y)) < kHalfRoom / 2; }},
    {"ell", [](std::int64_t x, std::int64_t y) { return std::min(x, y) < kHalfRoom / 6; }},
    {"tee", [](std::int64_t x,
               std::int64_t y) { return y < kHalfRoom / 6 || std::abs(x) < kHalfRoom / 2; }},
}};

class RoomPlanner {
public:
    RoomPlanner(EditContext& context, const Statement& statement)
        : board_(context.adjacency()),
          random_(context.random()),
          sizes_(NumberRange::amount(statement.setting("size").value_or("4..9"))),
          is_seen_(board_.size()) {
        if (sizes_.is_percent || sizes_.low < 1 || sizes_.high > kMaxBoardLength) {
            fail("size= is how many tiles across a room is, such as 5 or 4..9");
        }
        const std::string shapes = statement.setting("shapes").value_or("box");
        for (const std::string_view name : split(shapes, ',')) {
            shapes_.push_back(require_named(kRoomShapes, name, "shape").value);
        }
    }

    // The tiles of a random room round a tile, or none if it would cover one that is not free.
    std::vector<Tile> plan(Tile middle, const TileMask& is_free) {
        const Outline outline = draw_outline(middle);
        bool fits = true;
        is_seen_[middle] = 1;
        std::vector<Tile> room =
            breadth_first(std::vector{middle}, [&](Tile tile, const auto& reach) {
                for (const Tile other : board_.beside(tile)) {
                    if (fits && is_seen_[other] == 0 && outline.holds(board_.position(other))) {
                        fits = is_free[other] != 0;
                        is_seen_[other] = 1;
                        reach(other);
                    }
                }
            });
        for (const Tile tile : room) {
            is_seen_[tile] = 0;
        }
        room.resize(fits ? room.size() : 0);
        return room;
    }

private:
    struct Outline {
        RoomShape shape;
        Node middle;
        Node half;  // A negative one mirrors the shape.
        bool is_transposed;

        bool holds(Node point) const {
            const std::int64_t x = (point.x - middle.x) * kHalfRoom / half.x;
            const std::int64_t y = (point.y - middle.y) * kHalfRoom / half.y;
            return std::max(std::abs(x), std::abs(y)) < kHalfRoom &&
                   (is_transposed ? shape(y, x) : shape(x, y));
        }
    };

    // Moves the middle onto a side if the length is even, and returns half the length.
    std::int64_t draw_half(std::int64_t& middle) {
        constexpr std::int64_t kHalfTile = Adjacency::kUnit / 2;
        const int length =
            random_.between(static_cast<int>(sizes_.low), static_cast<int>(sizes_.high));
        middle += length % 2 == 0 ? kHalfTile : 0;
        return (random_.below(2) == 0 ? length : -length) * kHalfTile;
    }

    Outline draw_outline(Tile middle) {
        Outline outline{random_.pick(shapes_), board_.position(middle), {}, random_.below(2) == 0};
        outline.half.x = draw_half(outline.middle.x);
        outline.half.y = draw_half(outline.middle.y);
        return outline;
    }

    const Adjacency& board_;
    Random& random_;
    NumberRange sizes_;
    std::vector<RoomShape> shapes_;
    TileMask is_seen_;
};

}  // namespace

void rooms_step(EditContext& context, const Step& step) {
    constexpr int kUsualGap = 3;
    std::vector<Tile> tiles = context.images(select_tiles(context, step.words_from(1)));
    const int gap = step.statement.integer_setting("gap", 0, kMaxBoardLength, kUsualGap);
    const std::optional<std::string> count = step.statement.setting("count");
    const NumberRange wanted = NumberRange::amount(count.value_or("0.."));
    const std::int64_t most = count ? wanted.draw(context.random(), std::ssize(tiles)) : kMaxTiles;
    TileMask is_free = mask_of(context.adjacency(), tiles);
    context.random().shuffle(std::span(tiles));
    RoomPlanner planner(context, step.statement);
    Surroundings surroundings(context.adjacency());
    const Pen terrain(context, kTerrainLayer);
    const Layer::Code floor = terrain.code(step.word(0));
    Pen numbers(context, step, "room");
    const std::int64_t earlier = std::ranges::max(numbers.layer().numbers());
    std::int64_t made = 0;
    for (auto tile = tiles.begin(); tile != tiles.end() && made < most; ++tile) {
        const std::vector<Tile> room =
            is_free[*tile] != 0 ? planner.plan(*tile, is_free) : std::vector<Tile>();
        if (!room.empty()) {
            terrain.put(room, floor);
            numbers.put(room, numbers.number_code(earlier + ++made));
            for (const Tile near : surroundings.within(context.images(room), gap)) {
                is_free[near] = 0;
            }
        }
    }
    if (made < wanted.out_of(std::ssize(tiles)).low) {
        throw Rejection(fmt::format("there is space for only {}", count_of(made, "room")));
    }
}

}  // namespace tw
