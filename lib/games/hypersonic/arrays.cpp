#include "games/hypersonic/arrays.hpp"

namespace tw::hypersonic {
namespace {

enum class Plane : std::uint8_t { Hard, Soft, Item, Bomb, Blast, Self, Enemy, Bombs, Range, Time };

constexpr std::array<std::string_view, static_cast<int>(Plane::Time) + 1> kPlaneNames = {
    "hard", "soft", "item", "bomb", "blast", "self", "enemy", "bombs", "range", "time"};

// An action is one of these moves, first alone and then with a bomb.
constexpr std::array kNumberedMoves = {Direction::None, Direction::Up, Direction::Right,
                                       Direction::Down, Direction::Left};
constexpr int kMoveCount = kNumberedMoves.size();

constexpr auto kHardPlane = [] {
    std::array<std::uint8_t, kGrid.tile_count()> plane{};
    for (int tile = 0; tile < kGrid.tile_count(); ++tile) {
        plane[tile] = tile % kWidth % 2 == 1 && tile / kWidth % 2 == 1 ? 1 : 0;
    }
    return plane;
}();

std::uint8_t& at(std::span<std::uint8_t> planes, Plane plane, Spot spot) {
    return planes[static_cast<int>(plane) * kGrid.tile_count() + kGrid.tile(spot)];
}

void write_board(const State& state, const Rules& rules, std::span<std::uint8_t> planes) {
    const std::int64_t turns_left = rules.max_turns - state.turn;
    std::ranges::copy(kHardPlane, planes.begin());
    std::ranges::fill(planes.subspan(kGrid.tile_count()), std::uint8_t{0});
    std::ranges::fill(planes.last(kGrid.tile_count()),
                      plane_value(turns_left * kMaxPlaneValue / rules.max_turns));

    const Contents& contents = state.field.contents;
    contents.boxes.for_each([&](Spot spot) { at(planes, Plane::Soft, spot) = 1; });
    (contents.items | (contents.boxes & state.field.item_boxes)).for_each([&](Spot spot) {
        at(planes, Plane::Item, spot) = state.range_items.contains(spot) ? 1 : 2;
    });
    for (const Bomb& bomb : state.field.bombs()) {
        keep_soonest(at(planes, Plane::Bomb, bomb.spot), bomb.timer);
        blast_of(bomb.spot, bomb.range, contents.obstacles()).for_each([&](Spot spot) {
            keep_soonest(at(planes, Plane::Blast, spot), bomb.timer);
        });
    }
}

void write_players(const State& state, int seat, std::span<std::uint8_t> planes) {
    const auto write = [&](const PlayerState& player, Plane side) {
        ++at(planes, side, player.spot);
        at(planes, Plane::Bombs, player.spot) = plane_value(player.bombs);
        at(planes, Plane::Range, player.spot) = plane_value(player.range);
    };
    state.for_each_rival(seat, [&](int rival) { write(state.players[rival], Plane::Enemy); });
    // The seat's own figures replace those of anyone on the same tile.
    if (state.players[seat].alive()) {
        write(state.players[seat], Plane::Self);
    }
}

}  // namespace

ArrayShape array_shape() {
    return {kPlaneNames, kHeight, kWidth, 2 * kMoveCount};
}

Order numbered_order(const State& state, int seat, int action) {
    const Spot from = state.players[seat].spot;
    const Spot to = kGrid.next(from, kNumberedMoves[action % kMoveCount]);
    return {state.field.contents.open().contains(to) ? to : from, action >= kMoveCount};
}

void write_state_planes(const State& state, const Rules& rules, std::span<const int> seats,
                        std::span<std::uint8_t> planes) {
    write_board(state, rules, planes.first(array_shape().observation_size()));
    share_board(seats, planes,
                [&](int seat, std::span<std::uint8_t> own) { write_players(state, seat, own); });
}

void write_action_mask(const State& state, int seat, std::span<std::uint8_t> mask) {
    const PlayerState& player = state.players[seat];
    const SpotSet steps = player.alive() ? state.steps_of(seat) : SpotSet();
    for (int move = 0; move < kMoveCount; ++move) {
        const bool moves = steps.contains(kGrid.next(player.spot, kNumberedMoves[move]));
        mask[move] = moves ? 1 : 0;
        mask[kMoveCount + move] = moves && state.can_drop(seat) ? 1 : 0;
    }
    mask[0] = 1;
}

}  // namespace tw::hypersonic
