#include "arena/ratings.hpp"

#include <cmath>

#include "arena/standings.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Each game as a sample of its own.
Samples single_games(const std::vector<HeadToHead>& pairs) {
    Samples samples;
    for (const auto& [first, second, wins, draws, losses] : pairs) {
        samples[{{first, second, 1, 0, 0}}] = wins;
        samples[{{first, second, 0, 1, 0}}] = draws;
        samples[{{first, second, 0, 0, 1}}] = losses;
    }
    return samples;
}

// Counts of L, D and W; or of LL, LD, WL or DD, WD and WW.
Samples counted(const std::vector<int>& counts) {
    if (counts.size() == 3) {
        return single_games({{0, 1, counts[2], counts[1], counts[0]}});
    }
    return {{{{0, 1, 0, 0, 2}}, counts[0]},
            {{{0, 1, 0, 1, 1}}, counts[1]},
            {{{0, 1, 1, 0, 1}}, counts[2]},
            {{{0, 1, 1, 1, 0}}, counts[3]},
            {{{0, 1, 2, 0, 0}}, counts[4]}};
}

EloLead only_lead(const Samples& samples) {
    return pair_leads(samples, samples).front();
}

// Elo and its error, normalised Elo and its error, and LOS in per cent.
void check_lead(const std::vector<int>& counts, const std::array<double, 5>& expected) {
    const EloLead lead = only_lead(counted(counts));
    CHECK(lead.elo == Approx(expected[0]).margin(0.01));
    CHECK(lead.error == Approx(expected[1]).margin(0.01));
    CHECK(lead.normalized_elo == Approx(expected[2]).margin(0.01));
    CHECK(lead.normalized_error == Approx(expected[3]).margin(0.01));
    CHECK(100 * lead.los == Approx(expected[4]).margin(0.01));
    CHECK_FALSE(lead.smoothed);
}

double llr_of(const Sprt& test, const std::vector<int>& counts) {
    return test.log_likelihood_ratio(pair_scores_of(counted(counts))[{0, 1}]);
}

void check_fit(const std::vector<HeadToHead>& pairs, double prior,
               const std::vector<double>& elos) {
    const auto ratings = fit_ratings(static_cast<int>(elos.size()), single_games(pairs), prior);
    for (std::size_t bot = 0; bot < elos.size(); ++bot) {
        CHECK(ratings[bot].elo == Approx(elos[bot]).margin(0.1));
    }
}

// Two games on one seed. Half the time the second repeats the first, as shared luck would have it.
HeadToHead synthetic_block(int first, int second, double score, double draw_rate, Random& random) {
    HeadToHead pair{first, second};
    double luck = 0;
    for (int game = 0; game < 2; ++game) {
        luck = game == 1 && random.chance(500) ? luck : random.below(1'000'000) / 1e6;
        if (luck < draw_rate) {
            ++pair.draws;
        } else {
            ++(luck < score + draw_rate / 2 ? pair.wins : pair.losses);
        }
    }
    return pair;
}

ParsedResult ranked(const std::vector<std::pair<std::string, int>>& players,
                    std::optional<std::int64_t> block = std::nullopt) {
    ParsedResult result{.block = block};
    for (const auto& [bot, rank] : players) {
        result.players.push_back({bot, rank});
    }
    return result;
}

}  // namespace

TEST_CASE("a pair's Elo, normalised Elo, errors and LOS are those of fastchess") {
    check_lead({89, 123, 76}, {-15.694, 30.458, -20.756, 40.126, 15.53});
    check_lead({96, 111, 136}, {40.702, 30.427, 49.768, 36.768, 99.60});
    check_lead({40, 0, 60}, {70.437, 70.571, 70.920, 68.096, 97.94});
    check_lead({3, 2, 15}, {240.824, 228.807, 283.680, 152.268, 99.99});
    check_lead({5000, 0, 5000}, {0, 6.810, 0, 6.810, 50});
    check_lead({34, 54, 63, 64, 75}, {55.580, 27.653, 57.936, 28.275, 100});
    check_lead({7895, 8757, 5685, 568, 9999}, {-21.044, 2.945, -19.013, 2.655, 0});
    check_lead({5, 20, 50, 30, 10}, {30.288, 30.873, 44.394, 44.901, 97.37});
    check_lead({10, 0, 170, 0, 20}, {17.386, 18.557, 31.984, 34.048, 96.72});
}

TEST_CASE("log likelihood ratios are those of Fishtest") {
    constexpr SprtModel kLogistic = SprtModel::Logistic;
    const std::vector<std::tuple<Sprt, std::vector<int>, double>> references = {
        {{0, 2}, {36027, 68692, 36433}, 0.9233},
        {{0, 10}, {0, 0, 4250}, 120.5483},
        {{0.5, 2.5, kLogistic}, {21184, 40708, 21404}, -1.5719},
        {{0, 2}, {365, 16618, 36229, 16974, 390}, 2.2504},
        {{-1.75, 0.25}, {127, 4883, 10712, 5150, 104}, 3.0102},
        {{0.5, 2.5, kLogistic}, {223, 9863, 21279, 10037, 246}, -3.0741},
        {{0, 20, kLogistic}, {400, 0, 480}, 3.1480},
        {{0, 10, kLogistic}, {1351, 2942, 1477}, 2.5242},
        {{0, 50, kLogistic}, {3, 2, 15}, 1.6986},
        {{0, 20, kLogistic}, {5, 20, 50, 30, 10}, 1.6253},
        {{0, 20}, {5, 20, 50, 30, 10}, 1.2854},
        {{0, 10, kLogistic}, {0, 0, 100, 0, 0}, -2.9112},
        {{0, 10}, {0, 0, 100, 0, 0}, -0.1603}};
    for (const auto& [test, counts, llr] : references) {
        CHECK(llr_of(test, counts) == Approx(llr).margin(0.001));
    }
    const Sprt uneven{0, 10, kLogistic, 0.05, 0.10};
    CHECK(uneven.lower_bound() == Approx(-2.251292));
    CHECK(uneven.upper_bound() == Approx(2.890372));
}

TEST_CASE("the widest bounds and the most one-sided counts give a ratio with the right sign") {
    for (const Sprt& test : {Sprt{-200, 200}, Sprt{-1000, 1000, SprtModel::Logistic}}) {
        for (const int many : {1, 1000, 100'000'000}) {
            const double winning = llr_of(test, {0, 0, 0, 0, many});
            CHECK((winning > 0 && std::isfinite(winning)));
            CHECK(llr_of(test, {many, 0, 0, 0, 0}) == Approx(-winning).epsilon(0.001));
            CHECK(llr_of(test, {0, 0, many, 0, 0}) == Approx(0).margin(1e-5 * many));
        }
    }
}

TEST_CASE("ratings are those of Ordo") {
    const std::vector<HeadToHead> three = {{0, 1, 12, 4, 4}, {0, 2, 15, 2, 3}, {1, 2, 10, 5, 5}};
    check_fit({{0, 1, 60, 20, 20}}, 0, {73.59, -73.59});
    check_fit(three, 0, {129.18, -19.54, -109.64});
    check_fit({{0, 1, 30, 10, 20}, {1, 2, 5, 0, 15}, {2, 3, 40, 40, 20}, {0, 3, 7, 1, 2}}, 0,
              {23.50, -56.69, 58.39, -25.20});
    check_fit({{0, 1, 8, 0, 2}, {1, 2, 8, 0, 2}, {0, 2, 2, 0, 8}}, 0, {0, 0, 0});
    check_fit(three, 2, {121.64, -18.37, -103.27});
    check_fit({{0, 1, 10, 0, 0}}, 2, {208.28, -208.28});
    check_fit({{0, 1, 10, 0, 0}, {0, 2, 10, 0, 0}, {1, 2, 6, 2, 2}}, 2, {358.87, -119.01, -239.86});
}

TEST_CASE("one-sided and tiny samples give finite figures with some width") {
    for (const HeadToHead& pair :
         {HeadToHead{0, 1, 1, 0, 0}, {0, 1, 0, 50, 0}, {0, 1, 0, 0, 1'000'000}, {0, 1, 2, 0, 1}}) {
        const EloLead lead = only_lead(single_games({pair}));
        const Rating rating = fit_ratings(2, single_games({pair}), 2).front();
        CHECK(lead.smoothed);
        CHECK(std::isfinite(lead.elo + lead.error + lead.los + lead.normalized_elo + rating.elo +
                            rating.error));
        CHECK((lead.error > 0 && rating.error > 0));
    }
    CHECK_THROWS_WITH(fit_ratings(2, single_games({{0, 1, 10, 0, 0}}), 0), contains("--prior"));
}

TEST_CASE("a few blocks that happen to be alike give a rough and modest LOS") {
    const EloLead close = only_lead(counted({0, 0, 1, 1, 0}));
    CHECK(close.smoothed);
    CHECK(close.los == Approx(0.631).margin(0.001));
    CHECK(only_lead(counted({0, 0, 0, 0, 2})).los == Approx(0.841).margin(0.001));
}

// Whole numbers of wins cannot give exactly 2.5%.
TEST_CASE("with a few games, equal bots seldom reach an LOS of 97.5%") {
    for (int games = 1; games < 20; ++games) {
        double misled = 0;
        double chance = std::ldexp(1, -games);
        for (int wins = 0; wins <= games; ++wins) {
            misled += only_lead(counted({games - wins, 0, wins})).los >= 0.975 ? chance : 0;
            chance *= (games - wins) / (wins + 1.0);
        }
        CHECK(misled < 0.035);
    }
}

TEST_CASE("groups that never met are rated apart") {
    const auto ratings = fit_ratings(4, single_games({{0, 2, 60, 20, 20}, {1, 3, 5, 0, 5}}), 0);
    CHECK(std::array{ratings[0].group, ratings[1].group, ratings[2].group, ratings[3].group} ==
          std::array{1, 2, 1, 2});
    CHECK(ratings[0].elo == Approx(73.59).margin(0.1));
    CHECK(ratings[1].elo == Approx(0).margin(0.1));
}

TEST_CASE("a block counts in a pair's figures only once it is finished") {
    Tally tally;
    for (int block = 0; block < 20; ++block) {
        tally.add(ranked({{"a", 1}, {"b", 2}}, block));
        tally.add(ranked({{"b", block % 4 == 0 ? 2 : 1}, {"a", block % 4 == 0 ? 1 : 2}}, block));
    }
    const Sprt test{0, 10};
    const double llr = sprt_state(test, tally, "a", "b").llr;
    tally.add(ranked({{"a", 1}, {"b", 2}}, 20));
    const EloLead lead = standings_of(tally).leads.front();
    CHECK(lead.totals.wins == 26);
    CHECK(lead.elo == Approx(400 * std::log10(25.0 / 15)));
    CHECK(sprt_state(test, tally, "a", "b").llr == llr);
    CHECK(llr == Approx(llr_of(test, {0, 0, 15, 0, 5})));
    CHECK(sprt_state(test, tally, "b", "a").llr == Approx(llr_of(test, {5, 0, 15, 0, 0})));
    CHECK(sprt_state(test, tally, "a", "absent").llr == 0);
}

TEST_CASE("a match of four is a game between each two, with equal ranks drawn") {
    Tally tally;
    tally.add(ranked({{"a", 1}, {"b", 2}, {"c", 2}, {"d", 4}}));
    const Standings standings = standings_of(tally);
    CHECK(standings.leads.size() == 6);
    CHECK(standings.rows[0].points == 3);
    CHECK(standings.rows[1].points == 1.5);
    CHECK(standings.rows[1].rating.elo == Approx(standings.rows[2].rating.elo).margin(1e-6));
    CHECK(standings.rows[0].rating.elo == Approx(-standings.rows[3].rating.elo));
}

TEST_CASE("95% intervals cover the truth 95% of the time, with few draws and with many") {
    constexpr std::array<double, 3> kTruth = {60, 0, -60};
    constexpr int kTournaments = 2000;
    Random random(1);
    for (const double draw_rate : {0.02, 0.6}) {
        int ratings_covered = 0;
        int leads_covered = 0;
        for (int tournament = 0; tournament < kTournaments; ++tournament) {
            Samples samples;
            for (int block = 0; block < 180; ++block) {
                const int first = block % 3 / 2;
                const int second = block % 3 == 0 ? 1 : 2;
                const double score = 1 / (1 + std::pow(10, (kTruth[second] - kTruth[first]) / 400));
                ++samples[{synthetic_block(first, second, score, draw_rate, random)}];
            }
            const Rating rating = fit_ratings(3, samples, kUsualPriorDraws)[tournament % 3];
            ratings_covered += int{std::abs(rating.elo - kTruth[tournament % 3]) <= rating.error};
            const EloLead lead = pair_leads(samples, samples)[tournament % 3];
            const double true_lead = kTruth[lead.totals.first] - kTruth[lead.totals.second];
            leads_covered += int{std::abs(lead.elo - true_lead) <= lead.error};
        }
        CHECK(ratings_covered == Approx(0.95 * kTournaments).margin(0.02 * kTournaments));
        CHECK(leads_covered == Approx(0.95 * kTournaments).margin(0.02 * kTournaments));
    }
}
