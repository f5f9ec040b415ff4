#include "sim/match.hpp"

namespace tw {

Match::Match(const MatchSetup& setup)
    : watchers_(setup.watchers), forfeits_(setup.seats.size(), kInPlay) {}

void Match::act(int seat, JsonView action) {
    if (action.json().is_null()) {
        action.refuse("expected an action, found null");
    }
    perform(seat, action);
    if (watchers_.inputs != nullptr) {
        watchers_.inputs->push_back({ticks(), seat, action.json()});
    }
}

void Match::forfeit(int seat) {
    if (forfeits_[seat] != kInPlay) {
        return;
    }
    forfeits_[seat] = ticks();
    if (watchers_.inputs != nullptr) {
        watchers_.inputs->push_back({ticks(), seat, Json()});
    }
    if (watchers_.events != nullptr) {
        watchers_.events->push_back({ticks(), "forfeited", seat, {}, Weight::KeyMoment});
    }
    withdraw(seat);
}

std::optional<std::int64_t> Match::forfeited_at(int seat) const {
    return forfeits_[seat] == kInPlay ? std::nullopt : std::optional(forfeits_[seat]);
}

std::uint64_t Match::hash() {
    return Archive::hash([this](Archive& archive) { archive_state(archive); });
}

Json Match::save() {
    return Archive::save([this](Archive& archive) { archive_all(archive); });
}

void Match::restore(JsonView saved) {
    Archive::load(saved, [this](Archive& archive) { archive_all(archive); });
}

void Match::archive_all(Archive& archive) {
    archive.group("game", [&] { archive_state(archive); });
    archive.group("bots", [&] { archive_bots(archive); });
    archive.numbers("forfeits", forfeits_, {kInPlay, kMaxSafeInteger});
}

}  // namespace tw
