#include "arena/pool_labels.hpp"

#include <map>

namespace tw {

PoolLabels::PoolLabels(const Tournament& tournament) : schedule_(tournament.schedule()) {
    std::map<std::string, int> uses;
    for (const PoolMap& map : tournament.maps) {
        ++uses[map.source.name];
    }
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
    const std::optional<Pairing> pairing = schedule_->follow(result);
    return pairing ? labels_[pairing->round % std::ssize(labels_)] : result.map;
}

}  // namespace tw
