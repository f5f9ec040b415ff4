#include "sim/transcript.hpp"

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "json/fields.hpp"
#include "project/players.hpp"
#include "sim/bot_limits.hpp"

namespace tw {
namespace {

constexpr double kFarthestBotMark = 1e6;
constexpr int kBotMarkPlaces = 2;

Point read_mark_point(JsonView json) {
    const std::vector<JsonView> pair = json.items(2);
    return {pair[0].number(-kFarthestBotMark, kFarthestBotMark),
            pair[1].number(-kFarthestBotMark, kFarthestBotMark)};
}

Json mark_point_json(Point point) {
    return Json::array(
        {round_decimal(point.x, kBotMarkPlaces), round_decimal(point.y, kBotMarkPlaces)});
}

BotMark read_bot_mark(JsonView json) {
    BotMark mark;
    if (json.find("tiles")) {
        json.allow_only({"tiles", "color"});
        mark.points = map_to_vector(json["tiles"].items(), read_mark_point);
    } else if (json.find("line")) {
        json.allow_only({"line", "color"});
        mark = {BotMark::Kind::Line, map_to_vector(json["line"].items(), read_mark_point)};
    } else if (json.find("text")) {
        json.allow_only({"text", "at", "color"});
        mark = {BotMark::Kind::Label, {read_mark_point(json["at"])}, {}, json["text"].text()};
    } else {
        json.refuse(R"(expected "tiles", "line" or "text")");
    }
    if (const std::optional<JsonView> color = json.find("color")) {
        const std::string& text = color->text();
        mark.color = color->locate([&] { return parse_player_color(text); });
    }
    return mark;
}

Json bot_mark_json(const BotMark& mark) {
    Json json = Json::object();
    if (mark.kind == BotMark::Kind::Label) {
        json.set("text", mark.text).set("at", mark_point_json(mark.points[0]));
    } else {
        json.set(mark.kind == BotMark::Kind::Line ? "line" : "tiles",
                 Json::array_of(mark.points, mark_point_json));
    }
    return mark.color ? json.set("color", color_text(*mark.color)) : json;
}

}  // namespace

std::vector<BotMark> read_bot_marks(JsonView json) {
    return map_to_vector(json.items(), read_bot_mark);
}

Json bot_note_json(const BotNote& note) {
    Json json = Json::object({{"seat", note.seat + 1},
                              {"turn", note.turn},
                              {"tick", note.tick},
                              {"lasts", note.until - note.tick}});
    write_optional(json, "log", note.log);
    write_optional(json, "stderr", note.errors);
    write_optional(json, "area", note.area);
    return json.set_unless_empty("draw", Json::array_of(note.marks, bot_mark_json));
}

BotNote read_bot_note(JsonView json) {
    json.allow_only({"seat", "turn", "tick", "lasts", "log", "stderr", "area", "draw"});
    const std::int64_t tick = json["tick"].long_integer(0, kMaxSafeInteger);
    BotNote note{.seat = json["seat"].integer(1, kMaxPlayers) - 1,
                 .turn = json["turn"].long_integer(0, kMaxSafeInteger),
                 .tick = tick,
                 .until = tick + json["lasts"].long_integer(0, kMaxSafeInteger),
                 .log = json.text_of("log"),
                 .errors = json.text_of("stderr"),
                 .marks = map_to_vector(json.items_of("draw"), read_bot_mark)};
    read_optional(json, "area", note.area, 0, std::numeric_limits<int>::max());
    return note;
}

Json bot_clocks_json(const BotClocks& clocks) {
    Json json = Json::object();
    write_optional(json, "turn_ms", clocks.turn_ms);
    write_optional(json, "bank_ms", clocks.bank_ms);
    return json.set_unless_empty(
        "balances", Json::array_of(clocks.balances, [](const BotClocks::Balance& balance) {
            return Json::array({balance.seat + 1, balance.turn, balance.bank_ms});
        }));
}

BotClocks read_bot_clocks(JsonView json) {
    json.allow_only({"turn_ms", "bank_ms", "balances"});
    const auto milliseconds = [&](std::string_view key) -> std::optional<std::int64_t> {
        const std::optional<JsonView> value = json.find(key);
        return value ? std::optional(value->long_integer(0, BotLimits::kMostMilliseconds))
                     : std::nullopt;
    };
    const auto read_balance = [](JsonView balance) {
        const std::vector<JsonView> parts = balance.items(3);
        return BotClocks::Balance{parts[0].integer(1, kMaxPlayers) - 1,
                                  parts[1].long_integer(0, kMaxSafeInteger),
                                  parts[2].long_integer(0, BotLimits::kMostMilliseconds)};
    };
    return {milliseconds("turn_ms"), milliseconds("bank_ms"),
            map_to_vector(json.items_of("balances"), read_balance)};
}

Json transcript_json(const Transcript& transcript) {
    Json json = Json::object();
    json.set_unless_empty("clocks", bot_clocks_json(transcript.clocks));
    return json.set_unless_empty("notes", Json::array_of(transcript.notes, bot_note_json));
}

Transcript read_transcript(JsonView json) {
    json.allow_only({"clocks", "notes"});
    const std::optional<JsonView> clocks = json.find("clocks");
    return {clocks ? read_bot_clocks(*clocks) : BotClocks(),
            map_to_vector(json.items_of("notes"), read_bot_note)};
}

}  // namespace tw
