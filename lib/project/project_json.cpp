#include "project/project_json.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/limits.hpp"
#include "project/area_json.hpp"
#include "project/document.hpp"
#include "project/fields.hpp"
#include "project/print_settings.hpp"
#include "project/theme_json.hpp"

namespace tw {
namespace {

constexpr std::string_view kKind = "project";
constexpr auto kOwnKeys = std::to_array<std::string_view>(
    {"format", "version", "kind",        "name",     "palette", "palettes", "item_sets",
     "areas",  "players", "dice",        "rules",    "print",   "measures", "playtest",
     "origin", "meta",    "line_styles", "counters", "panels",  "key_notes"});

[[noreturn]] void refuse_key(std::string_view key, std::span<const std::string> attachments) {
    std::vector<std::string> choices(kOwnKeys.begin(), kOwnKeys.end());
    choices.insert(choices.end(), attachments.begin(), attachments.end());
    throw Error(unknown_name("key", key, choices));
}

Json read_attachments(JsonView json) {
    Json attachments = Json::object();
    for (const auto& [key, value] : json.members()) {
        if (std::ranges::count(kOwnKeys, key) > 0 || value.json().is_null()) {
            continue;
        }
        if (value.json().get_if<Json::Object>() == nullptr) {
            json.locate([&] { refuse_key(key, {}); });
        }
        attachments.set(key, value.json());
    }
    return attachments;
}

Origin read_origin(JsonView json) {
    json.allow_only({"generator", "version", "seed", "options"});
    Origin origin{json["generator"].text(),
                  json["version"].integer(0, std::numeric_limits<int>::max())};
    if (const std::optional<JsonView> seed = json.find("seed")) {
        origin.seed = seed->long_integer(0, kMaxSafeInteger);
    }
    origin.options = json.object_of("options");
    return origin;
}

Json origin_json(const Origin& origin) {
    Json json = Json::object({{"generator", origin.generator}, {"version", origin.version}});
    if (origin.seed) {
        json.set("seed", *origin.seed);
    }
    json.set("options", origin.options);
    return json;
}

std::vector<int> read_dice(JsonView list) {
    std::vector<int> dice;
    for (const JsonView die : list.items()) {
        dice.push_back(die.integer(kMinDieSides, kMaxDieSides));
    }
    list.locate([&] { check_dice(dice); });
    return dice;
}

void read_areas(JsonView list, Project& project) {
    std::set<std::string> names;
    std::int64_t tiles = 0;
    for (const JsonView json : list.items()) {
        Area area = read_area(json, project);
        tiles += area.grid->size();
        if (!names.insert(to_lower(area.name)).second) {
            json.refuse(fmt::format("two areas are called {}; rename one", quote(area.name)));
        }
        project.areas.push_back(std::move(area));
        if (tiles > kMaxTiles) {
            json.refuse("the areas together are over the limit of " + count_of(kMaxTiles, "tile"));
        }
    }
    if (project.areas.empty()) {
        list.refuse("a project needs at least one area");
    }
}

PlayRecord read_play_record(JsonView json) {
    json.allow_only({"seed", "rolls", "log"});
    PlayRecord record{json["seed"].long_integer(0, kMaxSafeInteger),
                      json["rolls"].long_integer(0, kMaxSafeInteger),
                      {}};
    for (const JsonView line : json["log"].items()) {
        record.log.push_back(line.text());
    }
    return record;
}

Json play_record_json(const PlayRecord& record) {
    return Json::object({{"seed", record.seed},
                         {"rolls", record.rolls},
                         {"log", Json::Array(record.log.begin(), record.log.end())}});
}

// Each game checks its own rules when it is played.
Json read_rules(JsonView json) {
    for (const JsonView::Member& game : json.members()) {
        game.value.object();
    }
    return json.json();
}

}  // namespace

Project read_project(JsonView json) {
    check_document(json, kKind);
    Project project{.attachments = read_attachments(json)};
    project.name = json.text_of("name");
    project.theme = read_theme(json);
    if (const std::optional<JsonView> players = json.find("players")) {
        project.players = read_players(*players);
    }
    if (const std::optional<JsonView> dice = json.find("dice")) {
        project.dice = read_dice(*dice);
    }
    read_areas(json["areas"], project);
    std::ranges::transform(json.items_of("panels"), std::back_inserter(project.panels),
                           read_record<Panel>);
    std::ranges::transform(json.items_of("key_notes"), std::back_inserter(project.key_notes),
                           read_record<KeyNote>);
    if (const std::optional<JsonView> rules = json.find("rules")) {
        project.rules = read_rules(*rules);
    }
    if (const std::optional<JsonView> print = json.find("print")) {
        read_print_settings(*print);
        project.print = print->json();
    }
    if (const std::optional<JsonView> playtest = json.find("playtest")) {
        project.playtest = read_play_record(*playtest);
    }
    for (const JsonView step : json.items_of("origin")) {
        project.origin.push_back(read_origin(step));
    }
    project.measures = json.object_of("measures");
    if (const Json* meta = json.json().find("meta")) {
        project.meta = *meta;
    }
    return project;
}

Json project_json(const Project& project) {
    Json json = new_document(kKind);
    json.set("name", project.name);
    write_theme(project.theme, json);
    const auto area = [&](const Area& entry) { return area_json(entry, project.theme); };
    json.set("areas", Json::array_of(project.areas, area));
    json.set_unless_empty("panels", Json::array_of(project.panels, record_json<Panel>));
    json.set_unless_empty("key_notes", Json::array_of(project.key_notes, record_json<KeyNote>));
    json.set_unless_empty("players", players_json(project.players));
    json.set_unless_empty("dice", Json::Array(project.dice.begin(), project.dice.end()));
    json.set_unless_empty("rules", project.rules);
    json.set_unless_empty("print", project.print);
    json.set_unless_empty("measures", project.measures);
    if (project.playtest) {
        json.set("playtest", play_record_json(*project.playtest));
    }
    for (const auto& [key, attachment] : JsonView(project.attachments).members()) {
        json.set_unless_empty(key, attachment.json());
    }
    json.set("origin", Json::array_of(project.origin, origin_json));
    if (project.meta) {
        json.set("meta", *project.meta);
    }
    return json;
}

void check_attachments(const Project& project, std::span<const std::string> known) {
    for (const std::string& key : JsonView(project.attachments).keys()) {
        if (std::ranges::count(known, key) == 0) {
            refuse_key(key, known);
        }
    }
}

}  // namespace tw
