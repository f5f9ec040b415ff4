#include "sim/watchers.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace tw {

void HeatMap::add(const HeatMap& other) {
    assert(other.counts_.front().size() == counts_.front().size());
    for (std::size_t heat = 0; heat < counts_.size(); ++heat) {
        std::ranges::transform(counts_[heat], other.counts_[heat], counts_[heat].begin(),
                               std::plus());
    }
}

Json event_json(const Event& event) {
    Json json = Json::object({{"tick", event.tick}, {"type", event.type}});
    if (event.seat != kNoSeat) {
        json.set("seat", event.seat + 1);
    }
    if (const auto* details = event.details.get_if<Json::Object>()) {
        for (const auto& [key, value] : *details) {
            json.set(key, value);
        }
    }
    if (event.weight == Weight::KeyMoment) {
        json.set("key", true);
    }
    return json;
}

Json seats_json(unsigned seats) {
    Json list = Json::array();
    for (; seats != 0; seats &= seats - 1) {
        list.push(std::countr_zero(seats) + 1);
    }
    return list;
}

}  // namespace tw
