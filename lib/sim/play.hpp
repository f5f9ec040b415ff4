// Plays one match of any game, from map, rules and bots to its result.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sim/game.hpp"
#include "sim/result.hpp"

namespace tw {

// A given map, or the name of a built-in one that is generated afresh from each match's seed.
struct MapSource {
    std::string name;
    std::shared_ptr<const Project> given;
};

// What one match is played with: a map, a bot for each seat, and a seed.
struct Fixture {
    MapSource map;
    std::vector<const Bot*> seats;
    Seed seed = 0;
};

// The rules that a map holds for a game, whose name may be in any letter case; or null.
const Json* own_rules(const Project& map, const Game& game);

// The rules in force on a map. Its own override the defaults, and the user's override both.
Settings rules_on(const Project& map, const Game& game, const Settings& user_rules);

// Whatever plays the outside seats of one match, through Match::act and Match::forfeit.
class Outsiders {
public:
    virtual ~Outsiders() = default;

    // The tick of the next turn: not before match.ticks(), and after it once that turn is taken.
    virtual std::int64_t next_turn(const Match& match) const = 0;
    // Gives the inputs of all outside seats for the current tick.
    virtual void take_turn(Match& match) = 0;

    // Called once, at the end. Gives the players their status.
    virtual void finish(Result& /*result*/) {}
};

// Gives logged inputs again, each at its tick. They must be in order of time, and outlive this.
class LoggedInputs final : public Outsiders {
public:
    explicit LoggedInputs(std::span<const SeatInput> inputs) : inputs_(inputs) {}

    std::int64_t next_turn(const Match& match) const override;
    void take_turn(Match& match) override;

private:
    std::span<const SeatInput> inputs_;  // Those still to come.
};

// A match together with what it was made from.
class Session {
public:
    // Fails if the map, the rules and the seats do not go together. The bots must outlive this.
    Session(const Game& game, const Settings& user_rules, Fixture fixture, Watchers watchers = {});

    // A session of its own with a clone of the match, and so without watchers.
    Session clone();

    // Replaces the match with the one that `seed` starts. A built-in map is generated afresh, and
    // the watchers stay. References to the old match, map and rules end here.
    void reset(Seed seed);

    // The first plays up to `tick`, and stops before that tick's turn. The second plays to the end.
    // Without `outsiders`, outside seats do nothing.
    void play_until(std::int64_t tick, Outsiders* outsiders = nullptr);

    Result play_out(Outsiders* outsiders = nullptr);

    // The result if the match ended now. It is valid at any tick.
    Result result();

    const Game& game() const { return game_; }
    const Fixture& fixture() const { return fixture_; }  // Its map is always a given one.
    const Project& map() const { return *fixture_.map.given; }
    const Settings& rules() const { return rules_; }
    Match& match() { return *match_; }

private:
    Session(const Session& other, std::unique_ptr<Match> its_match);

    const Game& game_;
    bool generates_maps_;
    Fixture fixture_;
    Settings rules_;
    Watchers watchers_;
    std::unique_ptr<Match> match_;
};

// Fails as `play` would, without playing.
void check_fixture(const Game& game, const Settings& user_rules, const Fixture& fixture);

// Plays a whole match between built-in bots and scripts.
Result play(const Game& game, const Settings& user_rules, const Fixture& fixture);

}  // namespace tw
