// What a game provides. Batches, tournaments, help text and the shared invariant tests then come
// with it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "project/project.hpp"
#include "sim/settings.hpp"

namespace tw {

// A built-in bot with its settings, under the label that results give it.
struct Bot {
    std::string label;
    std::string name;
    Settings settings;
};

struct Standing {
    int rank = 1;  // Equal ranks are a draw.
    Json stats;
};

struct Outcome {
    std::string_view end;             // Why the match ended.
    std::vector<Standing> standings;  // By seat.
};

// One match in progress, with its bots.
class Match {
public:
    virtual ~Match() = default;

    // Plays at most so many ticks. A whole match can thus run without a virtual call a tick.
    virtual void advance(std::int64_t tick_count) = 0;

    virtual bool finished() const = 0;
    virtual std::int64_t ticks() const = 0;

    // A fingerprint of the state, the same on every machine.
    virtual std::uint64_t hash() const = 0;

    // As things stand.
    virtual Outcome outcome() const = 0;
};

struct MatchSetup {
    const Project& map;
    JsonView rules;
    std::span<const Bot* const> seats;
    Seed seed;
};

struct GameFacts {
    std::string_view name;
    std::string_view summary;
    int fewest_seats;
    int most_seats;
    std::vector<std::string> maps;  // Built in; the first is the usual one.
    std::string_view usual_bot;
};

class Game {
public:
    virtual ~Game() = default;

    const GameFacts& facts() const { return facts_; }
    Settings default_rules() const;
    std::vector<std::string> bot_names() const;

    // Reads [LABEL=]NAME[:KEY=VALUE,...].
    Bot bot(std::string_view description) const;

    // The spelling in facts().maps of a name in any letter case. Fails with a hint.
    const std::string& map_named(std::string_view name) const;

    void check_seats(std::int64_t seats) const;

    // Both fail on a value that is out of range or of the wrong type.
    virtual void check_rules(JsonView rules) const = 0;
    virtual void check_bot(const Bot& bot) const = 0;

    virtual Project generate_map(std::string_view name, Seed seed) const = 0;

    // Fails if the map does not suit the game or the number of seats.
    virtual std::unique_ptr<Match> start(const MatchSetup& setup) const = 0;

protected:
    // The default rules and the bots' profiles come from lib/data/games/NAME.json.
    explicit Game(GameFacts facts);

private:
    GameFacts facts_;
    Json data_;
};

}  // namespace tw
