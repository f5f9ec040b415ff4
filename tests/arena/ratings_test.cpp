#include "arena/ratings.hpp"

#include <cmath>

#include "arena/elo.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Each game as a sample of its own.
Samples single_games(const std::vector<Meeting>& meetings) {
    Samples samples;
    for (const auto& [first, second, wins, draws, losses] : meetings) {
        samples[{{first, second, 1, 0, 0}}] = wins;
        samples[{{first, second, 0, 1, 0}}] = draws;
        samples[{{first, second, 0, 0, 1}}] = losses;
    }
    return samples;
}

// Counts of LL, LD, WL or DD, WD and WW.
Samples paired_games(const std::array<int, 5>& counts) {
    return {{{{0, 1, 0, 0, 2}}, counts[0]},
            {{{0, 1, 0, 1, 1}}, counts[1]},
            {{{0, 1, 1, 0, 1}}, counts[2]},
            {{{0, 1, 1, 1, 0}}, counts[3]},
            {{{0, 1, 2, 0, 0}}, counts[4]}};
}

void check_lead(const Samples& samples, double elo, double error, double los_percent) {
    const Lead lead = pair_leads(samples).front();
    CHECK(lead.elo == Approx(elo).margin(0.01));
    CHECK(lead.error == Approx(error).margin(0.01));
    CHECK(100 * lead.los == Approx(los_percent).margin(0.01));
    CHECK_FALSE(lead.smoothed);
}

void check_fit(const std::vector<Meeting>& meetings, double prior,
               const std::vector<double>& elos) {
    const auto ratings = fit_ratings(static_cast<int>(elos.size()), single_games(meetings), prior);
    for (std::size_t bot = 0; bot < elos.size(); ++bot) {
        CHECK(ratings[bot].elo == Approx(elos[bot]).margin(0.1));
    }
}

// Two games on one seed. Half the time the second repeats the first, as shared luck would have it.
Meeting synthetic_block(int first, int second, double score, double draw_rate, Random& random) {
    Meeting meeting{first, second};
    double luck = 0;
    for (int game = 0; game < 2; ++game) {
        luck = game == 1 && random.chance(500) ? luck : random.below(1'000'000) / 1e6;
        if (luck < draw_rate) {
            ++meeting.draws;
        } else {
            ++(luck < score + draw_rate / 2 ? meeting.wins : meeting.losses);
        }
    }
    return meeting;
}

}  // namespace

TEST_CASE("a pair's Elo, error and LOS are those of fastchess") {
    check_lead(single_games({{0, 1, 76, 123, 89}}), -15.694, 30.458, 15.53);
    check_lead(single_games({{0, 1, 136, 111, 96}}), 40.702, 30.427, 99.60);
    check_lead(single_games({{0, 1, 60, 0, 40}}), 70.437, 70.571, 97.94);
    check_lead(single_games({{0, 1, 15, 2, 3}}), 240.824, 228.807, 99.99);
    check_lead(single_games({{0, 1, 5000, 0, 5000}}), 0, 6.810, 50);
    check_lead(paired_games({34, 54, 63, 64, 75}), 55.580, 27.653, 100);
    check_lead(paired_games({7895, 8757, 5685, 568, 9999}), -21.044, 2.945, 0);
    check_lead(paired_games({5, 20, 50, 30, 10}), 30.288, 30.873, 97.37);
    check_lead(paired_games({10, 0, 170, 0, 20}), 17.386, 18.557, 96.72);
}

TEST_CASE("ratings are those of Ordo") {
    const std::vector<Meeting> three = {{0, 1, 12, 4, 4}, {0, 2, 15, 2, 3}, {1, 2, 10, 5, 5}};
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
    for (const Meeting& meeting :
         {Meeting{0, 1, 1, 0, 0}, {0, 1, 0, 50, 0}, {0, 1, 0, 0, 1'000'000}, {0, 1, 2, 0, 1}}) {
        const Lead lead = pair_leads(single_games({meeting})).front();
        const Rating rating = fit_ratings(2, single_games({meeting}), 2).front();
        CHECK(lead.smoothed);
        CHECK(std::isfinite(lead.elo + lead.error + lead.los + rating.elo + rating.error));
        CHECK((lead.error > 0 && rating.error > 0));
    }
    CHECK_THROWS_WITH(fit_ratings(2, single_games({{0, 1, 10, 0, 0}}), 0), contains("--prior"));
}

TEST_CASE("groups that never met are rated apart") {
    const auto ratings = fit_ratings(4, single_games({{0, 2, 60, 20, 20}, {1, 3, 5, 0, 5}}), 0);
    CHECK(std::array{ratings[0].group, ratings[1].group, ratings[2].group, ratings[3].group} ==
          std::array{1, 2, 1, 2});
    CHECK(ratings[0].elo == Approx(73.59).margin(0.1));
    CHECK(ratings[1].elo == Approx(0).margin(0.1));
}

TEST_CASE("95% intervals cover the truth 95% of the time, with few draws and with many") {
    constexpr std::array<double, 3> kTruth = {60, 0, -60};
    constexpr int kTournaments = 1000;
    Random random(1);
    for (const double draw_rate : {0.02, 0.6}) {
        int covered = 0;
        for (int tournament = 0; tournament < kTournaments; ++tournament) {
            Samples samples;
            for (int block = 0; block < 150; ++block) {
                const int first = block % 3 / 2;
                const int second = block % 3 == 0 ? 1 : 2;
                const double score = 1 / (1 + std::pow(10, (kTruth[second] - kTruth[first]) / 400));
                ++samples[{synthetic_block(first, second, score, draw_rate, random)}];
            }
            const Rating rating = fit_ratings(3, samples, kUsualPriorDraws)[tournament % 3];
            covered += std::abs(rating.elo - kTruth[tournament % 3]) <= rating.error ? 1 : 0;
        }
        CHECK(covered == Approx(0.95 * kTournaments).margin(0.02 * kTournaments));
    }
}
