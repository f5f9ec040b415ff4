#include "sim/match.hpp"

#include "core/ranges.hpp"

namespace tw {

Match::Match(const MatchSetup& setup)
    : watchers_(setup.watchers),
      bots_(std::make_shared<std::vector<Bot>>(
          map_to_vector(setup.seats, [](const Bot* bot) { return *bot; }))),
      forfeits_(setup.seats.size(), kInPlay) {}

void Match::copy_bots_from(Match& original) {
    const Json memories = Archive::save([&](Archive& archive) { original.archive_bots(archive); });
    Archive::load(JsonView(memories), [this](Archive& archive) { archive_bots(archive); });
}

void Match::adopt(JsonView /*observation*/, std::int64_t /*tick*/) {
    fail("this game has no forward model");
}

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
