#include "arena/past_pairings.hpp"

#include <algorithm>
#include <map>

namespace tw {

PastPairings::PastPairings(const Tournament& tournament) : tournament_(tournament) {
    const auto founders = std::ranges::count(tournament.bots, false, &Contestant::is_added);
    if (!tournament.states_rounds()) {
        first_schedule_ = tournament.schedule();
    } else if (tournament.plan.kind != ScheduleKind::League) {
        first_schedule_ = make_schedule(tournament.plan, static_cast<int>(founders));
    }
}

std::optional<Pairing> PastPairings::next(const ParsedResult& result) {
    if (!result.round) {
        return first_schedule_ ? first_schedule_->follow(result) : std::nullopt;
    }
    Pairing pairing{result.match.value_or(0), result.block.value_or(0), *result.round,
                    result.seed.value_or(0)};
    for (const ParsedResult::Player& player : result.players) {
        const std::optional<int> bot = tournament_.find_bot(player.bot);
        if (!bot) {
            return std::nullopt;
        }
        pairing.bots.push_back(*bot);
    }
    return pairing;
}

PoolLabels::PoolLabels(const Tournament& tournament) : pairings_(tournament) {
    std::map<std::string, int> uses;
    for (const PoolMap& map : tournament.maps) {
        ++uses[map.source.name];
    }
    has_shared_names_ = uses.size() < tournament.maps.size();
    const std::size_t digits = std::to_string(tournament.maps.size()).size();
    for (const PoolMap& map : tournament.maps) {
        const std::string& name = map.source.name;
        const std::optional<Seed> seed = map.source.given ? map.source.given->seed() : std::nullopt;
        labels_.push_back(uses[name] == 1
                              ? name
                              : fmt::format("{} (map {:0{}}{})", name, labels_.size() + 1, digits,
                                            seed ? fmt::format(", seed {}", *seed) : ""));
    }
}

const std::string& PoolLabels::next(const ParsedResult& result) {
    const std::optional<Pairing> pairing =
        has_shared_names_ ? pairings_.next(result) : std::nullopt;
    return pairing ? labels_[pairing->round % std::ssize(labels_)] : result.map;
}

}  // namespace tw
