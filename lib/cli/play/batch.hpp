// simbattle's work: the same bots play a number of matches on each of a stream of maps.
#pragma once

#include "cli/play/limit_flags.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/streams.hpp"

namespace tw::cli {

// What to make of each match besides its result.
struct RecordFlags {
    bool events = false;
    std::optional<std::int64_t> stop_at;
};

// A game's own look at each match. It runs on any job; what it returns runs in order.
using FollowUp = std::function<void(const DocumentLabel&)>;
using Review = std::function<FollowUp(Session&, std::span<const Event>)>;

struct BatchFlags {
    StreamFlags streams;
    std::optional<std::string> map;
    std::int64_t matches = 1;
    std::string script;
    LimitFlags limits;
    RecordFlags record;
    std::string replay;
    bool summary = false;
    bool print_rules = false;
    bool annotate = false;
    std::vector<std::string> keep;
    std::optional<std::string> sweep;
    std::string chart;
    bool json = false;
    Review review;
    bool reviews_events = false;

    bool annotates() const { return annotate || !keep.empty(); }
    bool writes_only_replays() const { return replay == "-" && streams.output.empty(); }
    // With maps from the input, it is known only at the end.
    std::optional<std::int64_t> known_total() const {
        return map ? std::optional(matches) : std::nullopt;
    }
};

void add_record_flags(Command& command, RecordFlags& flags);
void add_batch_flags(Command& command, const GameFacts& game, BatchFlags& flags);

void run_batch(const Game& game, const PlayFlags& play_flags, const BatchFlags& given);

}  // namespace tw::cli
