#include "games/world/bots/controller.hpp"

namespace tw::world {
namespace {

constexpr int kWhimTicks = 20;
constexpr std::array kWhims = {Deed::Interact, Deed::Interact, Deed::Interact, Deed::Floor,
                               Deed::Select,   Deed::Drop,     Deed::Choose,   Deed::Buy,
                               Deed::Sell,     Deed::None};

class RandomPlayer final : public Controller {
public:
    explicit RandomPlayer(Random random) : random_(random) {}

    Intent think(const Play& play, const Hero& hero) override {
        if (play.tick % kWhimTicks != 0) {
            return hero.intent;
        }
        Intent intent{random_.pick(kHeadings).value};
        intent.use = random_.below(2) == 0;
        intent.deed = random_.pick(kWhims);
        intent.number = takes_a_number(intent.deed) ? random_.below(2) : 0;
        return intent;
    }

    void archive(Archive& archive) override { archive.random("random", random_); }

private:
    Random random_;
};

}  // namespace

std::unique_ptr<Controller> random_player(Random random) {
    return std::make_unique<RandomPlayer>(random);
}

}  // namespace tw::world
