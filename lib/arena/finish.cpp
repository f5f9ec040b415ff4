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

// Another game may use a key in its own way. Where no rating depends on it, that is no fault.
std::optional<std::int64_t> any_count_at(JsonView object, std::string_view key) {
    const std::optional<JsonView> value = object.find(key);
    const auto* count = value ? value->json().get_if<std::int64_t>() : nullptr;
    const bool is_count = count != nullptr && *count >= 0 && *count <= kMaxSafeInteger;
    return is_count ? std::optional(*count) : std::nullopt;
}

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
    const auto* status = find_named(kStatuses, any_text_at(&player.json(), "status"));
    const Json* stats = player.json().find("stats");
    const Json* failure = player.json().find("failure");
    return {player["bot"].text(),
            player["rank"].long_integer(0, kMaxSafeInteger),
            team ? json_text(team->json()) : "",
            status != nullptr ? status->value : Status::Ok,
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
    const auto read_count = result.find("block") ? count_at : any_count_at;
    Finish finish{.match = read_count(result, "match"),
                  .block = count_at(result, "block"),
                  .seed = read_count(result, "seed"),
                  .ticks = any_count_at(result, "ticks").value_or(0),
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
