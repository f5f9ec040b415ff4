#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {
namespace {

enum class EntityType : std::uint8_t { PlayerState, Bomb, Item };

int item_number(const State& state, Spot spot) {
    return state.range_items.contains(spot) ? 1 : 2;
}

char symbol_at(const State& state, Spot spot) {
    if (!state.field.contents.boxes.contains(spot)) {
        return kFloor.contains(spot) ? '.' : 'X';
    }
    return static_cast<char>(
        '0' + (state.field.item_boxes.contains(spot) ? item_number(state, spot) : 0));
}

Json rows_of(const State& state) {
    Json rows = Json::array();
    for (int y = 0; y < kHeight; ++y) {
        std::string row;
        for (int x = 0; x < kWidth; ++x) {
            row += symbol_at(state, kGrid.spot(x, y));
        }
        rows.push(std::move(row));
    }
    return rows;
}

Json entities_of(const State& state, std::span<const Spot> items) {
    Json entities = Json::array();
    const auto add = [&](EntityType type, int owner, Spot spot, int first, int second) {
        entities.push(Json::array(
            {static_cast<int>(type), owner, kGrid.x(spot), kGrid.y(spot), first, second}));
    };
    for (int seat = 0; seat < state.seats; ++seat) {
        if (const PlayerState& player = state.players[seat]; player.alive()) {
            add(EntityType::PlayerState, seat, player.spot, player.bombs, player.range);
        }
    }
    for (const Bomb& bomb : state.field.bombs()) {
        add(EntityType::Bomb, bomb.owner, bomb.spot, bomb.timer, bomb.range);
    }
    for (const Spot spot : items) {
        add(EntityType::Item, 0, spot, item_number(state, spot), item_number(state, spot));
    }
    return entities;
}

}  // namespace

Json observation_of(const State& state, std::span<const Spot> items) {
    return Json::object({{"rows", rows_of(state)}, {"entities", entities_of(state, items)}});
}

}  // namespace tw::hypersonic
