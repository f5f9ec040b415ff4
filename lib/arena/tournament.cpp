#include "arena/tournament.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/utf8.hpp"
#include "json/writer.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

Json contestant_json(const Contestant& bot) {
    Json json =
        Json::object({{"label", bot.label}, {"name", bot.name}, {"settings", bot.settings}});
    return bot.command.empty() ? json : json.set("command", bot.command);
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
    for (const JsonView bot : json["bots"].items()) {
        tournament.bots.push_back({bot["label"].text(), bot["name"].text(), bot["settings"].json(),
                                   bot.text_of("command")});
    }
    for (const JsonView map : json["maps"].items()) {
        tournament.maps.push_back({{map["name"].text()}, map.text_of("hash")});
    }
    if (tournament.maps.empty()) {
        json["maps"].refuse("expected at least one map");
    }
    json["bots"].locate([&] { tournament.schedule(); });
    tournament.rules = json["rules"].json();
    if (const std::optional<JsonView> referee = json.find("referee")) {
        tournament.referee = {referee->text(),
                              json["referee_ms"].long_integer(1, BotLimits::kMostMilliseconds)};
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
    json.set("schedule", name_of(kScheduleKinds, plan.kind));
    if (plan.is_staged()) {
        json.set("legs", plan.legs);
    } else if (plan.spreads_line_ups) {
        json.set("spread", true);
    }
    json.set("bots", Json::array_of(bots, contestant_json));
    json.set("maps", Json::array_of(maps, pool_map_json)).set("rules", rules);
    if (referee) {
        json.set("referee", referee->command).set("referee_ms", referee->match_ms);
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

Settings Tournament::rules_for(const Game& played) const {
    Settings changed = played.default_rules();
    changed.change(JsonView(rules));
    played.check_rules(changed.view());
    return changed;
}

std::unique_ptr<Schedule> Tournament::schedule() const {
    return make_schedule(plan, static_cast<int>(bots.size()));
}

const MapSource& Tournament::map_for(const Pairing& pairing) const {
    return maps[pairing.round % std::ssize(maps)].source;
}

int Tournament::outside_seats() const {
    const auto is_outside = [](const Contestant& bot) { return !bot.command.empty(); };
    return std::min(plan.seats, static_cast<int>(std::ranges::count_if(bots, is_outside)));
}

std::optional<std::string> Tournament::difference_from(const Tournament& stored) const {
    const Json old_settings = stored.json();
    const Json new_settings = json();
    for (const Json* settings : {&new_settings, &old_settings}) {
        for (const std::string& key : JsonView(*settings).keys()) {
            if (key != "matches" && key != "files" &&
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
