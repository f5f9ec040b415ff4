#include "arena/matchmaker.hpp"

#include <algorithm>
#include <limits>

#include "arena/ratings.hpp"

namespace tw {
namespace {

// The best bot's variance counts this much more than others', the second's half as much, and so on.
constexpr double kTopBonus = 4;

// A newcomer's counts more too, by the square of how far its games fall short of the mean. It
// starts as if it had this share of that mean.
constexpr double kHeadStart = 0.05;

// Each pair's worth is scaled at random by this many thousandths or more, so that a bot meets
// several neighbours and its rating does not rest on the style of one.
constexpr int kLeastJitter = 800;

using SquareMatrix = std::vector<std::vector<double>>;

// How much each bot's variance matters. That of a retired bot does not.
std::vector<double> importance_of(std::vector<int> playing, std::span<const double> elos,
                                  std::span<const HeadToHead> pairs) {
    std::vector<double> games(elos.size());
    for (const HeadToHead& pair : pairs) {
        games[pair.first] += pair.games();
        games[pair.second] += pair.games();
    }
    double mean_games = 1;
    for (const int bot : playing) {
        mean_games += games[bot] / static_cast<double>(playing.size());
    }
    std::ranges::stable_sort(playing, std::greater(), [&](int bot) { return elos[bot]; });
    std::vector<double> weights(elos.size());
    double place = 0;
    for (const int bot : playing) {
        const double shortfall = std::max(1.0, 1 / (games[bot] / mean_games + kHeadStart));
        weights[bot] = shortfall * shortfall * (1 + kTopBonus / ++place);
    }
    return weights;
}

// Chooses line-ups one after another, each in the knowledge that those before it will be played.
//
// Let C be the covariance of the ratings and W their weights. Games between two bots measure the
// lead d'r, where d is 1 for one bot and -1 for the other. As in a Kalman filter, they lower C by
// g Cd (Cd)' for a gain g, and so the weighted sum of the variances by g d'(CWC)d.
class Matchmaker {
public:
    Matchmaker(RatingModel model, std::span<const double> weights, std::span<const int> playing,
               Random& random)
        : playing_(playing),
          random_(random),
          covariances_(std::move(model.covariances)),
          products_(covariances_),
          precisions_(covariances_) {
        constexpr double kGamesInBlock = 2;
        for (std::size_t row = 0; row < weights.size(); ++row) {
            for (std::size_t column = 0; column <= row; ++column) {
                double product = 0;
                for (const int bot : playing) {
                    product += covariances_[row][bot] * weights[bot] * covariances_[column][bot];
                }
                products_[row][column] = products_[column][row] = product;
                const double win = expected_score(model.elos[row] - model.elos[column]);
                precisions_[row][column] = precisions_[column][row] =
                    kGamesInBlock * win * (1 - win) / (kEloPerLogOdds * kEloPerLogOdds);
            }
        }
    }

    // Starts with the best pair, and then adds the best partner for any who is seated.
    std::vector<int> next_line_up(int seats) {
        std::vector<int> line_up;
        while (std::ssize(line_up) < seats) {
            const auto [bot, opponent] = best_pair(line_up);
            if (line_up.empty()) {
                line_up.push_back(bot);
            }
            line_up.push_back(opponent);
            expect_games(bot, opponent);
        }
        return line_up;
    }

private:
    // d'Md
    static double of_lead(const SquareMatrix& matrix, int bot, int opponent) {
        return matrix[bot][bot] + matrix[opponent][opponent] - 2 * matrix[bot][opponent];
    }

    // Md
    static std::vector<double> times_lead(const SquareMatrix& matrix, int bot, int opponent) {
        std::vector<double> product(matrix.size());
        std::ranges::transform(matrix[bot], matrix[opponent], product.begin(), std::minus());
        return product;
    }

    double gain_of(int bot, int opponent) const {
        const double precision = precisions_[bot][opponent];
        return precision / (1 + precision * of_lead(covariances_, bot, opponent));
    }

    std::pair<int, int> best_pair(std::span<const int> seated) {
        std::pair<int, int> best;
        double most_worth = std::numeric_limits<double>::lowest();
        for (const int opponent : playing_) {
            if (std::ranges::count(seated, opponent) > 0) {
                continue;
            }
            for (const int bot : seated.empty() ? playing_ : seated) {
                if (seated.empty() && bot >= opponent) {
                    continue;
                }
                const double worth = gain_of(bot, opponent) * of_lead(products_, bot, opponent) *
                                     random_.between(kLeastJitter, Random::kCertain);
                if (worth > most_worth) {
                    most_worth = worth;
                    best = {bot, opponent};
                }
            }
        }
        return best;
    }

    void expect_games(int bot, int opponent) {
        const double gain = gain_of(bot, opponent);
        const double worth = gain * of_lead(products_, bot, opponent);
        const std::vector<double> shifts = times_lead(covariances_, bot, opponent);
        const std::vector<double> pulls = times_lead(products_, bot, opponent);
        for (std::size_t row = 0; row < shifts.size(); ++row) {
            for (std::size_t column = 0; column < shifts.size(); ++column) {
                const double both = shifts[row] * shifts[column];
                covariances_[row][column] -= gain * both;
                products_[row][column] -= gain * (pulls[row] * shifts[column] +
                                                  shifts[row] * pulls[column] - worth * both);
            }
        }
    }

    std::span<const int> playing_;
    Random& random_;
    SquareMatrix covariances_;
    SquareMatrix products_;    // CWC
    SquareMatrix precisions_;  // Of what a block tells about each pair's lead.
};

}  // namespace

std::vector<std::vector<int>> choose_line_ups(const MatchmakingRequest& request, Random& random) {
    RatingModel model = rating_model(request.bots, request.games);
    const std::vector<double> weights =
        importance_of({request.playing.begin(), request.playing.end()}, model.elos, request.games);
    Matchmaker matchmaker(std::move(model), weights, request.playing, random);
    std::vector<std::vector<int>> line_ups(request.line_ups);
    std::ranges::generate(line_ups, [&] { return matchmaker.next_line_up(request.seats); });
    return line_ups;
}

}  // namespace tw
