#include "games/bomber/arrays.hpp"

#include <cstring>

namespace tw::bomber {
namespace {

// clang-format off
enum class Plane : std::uint8_t {
    Hard, Soft, Goal, Item, Bomb, Blast, Flame, Falling, Self, Ally, Enemy,
    Dx, Dy, Bombs, Reach, Speed, Powers, Disease, Time
};

constexpr std::array<std::string_view, static_cast<int>(Plane::Time) + 1> kPlaneNames = {
    "hard", "soft", "goal", "item", "bomb", "blast", "flame", "falling", "self", "ally", "enemy",
    "dx", "dy", "bombs", "reach", "speed", "powers", "disease", "time"};
// clang-format on

// An action is one of these moves, first alone, then with a bomb, then with the second button.
constexpr std::array kNumberedMoves = {Direction::None, Direction::Up, Direction::Right,
                                       Direction::Down, Direction::Left};
constexpr int kMoveCount = kNumberedMoves.size();
constexpr int kActionCount = 3 * kMoveCount;

constexpr int kByteBits = 8;

// For each value of a byte, its bits as bytes.
constexpr auto kSpreadBits = [] {
    std::array<std::array<std::uint8_t, kByteBits>, 1U << kByteBits> table{};
    for (std::size_t value = 0; value < table.size(); ++value) {
        for (std::size_t bit = 0; bit < kByteBits; ++bit) {
            table[value][bit] = (value >> bit) & 1U;
        }
    }
    return table;
}();

const std::uint8_t* spread_low_byte(Bitboard::Word bits) {
    return kSpreadBits[static_cast<std::uint8_t>(bits)].data();
}

class PlaneWriter {
public:
    PlaneWriter(const BombField& field, std::span<std::uint8_t> planes)
        : field_(field), grid_(field.grid()), planes_(planes.data()) {}

    // This comes first, since it clears the other planes.
    void write_blocks() {
        write_board(Plane::Hard, field_.ground(), ~Bitboard::Word{0});
        write_board(Plane::Soft, field_.soft(), 0);
        std::fill(start_of(Plane::Goal), start_of(Plane::Time), 0);
    }

    void write_time(Tick length) {
        const std::int64_t left = length - field_.now();
        std::fill_n(start_of(Plane::Time), grid_.tile_count(),
                    plane_value(left * kMaxPlaneValue / length));
    }

    void write_items(std::span<const Spot> goals) {
        for (const Spot goal : goals) {
            at(Plane::Goal, goal) = 1;
        }
        field_.loose_items().for_each([&](Spot spot) {
            at(Plane::Item, spot) = static_cast<std::uint8_t>(field_.loose_item(spot));
        });
    }

    void write_dangers() {
        for (const Bomb& bomb : field_.bombs()) {
            const std::uint8_t fuse = ticks_until(bomb.explodes_at);
            keep_soonest(at(Plane::Bomb, bomb.spot), fuse);
            for_each_on(Plane::Blast, field_.blast_from(bomb.spot, bomb.reach, bomb.pierces),
                        [fuse](std::uint8_t& value) { keep_soonest(value, fuse); });
        }
        for (const Flame& flame : field_.flames()) {
            for_each_on(Plane::Flame, flame.cross,
                        [left = ticks_until(flame.until)](std::uint8_t& value) { value = left; });
        }
        for (const FallingBlock& block : field_.falling_blocks()) {
            at(Plane::Falling, block.spot) = ticks_until(block.lands_at);
        }
    }

    void write_sides(std::span<const Bomber> bombers, int seat) {
        const Bomber& self = bombers[seat];
        for (const Bomber& other : bombers) {
            const Plane side = other.team == self.team ? Plane::Ally : Plane::Enemy;
            at(&other == &self ? Plane::Self : side, other.spot()) += std::uint8_t{other.alive()};
        }
        // The seat's own figures replace those of anyone on the same tile.
        if (at(Plane::Ally, self.spot()) + at(Plane::Enemy, self.spot()) > 0) {
            write_figures(self, seat);
        }
    }

    void write_figures(const Bomber& bomber, int seat) {
        if (!bomber.alive()) {
            return;
        }
        const auto on_tile = [first = planes_ + grid_.tile(bomber.spot()),
                              size = grid_.tile_count()](Plane plane) -> std::uint8_t& {
            return first[static_cast<std::ptrdiff_t>(plane) * size];
        };
        const Direction facing = bomber.position.facing();
        const Coord from_corner = Coord{kTileLength / 2, kTileLength / 2} +
                                  Coord{across(facing), down(facing)} * bomber.position.offset();
        on_tile(Plane::Dx) = plane_value(from_corner.x / kPixel);
        on_tile(Plane::Dy) = plane_value(from_corner.y / kPixel);
        on_tile(Plane::Bombs) = plane_value(bomber.bomb_limit() - field_.bombs_of(seat));
        on_tile(Plane::Reach) = plane_value(bomber.charge().reach);
        on_tile(Plane::Speed) = plane_value(bomber.speed * (kTileLength / kPixel) / kPixel);
        on_tile(Plane::Powers) = power_bits(bomber);
        on_tile(Plane::Disease) = static_cast<std::uint8_t>(bomber.disease);
    }

private:
    // It visits the centre twice.
    template <typename Visit>
    void for_each_on(Plane plane, Cross cross, Visit visit) const {
        std::uint8_t* const center = &at(plane, cross.center);
        for (int x = -cross.arm(Direction::Left); x <= cross.arm(Direction::Right); ++x) {
            visit(center[x]);
        }
        for (int y = -cross.arm(Direction::Up); y <= cross.arm(Direction::Down); ++y) {
            visit(center[std::ptrdiff_t{y} * grid_.width()]);
        }
    }

    std::uint8_t* start_of(Plane plane) const {
        return planes_ + static_cast<std::ptrdiff_t>(plane) * grid_.tile_count();
    }

    std::uint8_t& at(Plane plane, Spot spot) const { return start_of(plane)[grid_.tile(spot)]; }
    std::uint8_t ticks_until(Tick tick) const { return plane_value(tick - field_.now()); }

    // It writes bands of sixteen columns. The last band spills into the next rows and planes, so it
    // goes first.
    void write_board(Plane plane, const Bitboard& board, Bitboard::Word inverted) const {
        constexpr int kBand = 2 * kByteBits;
        for (int x = (grid_.width() - 1) / kBand * kBand; x >= 0; x -= kBand) {
            std::uint8_t* row = start_of(plane);
            for (int y = 0; y < grid_.height(); ++y, row += grid_.width()) {
                const Bitboard::Word bits = board.bits_from(grid_.spot(x, y)) ^ inverted;
                std::memcpy(row + x, spread_low_byte(bits), kByteBits);
                std::memcpy(row + x + kByteBits, spread_low_byte(bits >> kByteBits), kByteBits);
            }
        }
    }

    std::uint8_t power_bits(const Bomber& bomber) const {
        unsigned bits = field_.now() < bomber.shielded_until ? 1U << kAbilities.size() : 0U;
        for (std::size_t index = 0; index < kAbilities.size(); ++index) {
            bits |= bomber.kit.*kAbilities[index].second ? 1U << index : 0U;
        }
        return static_cast<std::uint8_t>(bits);
    }

    const BombField& field_;
    BitGrid grid_;  // This is a copy, or it would have to be read again after each byte written.
    std::uint8_t* planes_;
};

// A bit for each numbered move that can have an effect.
unsigned possible_moves(const Bomber& bomber, const BombField& field) {
    const Kit& kit = bomber.kit;
    const Passes passes{kit.wallpass, kit.bombpass || kit.kick || kit.punch};
    unsigned possible = 1;
    for (int move = 1; move < kMoveCount; ++move) {
        const Direction way = kNumberedMoves[move];
        const Spot ahead = field.grid().next(
            bomber.spot(), bomber.disease == Disease::Reversed ? opposite(way) : way);
        const bool is_open = passes.soft || passes.bombs ? field.lets_through(ahead, passes)
                                                         : field.open().contains(ahead);
        possible |= unsigned{is_open} << move;
    }
    return bomber.position.distance_to_center() > 0 ? (1U << kMoveCount) - 1 : possible;
}

}  // namespace

ArrayShape array_shape(const BitGrid& grid) {
    return {kPlaneNames, grid.height(), grid.width(), kActionCount};
}

Intent numbered_intent(int action) {
    return {kNumberedMoves[action % kMoveCount], action / kMoveCount == 1,
            action / kMoveCount == 2};
}

[[gnu::flatten]] void write_battle_planes(const Contest& contest, std::span<const int> seats,
                                          std::span<std::uint8_t> planes) {
    const Round& round = contest.round();
    PlaneWriter board(round.field(), planes);
    board.write_blocks();
    board.write_time(contest.rules().length);
    board.write_items(contest.battle().goals());
    board.write_dangers();
    for (int seat = 0; seat < std::ssize(round.bombers()); ++seat) {
        board.write_figures(round.bombers()[seat], seat);
    }
    share_board(seats, planes, [&](int seat, std::span<std::uint8_t> own) {
        PlaneWriter(round.field(), own).write_sides(round.bombers(), seat);
    });
}

void write_action_mask(const Round& round, int seat, std::span<std::uint8_t> mask) {
    const Bomber& bomber = round.bombers()[seat];
    const BombField& field = round.field();
    const unsigned moves = bomber.alive() ? possible_moves(bomber, field) : 0;
    const bool can_bomb =
        field.bombs_of(seat) < bomber.bomb_limit() && field.has_room_for_bomb(bomber.spot());
    const bool has_button = bomber.kit.remote || bomber.kit.punch;
    const unsigned bits = 1U | moves | (can_bomb ? moves << kMoveCount : 0) |
                          (has_button ? moves << (2 * kMoveCount) : 0);
    std::memcpy(mask.data(), spread_low_byte(bits), kByteBits);
    std::memcpy(&mask[kByteBits], spread_low_byte(bits >> kByteBits), kActionCount - kByteBits);
}

}  // namespace tw::bomber
