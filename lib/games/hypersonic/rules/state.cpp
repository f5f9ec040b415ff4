#include "games/hypersonic/rules/state.hpp"

#include "grid/distances.hpp"

namespace tw::hypersonic {
namespace {

void kill(State& state, int victim, const BySeat<SpotSet>& flames) {
    PlayerState& player = state.players[victim];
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
    BySeat<SpotSet> flames;
    const Blast blast = field.coming_blast([&](int index, SpotSet hit) {
        const int owner = field.bomb_slots[index].owner;
        PlayerState& player = state.players[owner];
        ++player.bombs;
        player.boxes += ((hit - flames[owner]) & field.contents.boxes).count();
        flames[owner] |= hit;
    });
    for (int seat = 0; seat < state.seats && blast.spent != 0; ++seat) {
        if (blast.flames.contains(state.players[seat].spot) && state.players[seat].alive()) {
            kill(state, seat, flames);
        }
    }
    return blast;
}

}  // namespace

Blast State::play(const BySeat<Order>& orders) {
    ++turn;
    ticking_turns += int{field.bomb_count > 0};

    // Drops are judged before this turn's bombs return to their owners. Here and below, & spares a
    // branch that could not be predicted.
    BySeat<bool> drops{};
    for (int seat = 0; seat < seats; ++seat) {
        drops[seat] = (int{orders[seat].bomb} & int{can_drop(seat)}) != 0;
    }
    const Blast blast = explode(*this);
    flames = blast.flames;
    field.burn(blast);

    // No step leads onto a box, so nobody takes an item that has only now appeared.
    const SpotSet items = field.contents.items;
    bool is_still = true;
    for (int seat = 0; seat < seats; ++seat) {
        PlayerState& player = players[seat];
        if (!player.alive()) {
            continue;
        }
        if (drops[seat]) {
            field.drop_bomb(player.spot, seat, player.range);
            --player.bombs;
            ++player.dropped;
        }
        is_still &= (int{!drops[seat]} & int{orders[seat].to == player.spot}) != 0;
        player.spot = orders[seat].to;
        if (items.contains(player.spot)) {
            ++(range_items.contains(player.spot) ? player.range : player.bombs);
            ++player.items;
            field.contents.items.remove(player.spot);
        }
    }
    still_turns = is_still ? still_turns + 1 : 0;
    ticking_turns = std::min(ticking_turns, still_turns);
    boxless_turns += int{field.contents.boxes.empty()};
    return blast;
}

Kit State::kit_of(int seat) const {
    const auto on_board = static_cast<int>(std::ranges::count(field.bombs(), seat, &Bomb::owner));
    return {players[seat].bombs + on_board, players[seat].range};
}

// The order of the search decides ties, and outside bots depend on it.
Spot step_towards(const Contents& contents, Spot from, std::int64_t x, std::int64_t y) {
    const Spot goal = kGrid.spot(static_cast<int>(std::clamp<std::int64_t>(x, 0, kWidth - 1)),
                                 static_cast<int>(std::clamp<std::int64_t>(y, 0, kHeight - 1)));
    struct Visit {
        Spot spot;
        Spot first_step;
    };
    SpotSet unseen = contents.open() - SpotSet::of(from);
    const auto visits = breadth_first<Visit>({{from, from}}, [&](Visit visit, const auto& reach) {
        unseen = visit.spot == goal ? SpotSet() : unseen;
        for (const Direction way :
             {Direction::Left, Direction::Right, Direction::Up, Direction::Down}) {
            if (const Spot beside = kGrid.next(visit.spot, way); unseen.contains(beside)) {
                unseen.remove(beside);
                reach({beside, visit.spot == from ? beside : visit.first_step});
            }
        }
    });
    const auto distance = [&](Visit visit) { return kGrid.distance(visit.spot, goal); };
    return std::ranges::min_element(visits, {}, distance)->first_step;
}

}  // namespace tw::hypersonic
