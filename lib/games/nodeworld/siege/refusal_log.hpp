// The illegal orders of one seat in a siege or a season. Each is counted, logged as the event
// "refused", and reported in the seat's next observation.
#pragma once

#include <utility>

#include "games/nodeworld/base/archiving.hpp"
#include "games/nodeworld/base/refusal.hpp"
#include "sim/watchers.hpp"

namespace tw::nodeworld {

class RefusalLog {
public:
    void add(const Json& order, const Refusal& refusal, const Watchers& watchers, std::int64_t tick,
             int seat) {
        Json entry = Json::object({{"order", order}, {"reason", refusal.reason()}});
        watchers.log_event(tick, "refused", seat, Weight::Routine, [&] { return entry; });
        unreported_.push(std::move(entry));
        ++count_;
    }

    std::int64_t count() const { return count_; }
    Json take_unreported() { return std::exchange(unreported_, Json::array()); }
    void archive(Archive& archive) { archive.number("refused", count_, kNotNegative); }

private:
    std::int64_t count_ = 0;
    Json unreported_ = Json::array();
};

}  // namespace tw::nodeworld
