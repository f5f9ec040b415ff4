// The only user of simdjson, which reads the results that scan_own_result leaves. Building a Json
// for each of a million would take most of the time that rating them does.

#include "arena/parsed_result.hpp"

#include <cmath>

#include <simdjson.h>

#include "arena/own_result.hpp"
#include "core/limits.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

using Element = simdjson::dom::element;
using ObjectElement = simdjson::dom::object;
using ArrayElement = simdjson::dom::array;

template <typename Value>
std::optional<Value> as(Element element) {
    Value value{};
    return element.get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

// simdjson allows a key twice, and our other documents do not.
bool repeats_a_key(Element element) {
    constexpr std::size_t kMostCompared = 64;
    if (const auto items = as<ArrayElement>(element)) {
        return std::any_of(items->begin(), items->end(), repeats_a_key);
    }
    const std::optional<ObjectElement> members = as<ObjectElement>(element);
    if (!members) {
        return false;
    }
    thread_local std::vector<std::string_view> keys;
    keys.clear();
    for (const auto member : *members) {
        // A larger object is left to the parser's own search, which sorts.
        if (keys.size() == kMostCompared || std::ranges::find(keys, member.key) != keys.end()) {
            return true;
        }
        keys.push_back(member.key);
    }
    return std::any_of(members->begin(), members->end(),
                       [](auto member) { return repeats_a_key(member.value); });
}

// Returns a copy in which no number is too long for simdjson.
Json with_plain_numbers(const Json& json) {
    if (const auto* items = json.get_if<Json::Array>()) {
        return Json::array_of(*items, with_plain_numbers);
    }
    if (const auto* members = json.get_if<Json::Object>()) {
        Json::Object plain = *members;
        std::ranges::for_each(
            plain, [](Json::Member& member) { member.value = with_plain_numbers(member.value); });
        return plain;
    }
    const auto* decimal = json.get_if<Json::Decimal>();
    return decimal != nullptr ? Json(decimal->value) : json;
}

// The element is valid until the next call on this thread. Text that is not plain JSON goes through
// the parser of all other documents, which removes its comments or says what is wrong with it.
Element parse_element(std::string_view text, std::int64_t line) {
    thread_local simdjson::dom::parser parser;
    thread_local std::string padded;
    Element root;
    const auto parse = [&](std::string_view json) {
        padded.assign(json).append(simdjson::SIMDJSON_PADDING, ' ');
        return parser.parse(padded.data(), json.size(), false).get(root) == simdjson::SUCCESS;
    };
    if ((!parse(text) || repeats_a_key(root)) &&
        !parse(json_text(with_plain_numbers(parse_json(text, line))))) {
        fail("line {}: broken JSON", line);
    }
    return root;
}

// Returns the value if it is a whole number from 0 up. 12.0 counts as 12.
std::optional<std::int64_t> as_count(Element value) {
    const double number = as<double>(value).value_or(-1);
    const bool is_count = number >= 0 && number <= kMaxSafeInteger && number == std::floor(number);
    return is_count ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
}

std::int64_t checked_count(Element value, std::string_view pointer) {
    const std::optional<std::int64_t> count = as_count(value);
    if (!count) {
        fail("{}: expected a whole number from 0 to {}, found {}", pointer, kMaxSafeInteger,
             printable(simdjson::minify(value)));
    }
    return *count;
}

// Returns any value as text, since another game may use these keys in its own way.
std::string as_text(Element value) {
    if (const auto text = as<std::string_view>(value)) {
        return std::string(*text);
    }
    const bool is_empty = value.is_null() ||
                          (value.is_object() && ObjectElement(value).size() == 0) ||
                          (value.is_array() && ArrayElement(value).size() == 0);
    return is_empty ? "" : simdjson::minify(value);
}

template <typename Take>
void for_each_member(Element element, Take take) {
    if (const auto members = as<ObjectElement>(element)) {
        for (const auto [key, value] : *members) {
            if (!value.is_null()) {
                take(key, value);
            }
        }
    }
}

void read_stats(Element stats, ParsedResult::Player& player) {
    player.stats.reserve(stats.is_object() ? ObjectElement(stats).size() : 0);
    for_each_member(stats, [&](std::string_view name, Element stat) {
        if (const auto number = as<double>(stat); number && std::abs(*number) <= kMaxSafeInteger) {
            player.stats.emplace_back(name, *number);
        }
    });
}

void read_details(std::string_view key, Element value, ParsedResult::Player& player) {
    if (key == "stats") {
        read_stats(value, player);
    } else if (key == "status") {
        const auto* status = find_named(kStatuses, as<std::string_view>(value).value_or(""));
        player.status = status != nullptr ? status->value : Status::Ok;
    } else if (key == "team") {
        player.team = simdjson::minify(value);
    } else if (key == "failure") {
        for_each_member(value, [&](std::string_view name, Element text) {
            player.reason = name == "reason" ? as_text(text) : player.reason;
            player.error_tail = name == "stderr" ? as_text(text) : player.error_tail;
        });
    }
}

ParsedResult::Player read_result_player(Element entry, std::size_t seat) {
    ParsedResult::Player player;
    std::optional<std::string_view> bot;
    std::optional<Element> rank;
    for_each_member(entry, [&](std::string_view key, Element value) {
        if (key == "bot") {
            bot = as<std::string_view>(value);
        } else if (key == "rank") {
            rank = value;
        } else {
            read_details(key, value, player);
        }
    });
    if (!bot || !rank) {
        fail("/players/{}: {} is missing", seat,
             bot ? R"("rank")" : R"("bot", a label in quotes,)");
    }
    player.bot = *bot;
    const std::optional<std::int64_t> count = as_count(*rank);
    player.rank = count ? *count : checked_count(*rank, fmt::format("/players/{}/rank", seat));
    return player;
}

// The members of a result that can be checked only when all have been seen.
struct Envelope {
    bool is_tilewright = false;
    std::optional<Element> version;
    std::string_view kind;
    std::optional<Element> match;
    std::optional<Element> seed;
    std::optional<Element> players;
};

void read_member(std::string_view key, Element value, ParsedResult& result, Envelope& envelope) {
    constexpr NameTable<std::string ParsedResult::*, 5> kTexts = {{{"game", &ParsedResult::game},
                                                                   {"map", &ParsedResult::map},
                                                                   {"rules", &ParsedResult::rules},
                                                                   {"end", &ParsedResult::end},
                                                                   {"hash", &ParsedResult::hash}}};
    constexpr NameTable<std::optional<Element> Envelope::*, 4> kParts = {
        {{"version", &Envelope::version},
         {"match", &Envelope::match},
         {"seed", &Envelope::seed},
         {"players", &Envelope::players}}};
    if (const auto* text = std::ranges::find(kTexts, key, [](auto& entry) { return entry.name; });
        text != kTexts.end()) {
        result.*text->value = as_text(value);
    } else if (const auto* part =
                   std::ranges::find(kParts, key, [](auto& entry) { return entry.name; });
               part != kParts.end()) {
        envelope.*part->value = value;
    } else if (key == "block") {
        result.block = checked_count(value, "/block");
    } else if (key == "ticks") {
        result.ticks = as_count(value).value_or(0);
    } else if (key == "round") {
        result.round = as_count(value);
    } else if (key == "format") {
        envelope.is_tilewright = as<std::string_view>(value) == "tilewright";
    } else if (key == "kind") {
        envelope.kind = as<std::string_view>(value).value_or("");
    }
}

}  // namespace

ParsedResult parse_result(std::string_view text, std::int64_t line) {
    if (std::optional<ParsedResult> own = scan_own_result(text)) {
        return std::move(*own);
    }
    ParsedResult result;
    Envelope envelope;
    for_each_member(parse_element(text, line), [&](std::string_view key, Element value) {
        read_member(key, value, result, envelope);
    });
    if (envelope.is_tilewright && (envelope.kind != kResultKind || !envelope.version ||
                                   as_count(*envelope.version) != kDocumentVersion)) {
        const Json document = parse_json(text, line);
        check_document(JsonView(document), kResultKind);
    }
    const std::optional<ArrayElement> players =
        envelope.players ? as<ArrayElement>(*envelope.players) : std::nullopt;
    if (!players) {
        fail(R"(wrong kind of document: a result needs "players", each with "bot" and "rank")");
    }
    if (players->size() == 0 || players->size() > kMaxBots) {
        fail("/players: a result has from 1 to {} players", kMaxBots);
    }
    // Only within blocks do ratings depend on these two.
    if (envelope.match) {
        result.match =
            result.block ? checked_count(*envelope.match, "/match") : as_count(*envelope.match);
    }
    if (envelope.seed) {
        result.seed =
            result.block ? checked_count(*envelope.seed, "/seed") : as_count(*envelope.seed);
    }
    result.players.reserve(players->size());
    for (const Element entry : *players) {
        result.players.push_back(read_result_player(entry, result.players.size()));
    }
    return result;
}

}  // namespace tw
