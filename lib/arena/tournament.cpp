#include "arena/tournament.hpp"

#include <algorithm>

#include "arena/bot_copy.hpp"
#include "arena/league.hpp"
#include "arena/tuner.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/utf8.hpp"
#include "json/writer.hpp"
#include "outside/program.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"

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
    json.set_unless_empty("command", bot.command.empty() ? Json() : Json(bot.command));
    json.set_unless_empty("copy", bot.copy.empty() ? Json() : Json(bot.copy));
    json.set_unless_empty("added", bot.is_added ? Json(true) : Json());
    json.set_unless_empty("catch_up", bot.catch_up ? range_json(*bot.catch_up) : Json());
    return json.set_unless_empty("retired", bot.is_retired ? Json(true) : Json());
}

Contestant read_contestant(JsonView json) {
    const auto is_set = [&](std::string_view key) {
        const std::optional<JsonView> flag = json.find(key);
        return flag && flag->boolean();
    };
    const std::optional<JsonView> catch_up = json.find("catch_up");
    return {.label = json["label"].text(),
            .name = json["name"].text(),
            .settings = json["settings"].json(),
            .command = json.text_of("command"),
            .copy = json.text_of("copy"),
            .is_added = is_set("added"),
            .catch_up = catch_up ? std::optional(read_range(*catch_up)) : std::nullopt,
            .is_retired = is_set("retired")};
}

Referee read_referee(JsonView json) {
    const std::optional<JsonView> style = json.find("referee_style");
    return {json["referee"].text(),
            json["referee_ms"].long_integer(1, BotLimits::kMostMilliseconds),
            style ? style->choice(kRefereeStyles, "style") : RefereeStyle::Ranks};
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
    Tuning& tuning = tournament.tuning.emplace();
    std::ranges::transform(json["parameters"].items(), std::back_inserter(tuning.parameters),
                           Parameter::read);
    std::ranges::transform(json.items_of("tests"), std::back_inserter(tuning.tests), read_range);
    tournament.plan.blocks_per_seed = tournament.bots.size() > Tuner::kLabels.size() ? 2 : 1;
}

Json pool_map_json(const PoolMap& map) {
    Json json = Json::object({{"name", map.source.name}});
    return map.hash.empty() ? json : json.set("hash", map.hash);
}

Json fingerprint_json(const FileFingerprint& fingerprint) {
    Json json = Json::object({{"name", fingerprint.name}, {"hash", fingerprint.hash}});
    return fingerprint.bot.empty() ? json : json.set("bot", fingerprint.bot);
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
        std::vector<std::string> all;
        std::ranges::transform(json.items_of(key), std::back_inserter(all), &JsonView::text);
        return all;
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
    if (const std::optional<JsonView> kind = json.find("schedule")) {
        plan.kind = kind->choice(kScheduleKinds, "schedule");
    }
    if (plan.is_staged()) {
        plan.legs = json["legs"].integer(1, SchedulePlan::kMostLegs);
    }
    const std::optional<JsonView> spread = json.find("spread");
    plan.spreads_line_ups = spread && spread->boolean();
    return plan;
}

std::string abbreviated(const Json* setting) {
    constexpr std::size_t kLongest = 120;
    const std::string text = setting != nullptr ? json_text(*setting) : "none";
    const std::string_view shown = first_characters(text, kLongest);
    return fmt::format("{}{}", shown, shown.size() < text.size() ? "..." : "");
}

// Narrows two lists to their first entries that differ. Other values are returned as they are.
std::pair<const Json*, const Json*> first_difference(const Json* stored, const Json* given) {
    const auto* old_items = stored != nullptr ? stored->get_if<Json::Array>() : nullptr;
    const auto* new_items = given != nullptr ? given->get_if<Json::Array>() : nullptr;
    if (old_items == nullptr || new_items == nullptr) {
        return {stored, given};
    }
    const auto [old_item, new_item] = std::ranges::mismatch(*old_items, *new_items);
    return {old_item != old_items->end() ? &*old_item : nullptr,
            new_item != new_items->end() ? &*new_item : nullptr};
}

// The order of an object's members means nothing.
bool means_the_same(const Json* one, const Json* other) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    const auto* members = one->get_if<Json::Object>();
    const auto* others = other->get_if<Json::Object>();
    if (members == nullptr || others == nullptr) {
        return *one == *other;
    }
    return members->size() == others->size() &&
           std::ranges::all_of(*members, [&](const Json::Member& member) {
               return means_the_same(&member.value, other->find(member.key));
           });
}

}  // namespace

Contestant Contestant::of(const Bot& bot) {
    return {bot.label, bot.name, bot.settings.view().json(), bot.command};
}

Bot Contestant::bot(const Game& game) const {
    if (!command.empty()) {
        return outside_bot(label, command);
    }
    Bot made = game.bot(name);
    made.label = label;
    made.settings.change(JsonView(settings));
    game.check_bot(made);
    return made;
}

Contestant Contestant::filled(const Placeholders& values) const {
    Contestant version = *this;
    version.name = fill_placeholders(name, values);
    version.command = fill_placeholders(command, values);
    return version;
}

Openings Openings::of(std::string_view text) {
    Openings openings;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty()) {
            openings.lines.push_back(checked_text(std::string(trim(line))));
        }
    }
    if (openings.lines.empty()) {
        fail("there is no opening; write one on each line");
    }
    openings.hash = hash_text(Hasher().add(join(openings.lines, "\n")).value());
    return openings;
}

bool Tuning::is_test(std::int64_t match) const {
    return std::ranges::any_of(tests, [&](const MatchRange& test) { return test.contains(match); });
}

PoolMap PoolMap::of(MapSource source) {
    if (!source.given) {
        return {std::move(source)};
    }
    const std::uint64_t hash = Hasher().add(json_text(project_json(*source.given))).value();
    return {{source.given->name, source.given}, hash_text(hash)};
}

Tournament Tournament::read(JsonView json) {
    check_document(json, kTournamentKind);
    Tournament tournament{.game = json["game"].text(), .plan = read_plan(json)};
    std::ranges::transform(json["bots"].items(), std::back_inserter(tournament.bots),
                           read_contestant);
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
    } else if (tournament.outside_seats() > 0) {
        tournament.limits = read_limits(json);
    }
    const std::optional<JsonView> watches = json.find("watch_opened");
    tournament.limits.observes_files = !watches || watches->boolean();
    if (const std::optional<JsonView> sprt = json.find("sprt")) {
        tournament.sprt = Sprt::read(*sprt);
    }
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
    json.set_unless_empty("openings", openings.hash.empty() ? Json() : Json(openings.hash));
    if (referee) {
        write_referee(*referee, json);
    } else if (outside_seats() > 0) {
        write_limits(limits, json);
    }
    if (!limits.observes_files) {
        json.set("watch_opened", false);
    }
    json.set_unless_empty("sprt", sprt ? sprt->json() : Json());
    json.set_unless_empty("files", Json::array_of(files, fingerprint_json));
    return json.set_unless_empty("matches", planned_matches ? Json(*planned_matches) : Json());
}

std::vector<std::string> Tournament::labels() const {
    std::vector<std::string> all(bots.size());
    std::ranges::transform(bots, all.begin(), &Contestant::label);
    return all;
}

std::optional<int> Tournament::find_bot(std::string_view label) const {
    const auto found = std::ranges::find(bots, label, &Contestant::label);
    return found != bots.end() ? std::optional(static_cast<int>(found - bots.begin()))
                               : std::nullopt;
}

std::vector<int> Tournament::playing() const {
    std::vector<int> numbers;
    for (int bot = 0; bot < std::ssize(bots); ++bot) {
        if (!bots[bot].is_retired) {
            numbers.push_back(bot);
        }
    }
    return numbers;
}

Contestant Tournament::seated(int bot, const Pairing& pairing) const {
    Contestant contestant = bots[bot];
    if (tuning && bot < std::ssize(Tuner::kLabels)) {
        const auto given = pairing.values.find(bot);
        return contestant.filled(given != pairing.values.end()
                                     ? given->second
                                     : starting_placeholders(tuning->parameters));
    }
    if (!contestant.copy.empty()) {
        contestant.command = command_of_copy(std::filesystem::path(directory) / contestant.copy);
    }
    return contestant;
}

Settings Tournament::rules_for(const Game& played) const {
    Settings changed = played.default_rules();
    changed.change(JsonView(rules));
    played.check_rules(changed.view());
    return changed;
}

std::unique_ptr<Schedule> Tournament::schedule() const {
    if (tuning) {
        return std::make_unique<Tuner>(*this);
    }
    if (plan.kind == ScheduleKind::League) {
        return make_league(*this);
    }
    return states_rounds() ? make_changed_schedule(*this)
                           : make_schedule(plan, static_cast<int>(bots.size()));
}

bool Tournament::is_adaptive() const {
    return plan.is_staged() || plan.kind == ScheduleKind::League || tuning;
}

bool Tournament::states_rounds() const {
    const auto has_changed = [](const Contestant& bot) { return bot.is_added || bot.is_retired; };
    return plan.kind == ScheduleKind::League ||
           (!is_adaptive() && std::ranges::any_of(bots, has_changed));
}

const MapSource& Tournament::map_for(const Pairing& pairing) const {
    return maps[pairing.round % std::ssize(maps)].source;
}

int Tournament::outside_seats() const {
    const auto is_outside = [](const Contestant& bot) { return !bot.command.empty(); };
    return std::min(plan.seats, static_cast<int>(std::ranges::count_if(bots, is_outside)));
}

// A referee starts the bots itself, so under one only a bot's command tells which files are its
// own.
void Tournament::release_retired_files() {
    std::set<std::string> retired;
    std::set<std::string> released;
    std::set<std::string> in_use;
    for (const Contestant& bot : bots) {
        if (bot.is_retired) {
            retired.insert(bot.label);
        }
        if (!bot.command.empty() && bot.copy.empty()) {
            for (const std::filesystem::path word : split_command(bot.command).words) {
                (bot.is_retired ? released : in_use).insert(word.lexically_normal());
            }
        }
    }
    std::erase_if(files, [&](const FileFingerprint& file) {
        const std::string name = std::filesystem::path(file.name).lexically_normal();
        return (retired.contains(file.bot) || released.contains(name)) && !in_use.contains(name);
    });
}

void Tournament::adopt_bots(const Tournament& stored) {
    const auto is_same = [](const Contestant& one, const Contestant& other) {
        return std::tie(one.label, one.name, one.command) ==
                   std::tie(other.label, other.name, other.command) &&
               means_the_same(&one.settings, &other.settings);
    };
    const auto [unknown, later] = std::ranges::mismatch(bots, stored.bots, is_same);
    if (unknown == bots.end() &&
        std::all_of(later, stored.bots.end(), std::mem_fn(&Contestant::is_added))) {
        bots = stored.bots;
    }
}

std::optional<std::string> Tournament::difference_from(const Tournament& stored) const {
    const Json old_settings = stored.json();
    const Json new_settings = json();
    for (const Json* settings : {&new_settings, &old_settings}) {
        for (const std::string& key : JsonView(*settings).keys()) {
            if (key != "matches" && key != "files" && key != "tests" &&
                !means_the_same(old_settings.find(key), new_settings.find(key))) {
                const auto [before, now] =
                    first_difference(old_settings.find(key), new_settings.find(key));
                return fmt::format("{} differs ({} in its run.json, {} here)", quote(key),
                                   abbreviated(before), abbreviated(now));
            }
        }
    }
    return std::nullopt;
}

}  // namespace tw
