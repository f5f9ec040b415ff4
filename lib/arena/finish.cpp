#include "arena/finish.hpp"

#include "core/json_parser.hpp"
#include "core/json_text.hpp"
#include "core/limits.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

std::optional<std::int64_t> count_at(JsonView object, std::string_view key) {
    const std::optional<JsonView> value = object.find(key);
    return value ? std::optional(value->long_integer(0, kMaxSafeInteger)) : std::nullopt;
}

// Other games may use these keys in their own ways, and a rating does not depend on them.
std::string any_text_at(const Json* object, std::string_view key) {
    const Json* value = object != nullptr ? object->find(key) : nullptr;
    if (value == nullptr || value->empty()) {
        return "";
    }
    return value->get_if<std::string>() != nullptr ? JsonView(*value).text() : json_text(*value);
}

std::optional<double> stat_at(const Json* stats, std::string_view key) {
    const Json* value = stats != nullptr ? stats->find(key) : nullptr;
    if (value == nullptr || !value->is_number()) {
        return std::nullopt;
    }
    return JsonView(*value).number(-kMaxSafeInteger, kMaxSafeInteger);
}

Finish::Player read_finisher(JsonView player) {
    const std::optional<JsonView> team = player.find("team");
    const std::optional<JsonView> status = player.find("status");
    const Json* stats = player.json().find("stats");
    const Json* failure = player.json().find("failure");
    return {player["bot"].text(),
            player["rank"].long_integer(0, kMaxSafeInteger),
            team ? json_text(team->json()) : "",
            status ? status->choice(kStatuses, "status") : Status::Ok,
            stat_at(stats, "kills"),
            stat_at(stats, "suicides"),
            any_text_at(failure, "reason"),
            any_text_at(failure, "stderr")};
}

}  // namespace

Finish read_finish(JsonView result) {
    const Json* json = &result.json();
    if (is_tilewright_document(*json)) {
        check_document(result, kResultKind);
    } else if (json->find("players") == nullptr) {
        fail(R"(wrong kind of document: a result needs "players", each with "bot" and "rank")");
    }
    Finish finish{.match = count_at(result, "match"),
                  .block = count_at(result, "block"),
                  .seed = count_at(result, "seed"),
                  .ticks = count_at(result, "ticks").value_or(0),
                  .game = any_text_at(json, "game"),
                  .map = any_text_at(json, "map"),
                  .rules = any_text_at(json, "rules"),
                  .end = any_text_at(json, "end"),
                  .hash = any_text_at(json, "hash")};
    for (const JsonView player : result["players"].items()) {
        finish.players.push_back(read_finisher(player));
    }
    if (finish.players.empty() || finish.players.size() > kMaxBots) {
        result["players"].refuse(fmt::format("a result has from 1 to {} players", kMaxBots));
    }
    return finish;
}

Finish parse_finish(std::string_view text, std::int64_t line) {
    if (std::optional<Finish> finish = read_finish_quickly(text)) {
        return std::move(*finish);
    }
    const Json json = parse_json(text, line);
    return read_finish(JsonView(json));
}

}  // namespace tw
