#include "games/rts/bots/random_bot.hpp"

namespace tw::rts {

Square RandomBot::square_near(const View& view, Square center, int reach) {
    const Square offset{random_.between(-reach, reach), random_.between(-reach, reach)};
    return view.extent().whole().nearest_to(center + view.own().bearing.turn()(offset));
}

void RandomBot::think(const View& view, Orders& orders) {
    constexpr int kReach = 12;
    if (!random_.chance(view.rules().turn_ticks * Random::kCertain / kTicksPerSecond)) {
        return;
    }
    std::vector<const Unit*> units;
    view.for_each_unit([&](const Unit& unit) { units.push_back(&unit); }, [](const Stranger&) {});
    Order order{
        .verb = static_cast<Verb>(random_.between(0, static_cast<int>(Verb::CancelUpgrade))),
        .structure = random_.below(4) == 0 ? BuildingKind::Base : BuildingKind::Armory,
        .trainee = random_.below(2) == 0 ? UnitKind::Worker : UnitKind::Soldier};
    if (is_for_units(order.verb)) {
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

void RandomBot::archive(Archive& archive, const Extent& /*extent*/) {
    archive.random("random", random_);
}

}  // namespace tw::rts
