#include "arena/league.hpp"

#include <numeric>

#include "arena/ratings.hpp"
#include "arena/synthetic.hpp"
#include "core/limits.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Twenty bots that span 1,500 Elo, and the results of a run between them.
class Field {
public:
    explicit Field(Seed seed) {
        run.plan = {.kind = ScheduleKind::League, .seed = seed * 1'000'000};
        for (int bot = 0; bot < 20; ++bot) {
            add(1500.0 * (bot * 7 % 20) / 19);
        }
    }

    void add(double elo) {
        run.bots.push_back({std::to_string(elos.size())});
        elos.push_back(elo);
    }

    // Resumes the run as it is now, and plays up to so many matches or until `is_done`.
    void play(std::int64_t matches, const std::function<bool()>& is_done = nullptr) {
        const std::unique_ptr<Schedule> schedule = run.schedule();
        std::ranges::for_each(results, [&](const ParsedResult& old) { schedule->record(old); });
        for (std::int64_t played = 1; played <= matches; ++played) {
            results.push_back(simulate(run, schedule->pairing(std::ssize(results)),
                                       [this](int bot) { return elos[bot]; }));
            schedule->record(results.back());
            tally.add(results.back());
            if (is_done && played % 20 == 0 && is_done()) {
                return;
            }
        }
    }

    // By the bots' numbers in the run.
    std::vector<Rating> ratings() const {
        const std::vector<Rating> fitted =
            fit_ratings(static_cast<int>(tally.bots().size()), tally.samples(), kUsualPriorDraws);
        std::vector<Rating> all;
        for (const Contestant& bot : run.bots) {
            const std::optional<int> number = tally.find_bot(bot.label);
            all.push_back(number ? fitted[*number] : Rating{0, 1e9});
        }
        return all;
    }

    double true_rating(std::size_t bot) const {
        return elos[bot] - std::reduce(elos.begin(), elos.end()) / static_cast<double>(elos.size());
    }

    std::int64_t matches_of(int bot) const {
        return tally.bots()[tally.find_bot(std::to_string(bot)).value_or(0)].totals.matches;
    }

    Tournament run;
    std::vector<double> elos;
    std::vector<ParsedResult> results;
    Tally tally;
};

// Counts all matches, the newcomer's or not, until its interval is 30 Elo to each side.
std::int64_t matches_to_place(Field field, double elo, ScheduleKind kind) {
    const std::int64_t before = std::ssize(field.results);
    field.add(elo);
    field.run.bots.back().is_added = true;
    field.run.bots.back().catch_up = {before, kMaxSafeInteger};
    field.run.plan.kind = kind;
    field.play(20'000, [&] { return field.ratings().back().error <= 30; });
    return std::ssize(field.results) - before;
}

// The league's matches as a share of the gauntlet's, for newcomers all over each field.
double cost_of_placing(int fields, int newcomers, std::int64_t history) {
    std::int64_t league = 0;
    std::int64_t gauntlet = 0;
    for (Seed seed = 1; seed <= fields; ++seed) {
        Field field(seed);
        field.play(history);
        for (int newcomer = 0; newcomer < newcomers; ++newcomer) {
            const double elo = 1500 * (newcomer + 0.5) / newcomers;
            league += matches_to_place(field, elo, ScheduleKind::League);
            gauntlet += matches_to_place(field, elo, ScheduleKind::Gauntlet);
        }
    }
    return static_cast<double>(league) / static_cast<double>(gauntlet);
}

struct Coverage {
    double of_all = 0;
    double of_newcomers = 0;
};

Coverage coverage_in(int leagues, std::int64_t history) {
    Coverage covered;
    for (Seed seed = 1; seed <= leagues; ++seed) {
        Field field(seed);
        field.play(history);
        field.add(1500 * (static_cast<double>(seed) - 0.5) / leagues);
        field.play(history / 10);
        const std::vector<Rating> ratings = field.ratings();
        for (std::size_t bot = 0; bot < ratings.size(); ++bot) {
            if (std::abs(ratings[bot].elo - field.true_rating(bot)) <= ratings[bot].error) {
                covered.of_all += 1.0 / 21 / leagues;
                covered.of_newcomers += bot == 20 ? 1.0 / leagues : 0;
            }
        }
    }
    return covered;
}

}  // namespace

TEST_CASE("A league places a newcomer in at most 60% of a gauntlet's matches", "[league]") {
    CHECK(cost_of_placing(1, 3, 20'000) <= 0.6);
}

TEST_CASE("A league's intervals cover the truth although its schedule adapts", "[league]") {
    CHECK(coverage_in(30, 3000).of_all == Approx(0.95).margin(0.02));
}

TEST_CASE("The same on more leagues", "[.study]") {
    for (const std::int64_t history : {10'000, 20'000, 40'000}) {
        WARN("after " << history << " matches, placing costs " << cost_of_placing(4, 10, history));
    }
    for (const std::int64_t history : {2000, 10'000}) {
        const Coverage covered = coverage_in(200, history);
        WARN("after " << history << " matches, the intervals cover " << covered.of_all
                      << ", and those of newcomers " << covered.of_newcomers);
    }
}

TEST_CASE("A league favours its top, and gives a retired bot no match", "[league]") {
    Field field(1);
    field.play(4000);
    // Bot 17 is the strongest and bot 0 the weakest.
    CHECK(field.matches_of(17) > field.matches_of(0) * 5 / 4);
    const std::int64_t before = field.matches_of(17);
    field.run.bots[17].is_retired = true;
    field.play(400);
    CHECK(field.matches_of(17) == before);
}
