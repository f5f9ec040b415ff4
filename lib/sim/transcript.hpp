// What passed between a match and its outside bots, besides observations and actions: the notes
// that they made, and the times that they were told. None of it changes the match.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/geometry.hpp"
#include "json/view.hpp"

namespace tw {

// Something that a bot has drawn on the map.
struct BotMark {
    enum class Kind : std::uint8_t { Tiles, Line, Label };

    Kind kind = Kind::Tiles;
    std::vector<Point> points;   // A label has one, and a line at least one.
    std::optional<Color> color;  // By default the seat's.
    std::string text;            // Of a label.

    bool operator==(const BotMark&) const = default;
};

// Reads an answer's `draw`.
std::vector<BotMark> read_bot_marks(JsonView json);

// What a bot wrote and drew in one turn, or alike in several that follow each other.
struct BotNote {
    int seat = 0;
    std::int64_t turn = 0;
    std::int64_t tick = 0;
    std::int64_t until = 0;  // The first tick to which it no longer applies.
    std::string log;
    std::string errors;  // Its standard error.
    std::vector<BotMark> marks;
    int area = 0;  // In a film, where the marks are.
};

Json bot_note_json(const BotNote& note);
BotNote read_bot_note(JsonView json);

// The times that messages to bots give, as far as they do not follow from the game.
struct BotClocks {
    // From this turn on, the seat was told that it had so much left in its bank.
    struct Balance {
        int seat = 0;
        std::int64_t turn = 0;
        std::int64_t bank_ms = 0;
    };

    std::optional<std::int64_t> turn_ms;
    std::optional<std::int64_t> bank_ms;
    std::vector<Balance> balances;  // In order of time.
};

// The object is empty if the clocks hold nothing.
Json bot_clocks_json(const BotClocks& clocks);
BotClocks read_bot_clocks(JsonView json);

struct Transcript {
    BotClocks clocks;
    std::vector<BotNote> notes;  // In order of time.
};

// The object is empty if the transcript holds nothing.
Json transcript_json(const Transcript& transcript);
Transcript read_transcript(JsonView json);

}  // namespace tw
