// One match in progress, with its built-in bots. Each game derives its own kind from Match, and
// shared code plays, saves, replays and draws it through this interface alone. Seats count from 0.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "json/archive.hpp"
#include "project/project.hpp"
#include "sim/bot.hpp"
#include "sim/frame.hpp"
#include "sim/verdict.hpp"
#include "sim/watchers.hpp"

namespace tw {

// What a match is started from. It copies what it needs, so only the watchers must outlive it.
struct MatchSetup {
    const Project& map;
    JsonView rules;
    std::span<const Bot* const> seats;
    Seed seed;
    Watchers watchers;
};

// How one seat has done.
struct Standing {
    int rank = 1;             // 1, plus the seats that did better. Teammates share one.
    Json stats;               // An object of numbers; null for one that has no value.
    std::optional<int> team;  // From 1.
    Json history;  // If the game keeps one: an object of series, each an array of numbers.
};

struct Outcome {
    std::string_view end;             // Why the match ended.
    std::vector<Standing> standings;  // By seat.
    std::vector<Verdict> verdicts;
    LoneResult lone_result = LoneResult::Drawn;
    bool ranks_forfeits = false;  // If not, a seat that forfeited ranks below all that did not.
};

class ArrayPlay;

class Match {
public:
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    // A copy, with its bots and all that its seats have been told, that plays on just as this match
    // would. It reports to no watchers. It may outlive this match, and run on another thread.
    virtual std::unique_ptr<Match> clone() = 0;

    // Plays so many ticks, or fewer if the match ends. Built-in bots move by themselves, so a whole
    // match can run in one call.
    virtual void advance(std::int64_t tick_count) = 0;
    virtual bool finished() const = 0;
    // The number of ticks played so far.
    virtual std::int64_t ticks() const = 0;

    // The ranks and statistics if the match ended now. It is valid at any tick.
    virtual Outcome outcome() const = 0;

    // Brings `frame`, which is new or as the last call left it, up to date.
    virtual void show(Frame& frame) = 0;

    // Where `frame` shows the tile that the seat's bot, and the game's events, know as `tile`.
    virtual std::optional<BoardPlace> locate(const Frame& /*frame*/, int /*seat*/,
                                             Point tile) const {
        return BoardPlace{0, tile + Point{0.5, 0.5}};
    }

    // Outside seats are asked whenever ticks() is a multiple of this, if the match awaits them.
    virtual std::int64_t turn_ticks() const = 0;

    // Each function that takes a seat fails unless it is below this count.
    int seat_count() const { return static_cast<int>(forfeits_.size()); }

    // The points that the seat has earned so far. More is better, and asking costs next to nothing.
    std::int64_t score(int seat) const { return current_score(checked(seat)); }

    // Whether the seat has anything to decide now.
    bool awaits(int seat) const { return is_awaited(checked(seat)); }

    // What the seat's player may know: once before the first turn, and then at each turn, with
    // only those parts of the map that have changed. Neither changes the course of the match.
    Json briefing(int seat) { return make_briefing(checked(seat)); }
    Json observe(int seat) { return make_observation(checked(seat)); }

    // Gives an outside seat's input, at any tick. The order of seats does not matter. Fails, and
    // changes nothing, if the action is malformed; an order that is only illegal is no failure.
    void act(int seat, JsonView action);

    // Takes the seat out of play. A second call for the same seat does nothing.
    void forfeit(int seat);
    // The tick at which the seat forfeited, if it did.
    std::optional<std::int64_t> forfeited_at(int seat) const;

    // A fingerprint of the state without the bots' memories, the same on every machine.
    std::uint64_t hash();

    // restore() takes a match with the same setup to where save() was called. If it fails, because
    // the saved state is damaged, the match must not be used any more.
    Json save();
    void restore(JsonView saved);

    // Turns a match on Game::briefed_map into a forward model: it takes the state that an outside
    // bot observed at `tick`. Give it each observation in order, and play on only with clones.
    // Fails if the game has no forward model, or if the observation is malformed.
    virtual void adopt(JsonView observation, std::int64_t tick);

    // The match as arrays of numbers, for learning; or null if its game has no such form.
    virtual ArrayPlay* arrays() { return nullptr; }

protected:
    explicit Match(const MatchSetup& setup);

    // For clone(). The copy has no watchers.
    Match(const Match& other) : bots_(other.bots_), forfeits_(other.forfeits_) {}

    // For a clone whose bots were made afresh: gives them all that archive_bots lists.
    void copy_bots_from(Match& original);

    // The game's side of score, awaits, briefing, observe, act and forfeit. The seat has been
    // checked.
    virtual std::int64_t current_score(int seat) const = 0;
    virtual bool is_awaited(int seat) const = 0;
    virtual Json make_briefing(int seat) = 0;
    virtual Json make_observation(int seat) = 0;
    virtual void perform(int seat, JsonView action) = 0;
    virtual void withdraw(int seat) = 0;

    // These list all that the course of the match depends on and the setup does not give. Only the
    // state is hashed. A replay runs without the bots, so their memories belong in the second.
    virtual void archive_state(Archive& archive) = 0;
    virtual void archive_bots(Archive& archive) = 0;

    const Watchers& watchers() const { return watchers_; }
    const Bot& bot_in(int seat) const { return (*bots_)[seat]; }

    // Lets the built-in bots and scripts move, seat by seat, and logs their moves for a replay.
    // decide(seat) returns an optional action: none for a seat that has no bot, is out of play, or
    // does just what would happen without an input. to_json(action) returns the action as `act`
    // takes it, and apply(seat, action) carries it out.
    template <typename Decide, typename ToJson, typename Apply>
    void ask_bots(Decide decide, ToJson to_json, Apply apply) {
        for (int seat = 0; seat < seat_count(); ++seat) {
            if (const auto action = decide(seat)) {
                watchers_.log_input(ticks(), seat, [&] { return to_json(*action); });
                apply(seat, *action);
            }
        }
    }

private:
    static constexpr std::int64_t kInPlay = -1;

    int checked(int seat) const {
        if (seat < 0 || seat >= seat_count()) {
            fail("there is no seat {}: this match has seats 1 to {}", seat + std::int64_t{1},
                 seat_count());
        }
        return seat;
    }

    void archive_all(Archive& archive);

    Watchers watchers_;
    std::shared_ptr<const std::vector<Bot>> bots_;
    std::vector<std::int64_t> forfeits_;  // The tick for each seat, or kInPlay.
};

}  // namespace tw
