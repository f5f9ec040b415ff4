// The quick reader of our own results, against the JSON parser that reads all others.

#include "arena/own_result.hpp"

#include "json/parser.hpp"
#include "json/writer.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

std::string all_fields_of(const ParsedResult& result) {
    std::string text =
        fmt::format("{} {} {} {} {}|{}|{}|{}|{}|{}", result.match.value_or(-1),
                    result.block.value_or(-1), result.round.value_or(-1), result.seed.value_or(-1),
                    result.ticks, result.game, result.map, result.rules, result.end, result.hash);
    for (const ParsedResult::Player& player : result.players) {
        text += fmt::format("\n{}|{}|{}|{}|{}|{}", player.bot, player.rank, player.team,
                            player.forfeited(), player.reason, player.error_tail);
        for (const auto& [name, value] : player.stats) {
            text += fmt::format("|{}={}", name, value);
        }
    }
    return text;
}

// A space in front is enough to leave the text to the parser.
std::string fields_by_parser(const std::string& text) {
    REQUIRE_FALSE(scan_own_result(" " + text));
    return all_fields_of(parse_result(" " + text));
}

std::vector<std::string> written_results() {
    const Result plain{.game = "g", .rules = Json::object(), .players = {{"a", 1, Json::object()}}};
    const Json stats = parse_json(R"({"a":0,"ab":10,"b":null,"ba":999999999999999,"bb":1})");
    const Result full{.game = "bomber",
                      .seed = 4'000'000'000,
                      .place = SchedulePlace{21, 10},
                      .map = "a b/c",
                      .map_seed = 7,
                      .rules = parse_json(R"({"a":1,"b":{"a":true,"b":false,"c":{}},"c":"}"})"),
                      .ticks = 480,
                      .end = "time",
                      .hash = 99,
                      .players = {{"x:y=1", 2, stats, 1}, {"z", 1, stats, 2}}};
    return {json_text(result_json(plain)), json_line(result_json(full).set("round", 3))};
}

// Every text that lacks one letter, has another in its place, or has one more.
std::vector<std::string> near_misses(const std::string& text) {
    std::vector<std::string> misses;
    for (std::size_t place = 0; place < text.size(); ++place) {
        misses.push_back(text.substr(0, place));
        misses.push_back(std::string(text).erase(place, 1));
        for (const char letter : std::string_view("09abe-.,:\"\\{}] \n\t\x7f\xff")) {
            misses.push_back(std::string(text).replace(place, 1, 1, letter));
            misses.push_back(std::string(text).insert(place, 1, letter));
        }
    }
    return misses;
}

}  // namespace

TEST_CASE("the results that we write are scanned, and give what the parser does") {
    for (const std::string& text : written_results()) {
        const ParsedResult scanned = scan_own_result(text).value_or(ParsedResult());
        CHECK(all_fields_of(scanned) == fields_by_parser(text));
    }
}

TEST_CASE("a damaged result is scanned only if the parser reads the same from it") {
    int scanned = 0;
    for (const std::string& original : written_results()) {
        for (const std::string& text : near_misses(original)) {
            if (const std::optional<ParsedResult> result = scan_own_result(text)) {
                INFO(text);
                REQUIRE(all_fields_of(*result) == fields_by_parser(text));
                ++scanned;
            }
        }
    }
    CHECK(scanned > 1000);
}
