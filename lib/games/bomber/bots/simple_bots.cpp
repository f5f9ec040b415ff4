#include "games/bomber/bots/simple_bots.hpp"

namespace tw::bomber {
namespace {

class RandomBot final : public Controller {
public:
    explicit RandomBot(Random random) : random_(random) {}

    std::unique_ptr<Controller> clone(const Round& /*round*/) const override {
        return std::make_unique<RandomBot>(*this);
    }

    Decision decide(const View& /*view*/) override {
        const auto way = static_cast<Direction>(random_.below(kDirections.size() + 1));
        return {{way, random_.chance(kBombChance), random_.chance(kBombChance)},
                random_.between(kShortestHold, kLongestHold)};
    }

    void archive(Archive& archive, const BitGrid& /*grid*/) override {
        archive.random("random", random_);
    }

private:
    static constexpr int kShortestHold = 6;
    static constexpr int kLongestHold = 30;
    static constexpr int kBombChance = 100;  // In thousandths.

    Random random_;
};

class ScriptBot final : public Controller {
public:
    explicit ScriptBot(std::vector<Decision> decisions) : decisions_(std::move(decisions)) {}

    std::unique_ptr<Controller> clone(const Round& /*round*/) const override {
        return std::make_unique<ScriptBot>(*this);
    }

    Decision decide(const View& /*view*/) override {
        return next_ < std::ssize(decisions_) ? decisions_[next_++] : Decision{{}, kOneDay};
    }

    void archive(Archive& archive, const BitGrid& /*grid*/) override {
        archive.number("next", next_, {0, std::ssize(decisions_)});
    }

private:
    std::vector<Decision> decisions_;
    int next_ = 0;
};

Decision read_decision(const Statement& statement) {
    const std::string& verb = statement.verb;
    if (verb == "bomb" || verb == "action") {
        Syntax{"[DIRECTION]", 0, 1, ""}.check(statement);
        const Direction way = statement.words.empty()
                                  ? Direction::None
                                  : require_named(kMoves, statement.words[0], "direction").value;
        return {{way, verb == "bomb", verb == "action"}};
    }
    const Named<Direction>* way = find_named(kMoves, verb == "wait" ? "none" : verb);
    if (way == nullptr) {
        const std::vector<std::string> verbs = {"up",   "right", "down",  "left",
                                                "wait", "bomb",  "action"};
        throw Error(unknown_name("command", verb, verbs));
    }
    Syntax{"TICKS", 1, 1, ""}.check(statement);
    return {{way->value}, static_cast<Tick>(checked_integer(statement.words[0], 1, kOneDay))};
}

}  // namespace

std::unique_ptr<Controller> make_random_bot(Random random) {
    return std::make_unique<RandomBot>(random);
}

std::unique_ptr<Controller> make_script_bot(std::vector<Decision> decisions) {
    return std::make_unique<ScriptBot>(std::move(decisions));
}

std::vector<Decision> read_decisions(std::span<const Statement> script) {
    return map_to_vector(script, [](const Statement& statement) {
        return at_place(statement.place, [&] { return read_decision(statement); });
    });
}

}  // namespace tw::bomber
