#include "arena/referee_reply.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/limits.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "outside/environment.hpp"
#include "outside/outside_bots.hpp"

namespace tw {
namespace {

std::vector<std::string> words_of(std::string_view line) {
    std::vector<std::string> words;
    const std::string spaced = fill_placeholders(trim(line), {{"\t", " "}});
    for (const std::string_view word : split(spaced, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

Json number_json(const std::string& word) {
    const double number = checked_number(word, -kMaxSafeInteger, kMaxSafeInteger);
    const std::optional<std::int64_t> whole = parse_integer(word);
    return whole ? Json(*whole) : Json(number);
}

// As cg-brutaltester does, this takes the first whole numbers and skips the rest of a line at any
// other word. What follows the scores is the game's own data.
Json codingame_scores(std::string_view output, std::size_t seats) {
    Json::Array scores;
    for (const std::string_view line : split(output, '\n')) {
        for (const std::string& word : words_of(line)) {
            if (scores.size() == seats || !parse_integer(word)) {
                break;
            }
            scores.push_back(number_json(word));
        }
    }
    if (scores.size() < seats) {
        fail("printed {} for {}", count_of(std::ssize(scores), "score"),
             count_of(static_cast<std::int64_t>(seats), "seat"));
    }
    return scores;
}

double number_in(JsonView value) {
    return value.number(-kMaxSafeInteger, kMaxSafeInteger);
}

// Ranks may count from 0 or from 1.
Json players_by_rank(std::span<const JsonView> ranks) {
    const auto seats = static_cast<double>(ranks.size());
    const bool has_zero = std::ranges::count(ranks, 0.0, number_in) > 0;
    return Json::array_of(ranks, [&](JsonView rank) {
        const double number = number_in(rank);
        if (number < 0 || number > seats - (has_zero ? 1 : 0) || number != std::floor(number)) {
            fail("{} cannot be a rank here; if these are scores, give --referee-style scores",
                 json_text(rank.json()));
        }
        return Json::object({{"rank", rank.json()}});
    });
}

Json players_by_score(std::span<const JsonView> scores, RefereeStyle style) {
    return Json::array_of(scores, [&](JsonView score) {
        const auto is_higher = [&](JsonView other) { return number_in(other) > number_in(score); };
        const bool has_failed = style == RefereeStyle::CodinGame && number_in(score) < 0;
        return Json::object(
            {{"rank", std::ranges::count_if(scores, is_higher)},
             {"status", name_of(kStatuses, has_failed ? Status::Crash : Status::Ok)},
             {"stats", Json::object({{"score", score.json()}})}});
    });
}

// Turns "1 2", {"ranks":[1,2]} and {"scores":[9,4]} into {"players":[{"rank":1},{"rank":2}]}.
Json full_reply(std::string_view line, RefereeStyle style, std::size_t seats) {
    Json reply = line.starts_with('{')
                     ? parse_json(line)
                     : Json::object({{style == RefereeStyle::Ranks ? "ranks" : "scores",
                                      Json::array_of(words_of(line), number_json)}});
    if (const std::optional<JsonView> ranks = JsonView(reply).find("ranks")) {
        reply.set("players", players_by_rank(ranks->items(seats)));
    } else if (const std::optional<JsonView> scores = JsonView(reply).find("scores")) {
        reply.set("players", players_by_score(scores->items(seats), style));
    }
    return reply;
}

PlayerResult read_referee_player(JsonView player, std::span<const JsonView> all) {
    const auto rank_of = [](JsonView one) { return one["rank"].long_integer(0, kMaxSafeInteger); };
    const auto did_better = [&](JsonView other) { return rank_of(other) < rank_of(player); };
    PlayerResult result{.rank = 1 + static_cast<int>(std::ranges::count_if(all, did_better)),
                        .stats = Json::object()};
    for (const auto& [name, value] : player.members_of("stats")) {
        number_in(value);
        result.stats.set(name, value.json());
    }
    if (const std::optional<JsonView> team = player.find("team")) {
        result.team = team->integer(0, kMaxBots);
    }
    if (const std::optional<JsonView> status = player.find("status")) {
        result.status = status->choice(kStatuses, "status");
    }
    return result;
}

Result result_of_reply(JsonView reply, std::size_t seats) {
    Result result{.end = mask_secrets(reply.text_of("end", "referee"))};
    const std::vector<JsonView> players = reply["players"].items(seats);
    for (const JsonView player : players) {
        result.players.push_back(read_referee_player(player, players));
    }
    if (const std::optional<JsonView> ticks = reply.find("ticks")) {
        result.ticks = ticks->long_integer(0, kMaxSafeInteger);
    }
    return result;
}

std::string log_from(const CapturedOutput& transcript, std::size_t offset) {
    return fmt::format("{}\n{}", trim(mask_secrets(transcript.output, offset)),
                       transcript.error_tail);
}

}  // namespace

Result read_referee_reply(RefereeStyle style, std::size_t seats, const std::string& last_line,
                          const CapturedOutput& transcript) {
    const std::string line =
        style == RefereeStyle::CodinGame
            ? json_text(Json::object({{"scores", codingame_scores(transcript.output, seats)}}))
            : last_line;
    const std::string complaint =
        fmt::format("ended with {}, not a {} for each seat", quote(mask_secrets(line)),
                    style == RefereeStyle::Ranks ? "rank" : "score");
    Result result = at_place(complaint, [&] {
        const Json reply = full_reply(line, style, seats);
        return result_of_reply(JsonView(reply), seats);
    });
    result.hash = Hasher().add(line).value();
    const std::size_t size = transcript.output.size();
    for (PlayerResult& player : result.players) {
        if (player.status != Status::Ok) {
            player.failure =
                failure_json("failed, says the referee",
                             log_from(transcript, size - std::min(size, Process::kErrorTailBytes)));
        }
    }
    return result;
}

std::string referee_log(const CapturedOutput& transcript) {
    return log_from(transcript, 0);
}

}  // namespace tw
