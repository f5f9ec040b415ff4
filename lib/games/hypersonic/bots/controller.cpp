#include "games/hypersonic/bots/controller.hpp"

#include <cassert>

namespace tw::hypersonic {
namespace {

class RandomBot final : public Controller {
public:
    RandomBot(int seat, Seed seed) : Controller(seat, seed) {}

    Order decide(BotView& view) override {
        constexpr int kBombChance = 100;
        const State& state = view.state();
        Random random = random_for(state);
        const Spot step = random_step(state.players[seat()].spot, state.steps_of(seat()), random);
        return {step, random.chance(kBombChance)};
    }
};

}  // namespace

std::unique_ptr<Controller> make_controller(const Bot& bot, int seat, Seed seed) {
    if (bot.name == "normal") {
        return make_normal_bot(bot.settings.view(), seat, seed);
    }
    if (bot.name == "search") {
        return make_search_bot(bot.settings.view(), seat, seed);
    }
    return bot.name == "random" ? std::make_unique<RandomBot>(seat, seed) : nullptr;
}

Spot random_step(Spot from, SpotSet steps, Random& random) {
    std::array<Spot, kDirections.size() + 1> choices{};
    int count = 0;
    for (const Direction way : kDirections) {
        choices[count] = kGrid.next(from, way);
        count += steps.contains(choices[count]) ? 1 : 0;
    }
    choices[count] = from;
    count += steps.contains(from) ? 1 : 0;
    assert(count > 0);
    return choices[random.below(count)];
}

}  // namespace tw::hypersonic
