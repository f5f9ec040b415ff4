#include "sim/match.hpp"

namespace tw {

Match::Match(const MatchSetup& setup)
    : watchers_(setup.watchers), forfeits_(setup.seats.size(), kInPlay) {}

void Match::act(int seat, JsonView action) {
    if (action.json().is_null()) {
        action.refuse("expected an action, found null");
    }
    perform(checked(seat), action);
    watchers_.log_input(ticks(), seat, [&] { return action.json(); });
}

void Match::forfeit(int seat) {
    if (forfeited_at(seat)) {
        return;
    }
    forfeits_[seat] = ticks();
    const auto nothing = [] { return Json(); };
    watchers_.log_input(ticks(), seat, nothing);
    watchers_.log_event(ticks(), "forfeited", seat, Weight::KeyMoment, nothing);
    withdraw(seat);
}

std::optional<std::int64_t> Match::forfeited_at(int seat) const {
    return forfeits_[checked(seat)] == kInPlay ? std::nullopt : std::optional(forfeits_[seat]);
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
