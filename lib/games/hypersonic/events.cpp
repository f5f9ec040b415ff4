// Finds the events and the heat of a turn by comparing the states before and after it.
#include "games/hypersonic/map.hpp"
#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {

namespace {

Json tile_details(Spot spot) {
    return Json::object({{"x", kGrid.x(spot)}, {"y", kGrid.y(spot)}});
}

// As in the statistics, a player's own flame counts only if no other reached it.
Json death_details(const State& before, const Blast& blast, int victim, Spot spot) {
    unsigned killers = 0;
    for (int seat = 0; seat < before.seats; ++seat) {
        killers |= before.field.flames_of(seat, blast).contains(spot) ? 1U << seat : 0;
    }
    const unsigned others = killers & ~(1U << victim);
    const char* cause = others != 0 ? "flame" : killers != 0 ? "own flame" : "forfeit";
    return tile_details(spot)
        .set("cause", cause)
        .set("by", seats_json(others != 0 ? others : killers));
}

}  // namespace

void record_turn(const State& before, const Blast& blast, const State& after,
                 const Watchers& watchers) {
    const auto log = [&](std::string_view type, int seat, Spot spot, std::string_view item = "") {
        watchers.log_event(after.turn, type, seat, Weight::Routine, [&] {
            Json details = tile_details(spot);
            return write_optional(details, "item", item);
        });
    };
    const auto add_heat = [&](Heat heat, Spot spot) {
        if (watchers.heat != nullptr) {
            watchers.heat->add(heat, kGrid.tile(spot));
        }
    };
    const Field& field = before.field;
    for_each_bomb(blast.spent, [&](int index) {
        log("exploded", field.bomb_slots[index].owner, field.bomb_slots[index].spot);
    });
    for (int seat = 0; seat < before.seats; ++seat) {
        const SpotSet destroyed = field.flames_of(seat, blast) & field.contents.boxes;
        for (const Spot spot : destroyed.in_reading_order()) {
            log("box-destroyed", seat, spot);
        }
    }
    // Every living player is a rival of kNoSeat.
    before.for_each_rival(kNoSeat, [&](int seat) {
        const PlayerState& was = before.players[seat];
        const PlayerState& now = after.players[seat];
        add_heat(now.alive() ? Heat::Traffic : Heat::Deaths, now.spot);
        if (!now.alive()) {
            watchers.log_event(after.turn, "died", seat, Weight::KeyMoment,
                               [&] { return death_details(before, blast, seat, now.spot); });
        }
        if (now.dropped > was.dropped) {
            log("placed", seat, was.spot);
        }
        if (now.items > was.items) {
            add_heat(Heat::Harvest, now.spot);
            log("collected", seat, now.spot, item_name(before, now.spot));
        }
    });
}

}  // namespace tw::hypersonic
