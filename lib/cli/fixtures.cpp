#include "cli/fixtures.hpp"

namespace tw::cli {

Fixtures::Fixtures(const Game& game, std::vector<Settings> rule_sets, const BatchFlags& flags,
                   Fixture first)
    : game_(game),
      rule_sets_(std::move(rule_sets)),
      matches_(flags.matches),
      next_(std::move(first)) {
    if (!flags.map) {
        maps_.emplace(flags.streams);
        return;
    }
    if (flags.map->find_first_of("./") != std::string::npos) {
        throw UsageError("--map takes the name of a built-in map; give a file without it");
    }
    as_usage([&] {
        next_.map.name = game.map_named(*flags.map);
        check_next();
    });
    left_on_map_ = matches_;
}

std::optional<Fixture> Fixtures::next() {
    if (left_on_map_ == 0 && !next_map()) {
        return std::nullopt;
    }
    --left_on_map_;
    Fixture fixture = next_;
    ++next_.seed;
    return fixture;
}

void Fixtures::finish(Output& output) const {
    if (maps_) {
        maps_->finish(output);
    } else {
        output.finish();
    }
}

void Fixtures::check_next() const {
    for (const Settings& rules : rule_sets_) {
        check_fixture(game_, rules, next_);
    }
}

bool Fixtures::next_map() {
    const auto accept = [&](Input& input) {
        first_seed(next_.seed, matches_);
        next_.map.given = std::make_shared<Project>(std::move(input.project));
        check_next();
    };
    left_on_map_ = maps_ && maps_->take_next(accept) ? matches_ : 0;
    return left_on_map_ > 0;
}

}  // namespace tw::cli
