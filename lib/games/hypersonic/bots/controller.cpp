#include "games/hypersonic/bots/controller.hpp"

#include "games/hypersonic/bots/normal_bot.hpp"
#include "games/hypersonic/bots/search_bot.hpp"

namespace tw::hypersonic {
namespace {

class RandomBot final : public Controller {
public:
    RandomBot(int seat, Seed seed) : Controller(seat, seed) {}

    Order decide(Outlook& outlook) override {
        constexpr int kBombChance = 100;
        const State& state = outlook.state();
        const Spot here = state.players[seat()].spot;
        Random random = random_for(state);
        const Spot step = any_step(here, state.field.ground.steps_from(Tiles::of(here)), random);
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

Spot any_step(Spot from, const Tiles& steps, Random& random) {
    std::array<Spot, kDirections.size() + 1> choices{};
    int count = 0;
    for (const Direction way : kDirections) {
        choices[count] = kGrid.next(from, way);
        count += steps.contains(choices[count]) ? 1 : 0;
    }
    choices[count] = from;
    count += steps.contains(from) ? 1 : 0;
    return choices[random.below(count)];
}

}  // namespace tw::hypersonic
