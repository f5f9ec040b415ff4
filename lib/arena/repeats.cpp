#include "arena/repeats.hpp"

#include "core/hash.hpp"

namespace tw {
namespace {

// The same for any order of the seats.
std::uint64_t line_up_hash(const Finish& finish) {
    std::uint64_t sum = 0;
    for (const Finish::Player& player : finish.players) {
        sum += Hasher().add(player.bot).value();
    }
    return sum;
}

}  // namespace

bool RepeatFilter::admits(const Finish& finish, Evidence evidence) {
    if (!finish.seed) {
        return true;
    }
    Hasher fixture;
    fixture.add(*finish.seed).add(finish.game).add(finish.map).add(finish.rules);
    Hasher ending = Hasher().add(finish.hash);
    bool has_forfeit = false;
    for (const Finish::Player& player : finish.players) {
        fixture.add(player.bot);
        ending.add(player.rank);
        has_forfeit |= player.status != Status::Ok;
    }
    const bool is_new =
        outcomes_.insert(ending.add(static_cast<std::int64_t>(fixture.value())).value());
    if (evidence == Evidence::WholeState) {
        repeats_ += is_new ? 0 : 1;
    } else if (!is_new) {
        held_back_.push_back(finish);
    } else if (!has_forfeit && !fixtures_.insert(fixture.value())) {
        varying_line_ups_.insert(line_up_hash(finish));
    }
    return is_new;
}

std::int64_t RepeatFilter::finish(const std::function<void(const Finish&)>& visit) {
    for (const Finish& held : held_back_) {
        if (varying_line_ups_.contains(line_up_hash(held))) {
            visit(held);
        } else {
            ++repeats_;
        }
    }
    return repeats_;
}

}  // namespace tw
