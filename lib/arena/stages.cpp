#include "arena/stages.hpp"

#include <cassert>
#include <utility>

namespace tw {

std::int64_t StagedSchedule::paired_matches() const {
    return first_match_ + legs_ * matches_per_round();
}

// A stage is played leg by leg, so that a run which ends within it has treated all line-ups alike.
Pairing StagedSchedule::pairing(std::int64_t match) {
    assert(match >= first_match_ && match < paired_matches());
    const std::int64_t block = (match - first_match_) / plan_.seats;
    const std::int64_t count = std::ssize(line_ups_);
    return seat_line_up(plan_, match, first_round_ + block / count, line_ups_[block % count]);
}

void StagedSchedule::record(const ParsedResult& result) {
    if (recorded_ == paired_matches()) {
        fail("match {} lies beyond the end of the schedule", recorded_);
    }
    const std::vector<int> bots = pairing(recorded_).bots;
    assert(result.players.size() == bots.size());
    for (std::size_t seat = 0; seat < bots.size(); ++seat) {
        const std::int64_t rank = result.players[seat].rank;
        for (const ParsedResult::Player& other : result.players) {
            if (&other != &result.players[seat]) {
                scores_[bots[seat]] += int{rank < other.rank} + int{rank <= other.rank};
            }
        }
    }
    if (++recorded_ == paired_matches()) {
        end_stage(std::exchange(scores_, std::vector<HalfPoints>(scores_.size())));
    }
}

void StagedSchedule::begin_stage(std::vector<LineUp> line_ups, int legs) {
    first_match_ = paired_matches();
    first_round_ += legs_;
    line_ups_ = std::move(line_ups);
    legs_ = legs;
}

}  // namespace tw
