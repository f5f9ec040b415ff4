#include "arena/repeats.hpp"

#include "core/hash.hpp"

namespace tw {
namespace {

// The hash is the same for any order of the seats.
std::uint64_t line_up_hash(const ParsedResult& result) {
    std::uint64_t sum = 0;
    for (const ParsedResult::Player& player : result.players) {
        sum += Hasher().add(player.bot).value();
    }
    return sum;
}

}  // namespace

bool RepeatFilter::admits(const ParsedResult& result, Evidence evidence) {
    if (!result.seed) {
        return true;
    }
    Hasher fixture;
    fixture.add(*result.seed).add(result.game).add(result.map).add(result.rules);
    Hasher ending = Hasher().add(result.hash);
    bool has_forfeit = false;
    for (const ParsedResult::Player& player : result.players) {
        fixture.add(player.bot);
        ending.add(player.rank);
        has_forfeit |= player.forfeited();
    }
    const bool is_new =
        outcomes_.insert(ending.add(static_cast<std::int64_t>(fixture.value())).value());
    if (evidence == Evidence::WholeState) {
        repeats_ += is_new ? 0 : 1;
    } else if (!is_new) {
        held_back_.push_back(result);
    } else if (!has_forfeit && !fixtures_.insert(fixture.value())) {
        varying_line_ups_.insert(line_up_hash(result));
    }
    return is_new;
}

std::int64_t RepeatFilter::flush(const std::function<void(const ParsedResult&)>& visit) {
    for (const ParsedResult& held : held_back_) {
        if (varying_line_ups_.contains(line_up_hash(held))) {
            visit(held);
        } else {
            ++repeats_;
        }
    }
    return repeats_;
}

}  // namespace tw
