#include "sim/watchers.hpp"

namespace tw {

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

}  // namespace tw
