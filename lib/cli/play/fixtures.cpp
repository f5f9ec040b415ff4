#include "cli/play/fixtures.hpp"

#include "cli/console.hpp"

namespace tw::cli {

FixtureSource::FixtureSource(const Batch& batch, std::vector<Settings> rule_sets)
    : batch_(batch), rule_sets_(std::move(rule_sets)), next_{batch.first} {
    const BatchFlags& flags = batch.flags;
    if (!flags.map) {
        maps_.emplace(flags.streams);
        return;
    }
    refuse_if(flags.map->find_first_of("./") != std::string::npos,
              "--map takes the name of a built-in map; give a file without it");
    as_usage([&] {
        next_.map.name = batch.game.map_named(*flags.map);
        check_next();
    });
    left_on_map_ = flags.matches;
}

std::optional<BatchFixture> FixtureSource::next() {
    if (left_on_map_ == 0 && !next_map()) {
        return std::nullopt;
    }
    --left_on_map_;
    BatchFixture fixture = next_;
    ++next_.seed;
    return fixture;
}

void FixtureSource::finish(Output& output) const {
    if (maps_) {
        maps_->finish(output);
    } else {
        output.finish();
    }
}

void FixtureSource::check_next() const {
    for (const Settings& rules : rule_sets_) {
        check_fixture(batch_.game, rules, next_);
    }
}

void FixtureSource::fill_seats() {
    if (batch_.default_bot == nullptr) {
        return;
    }
    next_.seats = batch_.first.seats;
    const Game& game = batch_.game;
    const bool fills_map = batch_.flags.annotates() || game.facts().fills_every_start;
    const std::size_t seats = fills_map ? game.seats_on(*next_.map.given) : 0;
    next_.seats.resize(std::max(next_.seats.size(), seats), batch_.default_bot);
    const bool adds_up_seats = batch_.flags.summary || batch_.flags.sweep;
    if (adds_up_seats && seats_so_far_ > 0 && seats_so_far_ != next_.seats.size()) {
        fail("this map is for {}, but those before it are for {}; sum them up apart",
             count_of(std::ssize(next_.seats), "player"), seats_so_far_);
    }
}

bool FixtureSource::next_map() {
    const auto accept = [&](Input& input) {
        first_seed(next_.seed, batch_.flags.matches);
        check_names(input.project);
        next_.original = input.original;
        next_.map.given = std::make_shared<Project>(std::move(input.project));
        fill_seats();
        check_next();
        seats_so_far_ = next_.seats.size();
    };
    left_on_map_ = maps_ && maps_->take_next(accept) ? batch_.flags.matches : 0;
    return left_on_map_ > 0;
}

void ForfeitWarnings::warn_if_new(const Result& result) {
    for (const PlayerResult& player : result.players) {
        if (player.status != Status::Ok && reported_.insert(player.bot).second) {
            report_warning(
                fmt::format("bot {} forfeits the match of seed {} ({}); see "
                            "botarena check",
                            quote(player.bot), result.seed, name_of(kStatuses, player.status)));
        }
    }
}

}  // namespace tw::cli
