#include "arena/league.hpp"

#include <algorithm>
#include <cassert>

#include "arena/matchmaker.hpp"

namespace tw {
namespace {

constexpr int kFewestBlocksInStage = 8;
constexpr std::uint64_t kLeagueStream = 1'000'002;

// A stage is paired from the results of all earlier stages but the last. So no job waits for a
// stage to end, and yet the pairings do not depend on the number of jobs. A stage is paired only
// when it is asked for, which lets a long league resume at once.
class League final : public Schedule {
public:
    explicit League(const Tournament& tournament)
        : plan_(tournament.plan),
          playing_(tournament.playing()),
          bots_(static_cast<int>(tournament.bots.size())),
          stage_blocks_(std::max(kFewestBlocksInStage, bots_ / 2)) {
        check_bot_count(plan_, static_cast<int>(playing_.size()));
        for (int first = 0; first < bots_; ++first) {
            numbers_[tournament.bots[first].label] = first;
            for (int second = 0; second < first; ++second) {
                games_.push_back({second, first});
            }
        }
        stages_[0].known = games_;
        stages_[1].known = games_;
    }

    std::int64_t paired_matches() const override {
        return (stage_of(recorded_) + 2) * stage_size();
    }
    std::int64_t matches_per_round() const override { return plan_.seats; }

    Pairing pairing(std::int64_t match) override {
        assert(match >= recorded_ && match < paired_matches());
        const std::int64_t block = match / plan_.seats;
        Stage& stage = stages_.at(stage_of(match));
        if (stage.line_ups.empty()) {
            pair_stage(stage, Random(plan_.seed + stage_of(match), kLeagueStream));
        }
        return seat_line_up(plan_, match, block, stage.line_ups[block % stage_blocks_]);
    }

    void record(const ParsedResult& result) override {
        for (const ParsedResult::Player& one : result.players) {
            for (const ParsedResult::Player& other : result.players) {
                count_game(one, other);
            }
        }
        if (++recorded_ % stage_size() == 0) {
            stages_.erase(stages_.begin());
            stages_[stage_of(recorded_) + 1].known = games_;
        }
    }

private:
    struct Stage {
        std::vector<HeadToHead> known;
        std::vector<std::vector<int>> line_ups;
    };

    std::int64_t stage_size() const { return std::int64_t{stage_blocks_} * plan_.seats; }
    std::int64_t stage_of(std::int64_t match) const { return match / stage_size(); }

    void count_game(const ParsedResult::Player& one, const ParsedResult::Player& other) {
        const auto first = numbers_.find(one.bot);
        const auto second = numbers_.find(other.bot);
        if (first != numbers_.end() && second != numbers_.end() && first->second < second->second &&
            !one.is_teammate_of(other)) {
            const int pairs_before = second->second * (second->second - 1) / 2;
            games_[pairs_before + first->second].add(one.rank, other.rank);
        }
    }

    // Blocks take the maps in turn, so the line-ups are shuffled lest some always get the same one.
    void pair_stage(Stage& stage, Random random) const {
        stage.line_ups =
            choose_line_ups({bots_, playing_, stage.known, plan_.seats, stage_blocks_}, random);
        random.shuffle(std::span(stage.line_ups));
    }

    SchedulePlan plan_;
    std::vector<int> playing_;
    int bots_;
    int stage_blocks_;
    std::map<std::string, int> numbers_;
    std::vector<HeadToHead> games_;  // Of every pair, in the order 0-1, 0-2, 1-2, 0-3 and so on.
    std::map<std::int64_t, Stage> stages_;  // The two that may be in play, by number.
    std::int64_t recorded_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_league(const Tournament& tournament) {
    return std::make_unique<League>(tournament);
}

}  // namespace tw
