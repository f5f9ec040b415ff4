#include "sim/play.hpp"

#include <algorithm>

#include "core/rank.hpp"

namespace tw {
namespace {

Fixture with_given_map(const Game& game, Fixture fixture) {
    const int seats = static_cast<int>(fixture.seats.size());
    game.check_seats(seats);
    if (std::ranges::count(fixture.seats, nullptr) > 0) {
        fail("every seat of a match needs a bot");
    }
    if (!fixture.map.given) {
        fixture.map.given =
            std::make_shared<Project>(game.generate_map(fixture.map.name, fixture.seed, seats));
    }
    return fixture;
}

// A forfeit overrides the game's own order, and a later one counts as less bad.
int final_rank(const Match& match, std::span<const Standing> standings, int seat) {
    const auto merit = [&](int other) {
        const std::optional<std::int64_t> forfeit = match.forfeited_at(other);
        return forfeit ? std::pair(*forfeit, 0)
                       : std::pair(kMaxSafeInteger, -standings[other].rank);
    };
    return rank_by(merit, seat, std::ssize(standings));
}

}  // namespace

const Json* own_rules(const Project& map, const Game& game) {
    const Json* own = nullptr;
    if (const auto* games = map.rules.get_if<Json::Object>()) {
        for (const auto& [name, rules] : *games) {
            if (equal_ignoring_case(name, game.facts().name) &&
                std::exchange(own, &rules) != nullptr) {
                fail("the map has rules for {} twice; join them", game.facts().name);
            }
        }
    }
    return own;
}

Settings rules_on(const Project& map, const Game& game, const Settings& user_rules) {
    const Json* own = own_rules(map, game);
    if (own == nullptr) {
        return user_rules;
    }
    return at_place("the map's rules", [&] {
        Settings base = game.default_rules();
        base.change(JsonView(*own));
        game.check_rules(base.view());
        return user_rules.laid_over(std::move(base));
    });
}

std::int64_t LoggedInputs::next_turn(const Match& match) const {
    return inputs_.empty() ? kMaxSafeInteger : std::max(inputs_.front().tick, match.ticks());
}

void LoggedInputs::take_turn(Match& match) {
    for (; !inputs_.empty() && inputs_.front().tick <= match.ticks();
         inputs_ = inputs_.subspan(1)) {
        const SeatInput& input = inputs_.front();
        if (input.action.is_null()) {
            match.forfeit(input.seat);
        } else {
            at_place(fmt::format("the input of seat {} at tick {}", input.seat + 1, input.tick),
                     [&] { match.act(input.seat, JsonView(input.action)); });
        }
    }
}

Session::Session(const Game& game, const Settings& user_rules, Fixture fixture, Watchers watchers)
    : game_(game),
      generates_maps_(!fixture.map.given),
      fixture_(with_given_map(game, std::move(fixture))),
      rules_(rules_on(map(), game, user_rules)),
      watchers_(watchers),
      match_(game.start({map(), rules_.view(), fixture_.seats, fixture_.seed, watchers})) {}

Session::Session(const Session& other, std::unique_ptr<Match> its_match)
    : game_(other.game_),
      generates_maps_(other.generates_maps_),
      fixture_(other.fixture_),
      rules_(other.rules_),
      match_(std::move(its_match)) {}

Session Session::clone() {
    return {*this, match_->clone()};
}

// A built-in map has the same rules of its own under every seed.
void Session::reset(Seed seed) {
    const MapSource source = generates_maps_ ? MapSource{fixture_.map.name} : fixture_.map;
    Fixture next = with_given_map(game_, {source, fixture_.seats, seed});
    match_ = game_.start({*next.map.given, rules_.view(), next.seats, seed, watchers_});
    fixture_ = std::move(next);
}

void Session::play_until(std::int64_t tick, Outsiders* outsiders) {
    while (!match_->finished() && match_->ticks() < tick) {
        const std::int64_t turn = outsiders != nullptr ? outsiders->next_turn(*match_) : tick;
        if (turn <= match_->ticks()) {
            outsiders->take_turn(*match_);
        } else {
            match_->advance(std::min(turn, tick) - match_->ticks());
        }
    }
}

Result Session::play_out(Outsiders* outsiders) {
    play_until(kMaxSafeInteger, outsiders);
    Result final = result();
    if (outsiders != nullptr) {
        outsiders->finish(final);
    }
    return final;
}

Result Session::result() {
    Outcome outcome = match_->outcome();
    Result result{.game = std::string(game_.facts().name),
                  .seed = fixture_.seed,
                  .map = map().name,
                  .map_seed = map().seed(),
                  .rules = rules_.differences(),
                  .ticks = match_->ticks(),
                  .end = std::string(outcome.end),
                  .hash = match_->hash(),
                  .meta = map().meta,
                  .verdicts = std::move(outcome.verdicts),
                  .lone_result = outcome.lone_result};
    for (int seat = 0; seat < std::ssize(fixture_.seats); ++seat) {
        Standing& standing = outcome.standings[seat];
        const int rank =
            outcome.ranks_forfeits ? standing.rank : final_rank(*match_, outcome.standings, seat);
        result.players.push_back({fixture_.seats[seat]->label, rank, std::move(standing.stats),
                                  standing.team, std::move(standing.history)});
    }
    return result;
}

void check_fixture(const Game& game, const Settings& user_rules, const Fixture& fixture) {
    const Session started(game, user_rules, fixture);
}

Result play(const Game& game, const Settings& user_rules, const Fixture& fixture) {
    return Session(game, user_rules, fixture).play_out();
}

}  // namespace tw
