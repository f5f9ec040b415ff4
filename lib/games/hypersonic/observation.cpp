#include "games/hypersonic/rules/rules.hpp"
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

void read_row(JsonView row, int y, State& state) {
    if (row.text().size() != kWidth) {
        row.refuse(fmt::format("expected {} tiles", kWidth));
    }
    for (int x = 0; x < kWidth; ++x) {
        const Spot spot = kGrid.spot(x, y);
        const char symbol = row.text()[x];
        const std::string_view allowed = kFloor.contains(spot) ? ".012" : "X";
        if (allowed.find(symbol) == std::string_view::npos) {
            row.refuse(fmt::format("expected one of \"{}\" in column {}", allowed, x));
        }
        const auto only_if = [&](bool holds) { return holds ? SpotSet::of(spot) : SpotSet(); };
        state.field.contents.boxes |= only_if(symbol != '.' && symbol != 'X');
        state.field.item_boxes |= only_if(symbol == '1' || symbol == '2');
        state.range_items |= only_if(symbol == '1');
    }
}

void read_bomb(JsonView entity, Bomb bomb, Field& field) {
    const auto is_not_older = [&](const Bomb& other) {
        return other.owner == bomb.owner && other.timer >= bomb.timer;
    };
    if (std::ranges::any_of(field.bombs(), is_not_older)) {
        entity.refuse("a player's bombs come oldest first, and at most one a turn");
    }
    field.add(bomb);
}

void read_entity(JsonView entity, State& state) {
    constexpr std::size_t kNumbers = 6;
    const std::vector<JsonView> numbers = entity.items(kNumbers);
    const auto type = static_cast<EntityType>(numbers[0].integer(0, int(EntityType::Item)));
    const int owner = numbers[1].integer(0, state.seats - 1);
    const int x = numbers[2].integer(0, kWidth - 1);
    const Spot spot = kGrid.spot(x, numbers[3].integer(0, kHeight - 1));
    const JsonView first = numbers[4];
    const int range = numbers.back().integer(1, kMaxKit);
    if (!(kFloor - state.field.contents.boxes).contains(spot)) {
        entity.refuse("it is inside a wall or a box");
    }
    if (type == EntityType::PlayerState) {
        state.players[owner] = {spot, first.integer(0, kMaxKit), range};
    } else if (type == EntityType::Bomb) {
        const Bomb bomb{std::uint8_t(spot), std::uint8_t(owner), std::uint8_t(range),
                        std::uint8_t(first.integer(1, kFuse))};
        read_bomb(entity, bomb, state.field);
    } else {
        state.field.contents.items.add(spot);
        state.range_items |= first.integer(1, 2) == 1 ? SpotSet::of(spot) : SpotSet();
    }
}

}  // namespace

Json observation_of(const State& state, std::span<const Spot> items) {
    return Json::object({{"rows", rows_of(state)}, {"entities", entities_of(state, items)}});
}

State read_observation(JsonView observation, int seats, int turn) {
    State state{.seats = seats, .turn = turn};
    for (int seat = 0; seat < seats; ++seat) {
        state.players[seat] = {.spot = kCorners[seat], .range = 1, .died_at = turn};
    }
    for (int y = 0; const JsonView row : observation["rows"].items(kHeight)) {
        read_row(row, y++, state);
    }
    for (const JsonView entity : observation["entities"].items()) {
        read_entity(entity, state);
    }
    const int upgrades = (state.field.contents.boxes | state.field.contents.items).count();
    if (std::ranges::max(state.players, {}, &PlayerState::range).range + upgrades > kMaxKit) {
        observation["entities"].refuse("a player's range could grow too long");
    }
    return state;
}

BySeat<Order> orders_between(const State& before, const State& after) {
    BySeat<Order> orders;
    for (int seat = 0; seat < before.seats; ++seat) {
        const Spot to = after.players[seat].spot;
        orders[seat].to = before.steps_of(seat).contains(to) ? to : before.players[seat].spot;
    }
    for (const Bomb& bomb : after.field.bombs()) {
        orders[bomb.owner].bomb |= bomb.timer == kFuse;
    }
    return orders;
}

}  // namespace tw::hypersonic
