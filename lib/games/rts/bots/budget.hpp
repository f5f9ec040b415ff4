// One turn's purchases of a bot. Once something cannot be paid for, it is saved for: nothing after
// it is bought with what it needs.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

class Budget {
public:
    Budget(const SeatView& view, TurnSummary& summary, Orders& orders)
        : view_(view), summary_(summary), orders_(orders), bank_(view.own().bank) {}

    // Keeps every building of the right kind training, until there are `wanted` such units.
    void train(UnitKind kind, int wanted);

    // Raises a wing if the workers are close to a cap that is too low.
    void upgrade(const Building& base, int workers_wanted);

    void build_armory();

    // Returns whether a worker was sent.
    bool build_base(const BuildSite& site);

    bool has_plenty_for(const Stock& cost) const;

private:
    bool buy(const Stock& cost);
    bool send_builder(const BuildSite& site, Coord from);

    const SeatView& view_;
    TurnSummary& summary_;
    Orders& orders_;
    Stock bank_;
};

}  // namespace tw::rts
