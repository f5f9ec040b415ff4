// What a game provides. Batches, replays, outside bots, tournaments, help text and the shared
// invariant tests then come with it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/lazy.hpp"
#include "sim/match.hpp"

namespace tw {

// How a match is filmed and played back.
struct Pace {
    double tick_seconds = 1;  // In the game's own time.
    int frame_ticks = 1;      // From one frame of a film to the next.
    int frames_per_second = 1;
};

// What shared code needs to know about a game before any match is started.
struct GameFacts {
    std::string_view name;
    std::string_view summary;
    int fewest_seats;
    int most_seats;
    std::vector<std::string> maps;  // Its built-in maps, of which the first is the usual one.
    std::string_view usual_bot;
    Pace pace;
    std::string_view progress;  // What Frame::progress counts, as the title of a graph.
    std::string_view script;    // The help for --script; empty if the game takes none.
    bool needs_a_map = true;    // If not, it plays the usual one when it is given none.
    int usual_seats = 0;        // How many play if no bot is named, where that is not the fewest.
    bool fills_every_start = false;  // If no bot is named, as many play as the map has starts.
    std::string_view palette;        // The palette that marks a map as meant for this game.
};

class Protocol;

// A game holds no state of any match, so one object serves all threads at once.
class Game {
public:
    virtual ~Game() = default;

    const GameFacts& facts() const { return facts_; }
    Settings default_rules() const;
    std::vector<std::string> bot_names() const;

    // Reads [LABEL=]NAME[:KEY=VALUE,...] or [LABEL=]exec:COMMAND.
    Bot bot(std::string_view description) const;

    // The spelling in facts().maps of a name in any letter case. Fails with a hint.
    const std::string& map_named(std::string_view name) const;

    // Fails unless the game can be played by so many.
    void check_seats(std::int64_t seats) const;

    // Both fail on a value that is out of range or of the wrong type. The bot is a built-in one.
    virtual void check_rules(JsonView rules) const = 0;
    virtual void check_bot(const Bot& bot) const = 0;

    // Makes one of facts().maps for so many players. The same arguments give the same map.
    virtual Project generate_map(std::string_view name, Seed seed, int seats) const = 0;

    // The map that an outside bot's briefing describes, for Match::adopt. Fails if the game has no
    // forward model.
    virtual Project briefed_map(JsonView briefing, int seats) const;

    // How many players a map was made for, or 0 if that is left open.
    virtual int seats_on(const Project& /*map*/) const { return 0; }

    // Adds the layer overlay_layer(name) to a map, if this game can tell what it should hold.
    virtual bool add_overlay(Project& /*map*/, std::string_view /*name*/) const { return false; }

    // Starts a match at tick 0. Fails if the map does not suit the game or the number of seats.
    virtual std::unique_ptr<Match> start(const MatchSetup& setup) const = 0;

    // What this game's outside bots speak. It is JSON Lines, as tilewright-protocol(7) describes
    // them, unless the game's bots were written for another host.
    virtual const Protocol& protocol() const;

protected:
    // The default rules and the bots' profiles come from the data file NAME.json. If that
    // "extends" another such file, the rules of that one follow its own.
    explicit Game(GameFacts facts);

private:
    Bot built_in_bot(std::string_view label, std::string_view spec) const;

    GameFacts facts_;
    Lazy<Json> data_;
};

}  // namespace tw
