#include "games/hypersonic/map.hpp"
#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {
namespace {

class Chronicle {
public:
    Chronicle(const State& before, const State& after, const Watchers& watchers)
        : before_(before), after_(after), watchers_(watchers) {}

    void tell_of_blast(const Blast& blast) const {
        for_each_bomb(blast.spent, [&](int index) {
            const Bomb& bomb = before_.field.bomb_slots[index];
            add("exploded", bomb.owner, bomb.spot);
        });
        for (int seat = 0; seat < before_.seats; ++seat) {
            (before_.field.flames_of(seat, blast) & before_.field.ground.boxes)
                .for_each([&](Spot spot) { add("box-destroyed", seat, spot); });
        }
    }

    void tell_of_player(int seat) const {
        const Player& was = before_.players[seat];
        const Player& is = after_.players[seat];
        if (!is.alive()) {
            warm(Heat::Deaths, is.spot);
            add("died", seat, is.spot, Weight::KeyMoment);
            return;
        }
        warm(Heat::Traffic, is.spot);
        if (is.dropped > was.dropped) {
            add("placed", seat, was.spot);
        }
        if (is.items > was.items) {
            warm(Heat::Harvest, is.spot);
            if (Json* details = add("collected", seat, is.spot)) {
                details->set("item", item_name(before_, is.spot));
            }
        }
    }

private:
    // Returns the event's details, if events are wanted.
    Json* add(std::string_view type, int seat, Spot spot, Weight weight = Weight::Routine) const {
        if (watchers_.events == nullptr) {
            return nullptr;
        }
        const Json place = Json::object({{"x", kGrid.x(spot)}, {"y", kGrid.y(spot)}});
        watchers_.events->push_back({after_.turn, type, seat, place, weight});
        return &watchers_.events->back().details;
    }

    void warm(Heat heat, Spot spot) const {
        if (watchers_.heat != nullptr) {
            watchers_.heat->add(heat, kGrid.tile(spot));
        }
    }

    const State& before_;
    const State& after_;
    const Watchers& watchers_;
};

}  // namespace

void report_turn(const State& before, const Blast& blast, const State& after,
                 const Watchers& watchers) {
    const Chronicle chronicle(before, after, watchers);
    chronicle.tell_of_blast(blast);
    for (int seat = 0; seat < before.seats; ++seat) {
        if (before.players[seat].alive()) {
            chronicle.tell_of_player(seat);
        }
    }
}

}  // namespace tw::hypersonic
