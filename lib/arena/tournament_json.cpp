// Reads and writes a tournament's run.json.

#include "arena/tournament.hpp"
#include "arena/tuner.hpp"
#include "core/limits.hpp"
#include "json/fields.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

Json range_json(const MatchRange& range) {
    return Json::array({range.first, range.last});
}

MatchRange read_range(JsonView json) {
    const std::vector<JsonView> ends = json.items(2);
    const std::int64_t first = ends[0].long_integer(0, kMaxSafeInteger);
    return {first, ends[1].long_integer(first, kMaxSafeInteger)};
}

Json contestant_json(const Contestant& bot) {
    Json json =
        Json::object({{"label", bot.label}, {"name", bot.name}, {"settings", bot.settings}});
    write_optional(json, "command", bot.command);
    write_optional(json, "copy", bot.copy);
    write_optional(json, "added", bot.is_added);
    json.set_unless_empty("catch_up", bot.catch_up ? range_json(*bot.catch_up) : Json());
    return write_optional(json, "retired", bot.is_retired);
}

Contestant read_contestant(JsonView json) {
    Contestant bot{json["label"].text(), json["name"].text(), json["settings"].json(),
                   json.text_of("command"), json.text_of("copy")};
    read_optional(json, "added", bot.is_added);
    read_optional(json, "catch_up", bot.catch_up, read_range);
    read_optional(json, "retired", bot.is_retired);
    return bot;
}

Referee read_referee(JsonView json) {
    Referee referee{json["referee"].text(),
                    json["referee_ms"].long_integer(1, BotLimits::kMostMilliseconds)};
    read_optional(json, "referee_style", referee.style, kRefereeStyles, "style");
    return referee;
}

void write_referee(const Referee& referee, Json& json) {
    json.set("referee", referee.command).set("referee_ms", referee.match_ms);
    if (referee.style != RefereeStyle::Ranks) {
        json.set("referee_style", name_of(kRefereeStyles, referee.style));
    }
}

void read_tuning(JsonView json, Tournament& tournament) {
    if (tournament.bots.size() < Tuner::kLabels.size()) {
        json["bots"].refuse("expected the four versions of the bot that is tuned");
    }
    tournament.tuning = {map_to_vector(json["parameters"].items(), Parameter::read),
                         map_to_vector(json.items_of("tests"), read_range)};
    tournament.plan.blocks_per_seed = tournament.bots.size() > Tuner::kLabels.size() ? 2 : 1;
}

Json pool_map_json(const PoolMap& map) {
    Json json = Json::object({{"name", map.source.name}});
    return write_optional(json, "hash", map.hash);
}

Json fingerprint_json(const FileFingerprint& fingerprint) {
    Json json = Json::object({{"name", fingerprint.name}, {"hash", fingerprint.hash}});
    return write_optional(json, "bot", fingerprint.bot);
}

void write_limits(const BotLimits& limits, Json& json) {
    json.set("start_ms", limits.start_ms).set("turn_ms", limits.turn_ms);
    json.set("bank_ms", limits.bank_ms).set("memory_mb", limits.memory_mb);
    json.set("sandbox", limits.sandbox);
    json.set_unless_empty(
        "env", Json::Array(limits.passed_variables.begin(), limits.passed_variables.end()));
    json.set_unless_empty(
        "allow", Json::Array(limits.allowed_folders.begin(), limits.allowed_folders.end()));
}

BotLimits read_limits(JsonView json) {
    const auto time = [&](std::string_view key) {
        return json[key].long_integer(0, BotLimits::kMostMilliseconds);
    };
    const auto texts = [&](std::string_view key) {
        return map_to_vector(json.items_of(key), &JsonView::text);
    };
    return {time("start_ms"),
            time("turn_ms"),
            time("bank_ms"),
            json["memory_mb"].long_integer(1, BotLimits::kMostMegabytes),
            json["sandbox"].boolean(),
            texts("env"),
            texts("allow")};
}

SchedulePlan read_plan(JsonView json) {
    SchedulePlan plan{.seats = json["seats"].integer(2, kMaxPlayers),
                      .seed = json["seed"].long_integer(0, kMaxSafeInteger)};
    read_optional(json, "schedule", plan.kind, kScheduleKinds, "schedule");
    if (plan.is_staged()) {
        plan.legs = json["legs"].integer(1, SchedulePlan::kMostLegs);
    }
    plan.spreads_line_ups = false;  // The runs of release 0.1.0 did not.
    read_optional(json, "spread", plan.spreads_line_ups);
    return plan;
}

}  // namespace

Tournament Tournament::read(JsonView json) {
    check_document(json, kTournamentKind);
    Tournament tournament{.game = json["game"].text(),
                          .plan = read_plan(json),
                          .bots = map_to_vector(json["bots"].items(), read_contestant)};
    if (json.find("parameters")) {
        read_tuning(json, tournament);
    }
    for (const JsonView map : json["maps"].items()) {
        tournament.maps.push_back({{map["name"].text()}, map.text_of("hash")});
    }
    if (tournament.maps.empty()) {
        json["maps"].refuse("expected at least one map");
    }
    json["bots"].locate([&] { tournament.schedule(); });
    tournament.rules = json["rules"].json();
    tournament.openings.hash = json.text_of("openings");
    if (json.find("referee")) {
        tournament.referee = read_referee(json);
    } else if (json.find("turn_ms") || tournament.outside_seats() > 0) {
        tournament.has_limits = true;
        tournament.limits = read_limits(json);
    }
    tournament.limits.observes_files = true;
    read_optional(json, "watch_opened", tournament.limits.observes_files);
    read_optional(json, "sprt", tournament.sprt, Sprt::read);
    for (const JsonView file : json.items_of("files")) {
        tournament.files.push_back({file["name"].text(), file["hash"].text(), file.text_of("bot")});
    }
    if (const std::optional<JsonView> matches = json.find("matches")) {
        tournament.planned_matches = matches->long_integer(1, kMaxSafeInteger);
    }
    return tournament;
}

Json Tournament::json() const {
    Json json = new_document(kTournamentKind);
    json.set("game", game).set("seats", plan.seats).set("seed", plan.seed);
    if (tuning) {
        json.set("parameters", Json::array_of(tuning->parameters, std::mem_fn(&Parameter::json)));
        json.set_unless_empty("tests", Json::array_of(tuning->tests, range_json));
    } else {
        json.set("schedule", name_of(kScheduleKinds, plan.kind));
    }
    if (plan.is_staged()) {
        json.set("legs", plan.legs);
    } else if (plan.spreads_line_ups) {
        json.set("spread", true);
    }
    json.set("bots", Json::array_of(bots, contestant_json));
    json.set("maps", Json::array_of(maps, pool_map_json)).set("rules", rules);
    write_optional(json, "openings", openings.hash);
    if (referee) {
        write_referee(*referee, json);
    } else if (has_limits || outside_seats() > 0) {
        write_limits(limits, json);
    }
    if (!limits.observes_files) {
        json.set("watch_opened", false);
    }
    json.set_unless_empty("sprt", sprt ? sprt->json() : Json());
    json.set_unless_empty("files", Json::array_of(files, fingerprint_json));
    return write_optional(json, "matches", planned_matches);
}

}  // namespace tw
