#include "games/rts/bots/random_bot.hpp"

namespace tw::rts {

Coord RandomBot::square_near(const SeatView& view, Coord center, int reach) {
    const Coord offset{random_.between(-reach, reach), random_.between(-reach, reach)};
    return view.layout().bounds().nearest_to(center + view.own().tie_breaker.transform()(offset));
}

void RandomBot::think(const SeatView& view, Orders& orders) {
    constexpr int kReach = 12;
    if (!random_.chance(view.rules().turn_ticks * Random::kCertain / kTicksPerSecond)) {
        return;
    }
    std::vector<const Unit*> units;
    view.for_each_unit([&](const Unit& unit) { units.push_back(&unit); }, [](const EnemyUnit&) {});
    Order order{.type = static_cast<OrderType>(
                    random_.between(0, static_cast<int>(OrderType::CancelUpgrade))),
                .structure = random_.below(4) == 0 ? BuildingKind::Base : BuildingKind::Armory,
                .trainee = random_.below(2) == 0 ? UnitKind::Worker : UnitKind::Soldier};
    if (is_for_units(order.type)) {
        if (units.empty()) {
            return;
        }
        const Unit& unit = *random_.pick(units);
        order.units = {unit.id};
        order.at = square_near(view, unit.at, kReach);
        order.to = square_near(view, unit.at, kReach);
    }
    orders.push_back(std::move(order));
}

void RandomBot::archive(Archive& archive, const PlaneLayout& /*layout*/) {
    archive.random("random", random_);
}

}  // namespace tw::rts
