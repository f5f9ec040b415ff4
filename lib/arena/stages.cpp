#include "arena/stages.hpp"

#include <utility>

namespace tw {

std::int64_t StagedSchedule::paired() const {
    return first_match_ + legs_ * matches_per_round();
}

// Leg by leg, so that a run which ends within a stage has treated all line-ups alike.
Pairing StagedSchedule::pairing(std::int64_t match) const {
    const std::int64_t block = (match - first_match_) / plan_.seats;
    const std::int64_t count = std::ssize(line_ups_);
    return seated(plan_, match, first_round_ + block / count, line_ups_[block % count]);
}

void StagedSchedule::record(const Finish& finish) {
    if (recorded_ == paired()) {
        fail("match {} lies beyond the end of the schedule", recorded_);
    }
    const std::vector<int> bots = pairing(recorded_).bots;
    for (std::size_t seat = 0; seat < bots.size(); ++seat) {
        const std::int64_t rank = finish.players[seat].rank;
        for (const Finish::Player& other : finish.players) {
            if (&other != &finish.players[seat]) {
                scores_[bots[seat]] += int{rank < other.rank} + int{rank <= other.rank};
            }
        }
    }
    if (++recorded_ == paired()) {
        end_stage(std::exchange(scores_, std::vector<HalfPoints>(scores_.size())));
    }
}

void StagedSchedule::begin_stage(std::vector<LineUp> line_ups, int legs) {
    first_match_ = paired();
    first_round_ += legs_;
    line_ups_ = std::move(line_ups);
    legs_ = legs;
}

}  // namespace tw
