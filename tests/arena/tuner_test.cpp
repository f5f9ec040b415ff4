#include "arena/tuner.hpp"

#include "arena/synthetic.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// A bot whose strength falls with the square of each parameter's distance from its best value.
// Every other parameter is whole, and some matter nine times as much as others.
class Landscape {
public:
    Landscape(Seed seed, double starting_loss) {
        Random random(seed);
        for (int index = 0; index < 8; ++index) {
            const double high = index % 2 == 0 ? 1 : 40;
            Parameter parameter{fmt::format("p{}", index), 0, high, 0, index % 2 == 1};
            parameter.start = parameter.value_at(uniform(random));
            best_.push_back(parameter.value_at(0.05 + 0.9 * uniform(random)));
            weights_.push_back(std::pow(9, uniform(random)) / (high * high));
            parameters.push_back(parameter);
        }
        const double unscaled = elo(starting_placeholders(parameters));
        for (double& weight : weights_) {
            weight *= starting_loss / -unscaled;
        }
    }

    // The best bot has 0.
    double elo(const Placeholders& values) const {
        double loss = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            loss += weights_[index] * std::pow(std::stod(values[index].second) - best_[index], 2);
        }
        return -loss;
    }

    std::vector<Parameter> parameters;

private:
    std::vector<double> best_;
    std::vector<double> weights_;
};

// The last tenth of the matches are the test.
TuningOutcome tune_on(const Landscape& landscape, Seed seed, std::int64_t matches,
                      std::optional<double> opponent = std::nullopt) {
    Tournament run{.plan = {.seed = seed * 1'000'000, .blocks_per_seed = opponent ? 2 : 1},
                   .bots = {{"start"}, {"tuned"}, {"plus"}, {"minus"}},
                   .tuning = Tuning{landscape.parameters, {{matches / 10 * 9, matches - 1}}}};
    if (opponent) {
        run.bots.push_back({"opponent"});
    }
    const double start = landscape.elo(starting_placeholders(landscape.parameters));
    Tuner tuner(run);
    for (std::int64_t match = 0; match < matches; ++match) {
        const Pairing pairing = tuner.pairing(match);
        tuner.record(simulate(run, pairing, [&](int bot) {
            return pairing.values.contains(bot) ? landscape.elo(pairing.values.at(bot))
                   : bot == Tuner::Start        ? start
                                                : opponent.value_or(0);
        }));
    }
    return tuner.outcome();
}

double elo_of_tuned(const Landscape& landscape, const TuningOutcome& outcome) {
    return landscape.elo(placeholders_of(outcome.parameters, outcome.values));
}

int runs_within_ten_elo(int runs) {
    int near = 0;
    for (Seed seed = 1; seed <= runs; ++seed) {
        const Landscape landscape(seed, 150);
        const TuningOutcome outcome = tune_on(landscape, seed, 10'000);
        CHECK(outcome.is_improved());
        near += elo_of_tuned(landscape, outcome) > -10 ? 1 : 0;
    }
    return near;
}

}  // namespace

TEST_CASE("From 150 Elo away the tuner comes within 10 on nine seeds of ten", "[tuner]") {
    CHECK(runs_within_ten_elo(10) >= 9);
}

TEST_CASE("The same on 200 seeds", "[.study]") {
    const int near = runs_within_ten_elo(200);
    WARN(near << " of 200 runs came within 10 Elo");
    CHECK(near >= 180);
}

TEST_CASE("Against an opponent the tuner gains too, and its test measures the gain", "[tuner]") {
    const Landscape landscape(1, 150);
    const TuningOutcome outcome = tune_on(landscape, 1, 10'000, -50);
    const double tuned = elo_of_tuned(landscape, outcome);
    CHECK(tuned > -30);
    const Estimate gain = outcome.gain.value_or(Estimate());
    CHECK(gain.low < tuned + 150);
    CHECK(gain.high > tuned + 150);
    CHECK(outcome.test_matches == 1000);
}

TEST_CASE("Where the parameters do nothing, the tuner seldom claims progress", "[tuner]") {
    int claims = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        claims += tune_on(Landscape(seed, 0), seed, 600).is_improved() ? 1 : 0;
    }
    // One in forty is expected.
    CHECK(claims <= 4);
}
