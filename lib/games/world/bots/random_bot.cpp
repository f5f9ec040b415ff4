#include "games/world/bots/controller.hpp"

namespace tw::world {
namespace {

constexpr int kDecisionTicks = 20;
constexpr std::array kButtonChoices = {
    Button::Interact, Button::Interact, Button::Interact, Button::Floor, Button::Select,
    Button::Drop,     Button::Choose,   Button::Buy,      Button::Sell,  Button::None};

class RandomBot final : public SeatController {
public:
    explicit RandomBot(Random random) : random_(random) {}

    PlayerInput decide(const WorldState& state, const PlayerState& player) override {
        if (state.tick % kDecisionTicks != 0) {
            return player.input;
        }
        PlayerInput input{random_.pick(kHeadings).value};
        input.use = random_.below(2) == 0;
        input.button = random_.pick(kButtonChoices);
        input.number = takes_a_number(input.button) ? random_.below(2) : 0;
        return input;
    }

    void archive(Archive& archive) override { archive.random("random", random_); }

private:
    Random random_;
};

}  // namespace

std::unique_ptr<SeatController> make_random_bot(Random random) {
    return std::make_unique<RandomBot>(random);
}

}  // namespace tw::world
