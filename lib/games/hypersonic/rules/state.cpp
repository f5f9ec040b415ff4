#include "games/hypersonic/rules/state.hpp"

namespace tw::hypersonic {
namespace {

void kill(State& state, int victim, const BySeat<Tiles>& flames) {
    Player& player = state.players[victim];
    player.died_at = state.turn;
    player.killed_itself = true;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (seat != victim && flames[seat].contains(player.spot)) {
            ++state.players[seat].kills;
            player.killed_itself = false;
        }
    }
}

// Lets the due bombs explode, and settles what that means for the players.
Blast explode(State& state) {
    const Field& field = state.field;
    BySeat<Tiles> flames;
    const Blast blast = field.coming_blast([&](int index, const Tiles& hit) {
        const int owner = field.bomb_slots[index].owner;
        Player& player = state.players[owner];
        ++player.bombs;
        ((hit - flames[owner]) & field.ground.boxes).for_each([&](Spot /*box*/) {
            ++player.boxes;
        });
        flames[owner] |= hit;
    });
    for (int seat = 0; seat < state.seats; ++seat) {
        if (blast.flames.contains(state.players[seat].spot) && state.players[seat].alive()) {
            kill(state, seat, flames);
        }
    }
    return blast;
}

}  // namespace

Blast State::play(const BySeat<Order>& orders) {
    ++turn;
    ++still_turns;
    ticking_turns += int{field.bomb_count > 0};

    // Drops are judged before this turn's bombs return to their owners.
    BySeat<bool> drops{};
    for (int seat = 0; seat < seats; ++seat) {
        drops[seat] = orders[seat].bomb && can_drop(seat);
    }
    const Blast blast = explode(*this);
    flames = blast.flames;
    field.burn(blast);

    // No step leads onto a box, so nobody takes an item that has only now appeared.
    const Tiles items = field.ground.items;
    for (int seat = 0; seat < seats; ++seat) {
        Player& player = players[seat];
        if (!player.alive()) {
            continue;
        }
        if (drops[seat]) {
            field.add_fresh(player.spot, seat, player.range);
            --player.bombs;
            ++player.dropped;
        }
        still_turns = drops[seat] || orders[seat].to != player.spot ? 0 : still_turns;
        player.spot = orders[seat].to;
        if (items.contains(player.spot)) {
            ++(range_prizes.contains(player.spot) ? player.range : player.bombs);
            ++player.items;
            field.ground.items.remove(player.spot);
        }
    }
    ticking_turns = std::min(ticking_turns, still_turns);
    boxless_turns += int{field.ground.boxes.empty()};
    return blast;
}

int State::capacity(int seat) const {
    return players[seat].bombs +
           static_cast<int>(std::ranges::count(field.bombs(), seat, &Bomb::owner));
}

int State::survivors() const {
    return static_cast<int>(std::count_if(players.begin(), players.begin() + seats,
                                          [](const Player& player) { return player.alive(); }));
}

// The order of the search decides ties, and outside bots depend on it.
Spot step_towards(const Ground& ground, Spot from, std::int64_t x, std::int64_t y) {
    const Spot goal = kGrid.spot(static_cast<int>(std::clamp<std::int64_t>(x, 0, kWidth - 1)),
                                 static_cast<int>(std::clamp<std::int64_t>(y, 0, kHeight - 1)));
    struct Visit {
        Spot spot;
        Spot first_step;
    };
    BySpot<Visit> queue;
    queue[0] = {from, from};
    Tiles unseen = ground.open() - Tiles::of(from);
    Visit nearest = queue[0];
    for (int next = 0, end = 1; next < end && nearest.spot != goal; ++next) {
        const Visit visit = queue[next];
        if (kGrid.distance(visit.spot, goal) < kGrid.distance(nearest.spot, goal)) {
            nearest = visit;
        }
        for (const Direction way :
             {Direction::Left, Direction::Right, Direction::Up, Direction::Down}) {
            if (const Spot beside = kGrid.next(visit.spot, way); unseen.contains(beside)) {
                unseen.remove(beside);
                queue[end++] = {beside, next == 0 ? beside : visit.first_step};
            }
        }
    }
    return nearest.first_step;
}

}  // namespace tw::hypersonic
