#include "arena/schedule.hpp"

#include <map>
#include <set>

#include "support/catch.hpp"

using namespace tw;

namespace {

// Plays until `most` matches or the end, with each bot finishing at rank_of(bot).
template <typename RankOf>
std::vector<Pairing> follow(Schedule& schedule, std::int64_t most, RankOf rank_of) {
    std::vector<Pairing> pairings;
    while (std::ssize(pairings) < std::min(most, schedule.paired_matches())) {
        ParsedResult result;
        for (const int bot : pairings.emplace_back(schedule.pairing(std::ssize(pairings))).bots) {
            result.players.push_back({.rank = rank_of(bot)});
        }
        schedule.record(result);
    }
    return pairings;
}

std::set<int> line_up_of(const Pairing& pairing) {
    return {pairing.bots.begin(), pairing.bots.end()};
}

std::vector<std::string> numbered_labels(int count) {
    std::vector<std::string> labels(count);
    std::ranges::generate(labels, [next = 0]() mutable { return std::to_string(next++); });
    return labels;
}

void check_round(ScheduleKind kind, int seats, int line_ups) {
    const auto schedule = make_schedule({.kind = kind, .seats = seats, .seed = 100}, 6);
    REQUIRE(schedule->matches_per_round() == std::int64_t{seats} * line_ups);
    std::map<std::set<int>, std::set<Seed>> seeds;
    std::set<std::tuple<Seed, int, int>> seatings;
    for (std::int64_t match = 0; match < schedule->matches_per_round(); ++match) {
        const Pairing pairing = schedule->pairing(match);
        seeds[line_up_of(pairing)].insert(pairing.seed);
        for (int seat = 0; seat < seats; ++seat) {
            CHECK(seatings.emplace(pairing.seed, pairing.bots[seat], seat).second);
        }
    }
    CHECK(std::ssize(seeds) == line_ups);
    for (const auto& [line_up, used] : seeds) {
        CHECK(std::ssize(line_up) == seats);
        CHECK(used.size() == 1);
        CHECK((kind == ScheduleKind::RoundRobin || line_up.contains(0)));
    }
    CHECK(schedule->pairing(schedule->matches_per_round()).round == 1);
}

}  // namespace

TEST_CASE("in one round every line-up plays one seed, with each bot once in each seat") {
    // Six bots give 15 pairs, 20 trios and 15 quartets; 5, 10 and 10 of them hold the first bot.
    check_round(ScheduleKind::RoundRobin, 2, 15);
    check_round(ScheduleKind::RoundRobin, 3, 20);
    check_round(ScheduleKind::RoundRobin, 4, 15);
    check_round(ScheduleKind::Gauntlet, 2, 5);
    check_round(ScheduleKind::Gauntlet, 3, 10);
    check_round(ScheduleKind::Gauntlet, 4, 10);
}

TEST_CASE("matches are rounded up to whole rotations") {
    CHECK(SchedulePlan{.seats = 3}.in_whole_seeds(10) == 12);
    CHECK(SchedulePlan{.seats = 3}.in_whole_seeds(12) == 12);
}

TEST_CASE("a Swiss of eight brings the two unbeaten together in its third stage, with no rematch") {
    const auto swiss = make_schedule({.kind = ScheduleKind::Swiss, .legs = 1}, 8);
    const std::vector<Pairing> pairings = follow(*swiss, 24, [](int bot) { return 8 - bot; });
    std::set<std::set<int>> met;
    for (const Pairing& pairing : pairings) {
        met.insert(line_up_of(pairing));
    }
    CHECK(met.size() == 12);
    CHECK(line_up_of(pairings[16]) == std::set{3, 7});
}

TEST_CASE("a Swiss shares its byes out evenly") {
    for (const int seats : {2, 3, 4}) {
        const auto swiss = make_schedule({.kind = ScheduleKind::Swiss, .seats = seats}, 7);
        std::map<int, int> matches;
        const std::int64_t seven_stages = 7 * swiss->paired_matches();
        for (const Pairing& pairing : follow(*swiss, seven_stages, [](int bot) { return bot; })) {
            for (const int bot : pairing.bots) {
                ++matches[bot];
            }
        }
        for (int bot = 0; bot < 7; ++bot) {
            CHECK(matches[bot] == seven_stages * seats / 7);
        }
    }
}

TEST_CASE("the best bot wins a knockout of any size, wherever it is seeded") {
    for (const int seats : {2, 3, 4}) {
        for (int bots = seats; bots <= 20; ++bots) {
            const int best = bots * 2 / 3;
            const auto cup =
                make_schedule({.kind = ScheduleKind::Knockout, .seats = seats, .legs = 1}, bots);
            const std::vector<Pairing> pairings =
                follow(*cup, 1000, [&](int bot) { return (bot + bots - best) % bots; });
            CHECK(cup->outcome_text(numbered_labels(bots))
                      .ends_with(fmt::format("\n{} wins the knockout.\n", best)));
            CHECK((seats > 2 || std::ssize(pairings) == std::int64_t{2} * (bots - 1)));
        }
    }
}

TEST_CASE("a knockout gives byes to the best seeds, and a level tie ten more legs") {
    const auto cup = make_schedule({.kind = ScheduleKind::Knockout, .legs = 2}, 3);
    const std::vector<Pairing> pairings = follow(*cup, 1000, [](int /*bot*/) { return 1; });
    CHECK(pairings.size() == 48);
    CHECK(cup->outcome_text(numbered_labels(3)) ==
          "Stage 1: 1 12, 2 12 (decided by seeding)\nStage 2: 0 12, 1 12 (decided by seeding)\n"
          "0 wins the knockout.\n");
}

TEST_CASE("shards get equal shares, and each of them every line-up") {
    std::array<int, 6> blocks{};
    std::set<std::pair<int, int>> line_ups;
    for (int block = 0; block < 600; ++block) {
        ++blocks.at(Shard::of_block(block, 6));
        line_ups.emplace(Shard::of_block(block, 6), block % 3);
    }
    CHECK(std::ranges::count(blocks, 100) == 6);
    CHECK(line_ups.size() == 18);
    for (const char* wrong : {"", "3", "3/3", "-1/3", "1/0", "1/2/3", "a/b"}) {
        CHECK_THROWS_WITH(Shard::parse(wrong), contains("I from 0"));
    }
}
