// The only user of simdjson. Building a Json for each of a million results would take most of the
// time that rating them does.

#include "arena/finish.hpp"

#include <cmath>

#include <simdjson.h>

#include "core/limits.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

using Element = simdjson::dom::element;
using Members = simdjson::dom::object;
using Items = simdjson::dom::array;

template <typename Value>
std::optional<Value> as(Element element) {
    Value value{};
    return element.get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

// simdjson allows a key twice, and our other documents do not.
bool repeats_a_key(Element element) {
    constexpr std::size_t kMostCompared = 64;
    if (const auto items = as<Items>(element)) {
        return std::any_of(items->begin(), items->end(), repeats_a_key);
    }
    const std::optional<Members> members = as<Members>(element);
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

// With no number too long for simdjson.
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

// It is valid until the next call on this thread. Text that is not plain JSON goes through the
// parser of all other documents, which removes its comments or says what is wrong with it.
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

// 12.0 counts as 12.
std::optional<std::int64_t> any_count(Element value) {
    const double number = as<double>(value).value_or(-1);
    const bool is_count = number >= 0 && number <= kMaxSafeInteger && number == std::floor(number);
    return is_count ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
}

std::int64_t checked_count(Element value, std::string_view pointer) {
    const std::optional<std::int64_t> count = any_count(value);
    if (!count) {
        fail("{}: expected a whole number from 0 to {}, found {}", pointer, kMaxSafeInteger,
             printable(simdjson::minify(value)));
    }
    return *count;
}

// Another game may use a key in its own way. Where no rating depends on it, that is no fault.
std::string any_text(Element value) {
    if (const auto text = as<std::string_view>(value)) {
        return std::string(*text);
    }
    const bool is_empty = value.is_null() || (value.is_object() && Members(value).size() == 0) ||
                          (value.is_array() && Items(value).size() == 0);
    return is_empty ? "" : simdjson::minify(value);
}

template <typename Take>
void for_each_member(Element element, Take take) {
    if (const auto members = as<Members>(element)) {
        for (const auto [key, value] : *members) {
            if (!value.is_null()) {
                take(key, value);
            }
        }
    }
}

void read_details(std::string_view key, Element value, Finish::Player& player) {
    if (key == "stats") {
        player.stats.reserve(value.is_object() ? Members(value).size() : 0);
        for_each_member(value, [&](std::string_view name, Element stat) {
            if (const auto number = as<double>(stat);
                number && std::abs(*number) <= kMaxSafeInteger) {
                player.stats.emplace_back(name, *number);
            }
        });
    } else if (key == "status") {
        const auto* status = find_named(kStatuses, as<std::string_view>(value).value_or(""));
        player.status = status != nullptr ? status->value : Status::Ok;
    } else if (key == "team") {
        player.team = simdjson::minify(value);
    } else if (key == "failure") {
        for_each_member(value, [&](std::string_view name, Element text) {
            player.reason = name == "reason" ? any_text(text) : player.reason;
            player.error_tail = name == "stderr" ? any_text(text) : player.error_tail;
        });
    }
}

Finish::Player read_finisher(Element entry, std::size_t seat) {
    Finish::Player player;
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
    const std::optional<std::int64_t> count = any_count(*rank);
    player.rank = count ? *count : checked_count(*rank, fmt::format("/players/{}/rank", seat));
    return player;
}

// The members of a result that can be judged only together.
struct Heading {
    bool is_ours = false;
    std::optional<Element> version;
    std::string_view kind;
    std::optional<Element> match;
    std::optional<Element> seed;
    std::optional<Element> players;
};

void read_member(std::string_view key, Element value, Finish& finish, Heading& heading) {
    constexpr NameTable<std::string Finish::*, 5> kTexts = {{{"game", &Finish::game},
                                                             {"map", &Finish::map},
                                                             {"rules", &Finish::rules},
                                                             {"end", &Finish::end},
                                                             {"hash", &Finish::hash}}};
    constexpr NameTable<std::optional<Element> Heading::*, 4> kParts = {
        {{"version", &Heading::version},
         {"match", &Heading::match},
         {"seed", &Heading::seed},
         {"players", &Heading::players}}};
    if (const auto* text = std::ranges::find(kTexts, key, [](auto& entry) { return entry.name; });
        text != kTexts.end()) {
        finish.*text->value = any_text(value);
    } else if (const auto* part =
                   std::ranges::find(kParts, key, [](auto& entry) { return entry.name; });
               part != kParts.end()) {
        heading.*part->value = value;
    } else if (key == "block") {
        finish.block = checked_count(value, "/block");
    } else if (key == "ticks") {
        finish.ticks = any_count(value).value_or(0);
    } else if (key == "format") {
        heading.is_ours = as<std::string_view>(value) == "tilewright";
    } else if (key == "kind") {
        heading.kind = as<std::string_view>(value).value_or("");
    }
}

}  // namespace

Finish parse_finish(std::string_view text, std::int64_t line) {
    Finish finish;
    Heading heading;
    for_each_member(parse_element(text, line), [&](std::string_view key, Element value) {
        read_member(key, value, finish, heading);
    });
    if (heading.is_ours && (heading.kind != kResultKind || !heading.version ||
                            any_count(*heading.version) != kDocumentVersion)) {
        const Json document = parse_json(text, line);
        check_document(JsonView(document), kResultKind);
    }
    const std::optional<Items> players =
        heading.players ? as<Items>(*heading.players) : std::nullopt;
    if (!players) {
        fail(R"(wrong kind of document: a result needs "players", each with "bot" and "rank")");
    }
    if (players->size() == 0 || players->size() > kMaxBots) {
        fail("/players: a result has from 1 to {} players", kMaxBots);
    }
    // Only within blocks do ratings depend on these two.
    if (heading.match) {
        finish.match =
            finish.block ? checked_count(*heading.match, "/match") : any_count(*heading.match);
    }
    if (heading.seed) {
        finish.seed =
            finish.block ? checked_count(*heading.seed, "/seed") : any_count(*heading.seed);
    }
    finish.players.reserve(players->size());
    for (const Element entry : *players) {
        finish.players.push_back(read_finisher(entry, finish.players.size()));
    }
    return finish;
}

}  // namespace tw
