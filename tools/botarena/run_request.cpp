#include "botarena/run_request.hpp"

#include <algorithm>
#include <cmath>

#include "cli/streams.hpp"
#include "core/duration.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "io/document_reader.hpp"
#include "io/references.hpp"
#include "json/writer.hpp"

namespace tw::cli {
namespace {

std::chrono::milliseconds read_time_limit(const std::string& text) {
    const std::optional<std::chrono::milliseconds> limit = parse_duration(text);
    if (!limit || limit->count() == 0) {
        fail("expected a time such as 90s, 45m, 8h or 1h30m, found {}", quote(text));
    }
    return *limit;
}

constexpr NameTable<bool, 2> kAnswers = {{{"yes", true}, {"no", false}}};

// Flags by their headings in --help.
using OptionGroups = std::vector<Named<std::vector<Option>>>;

std::vector<Option> flattened(const OptionGroups& groups) {
    std::vector<Option> all;
    for (const auto& [heading, options] : groups) {
        all.insert(all.end(), options.begin(), options.end());
    }
    return all;
}

std::vector<Option> tournament_options(RunRequest& request) {
    return {bot_option(request.play.bots),
            {"--schedule KIND", "Who meets whom", choice(request.plan.kind, kScheduleKinds)},
            {"--legs N", "Seeds for each line-up in a stage of a Swiss or knockout (default 5)",
             integer(request.legs, 1, SchedulePlan::kMostLegs)}};
}

std::vector<Option> tuning_options(RunRequest& request) {
    return {{"--bot TEMPLATE", "The bot to tune, in which {NAME} stands for a parameter",
             each(request.play.bots)},
            {"--param NAME=LOW..HIGH", "A parameter and its range; @VALUE after it sets its start",
             each(request.parameters)},
            {"--against BOT", "An opponent to tune it against (default: itself)",
             each(request.opponents)}};
}

std::vector<Option> match_options(RunRequest& request) {
    return {{"--map NAME|FILE", "A built-in map or a file of maps; several make a pool",
             each(request.maps)},
            {"--seats N", "Players in each match (default 2)",
             integer(request.plan.seats, 2, kMaxPlayers)},
            seed_option(request.play.seed)};
}

std::vector<Option> watch_options(RunRequest& request) {
    const auto take_answer = [&request](const std::string& given) {
        request.observes_files = require_named(kAnswers, given, "answer").value;
    };
    return {
        {"--watch FILE", "Another file that must not change during the run", each(request.watched)},
        {"--watch-opened yes|no",
         "Whether to watch the files that outside programs open (default yes)",
         {take_answer}}};
}

std::vector<Option> referee_options(RunRequest& request) {
    return {{"--referee COMMAND", "A program that plays each match of a game that is not ours",
             text(request.referee.command)},
            {"--referee-style STYLE", "Its conventions (default ranks)",
             choice(request.referee.style, kRefereeStyles)},
            {"--referee-ms MS", "Its time for one match (default 600000)",
             integer(request.referee.match_ms, 1, BotLimits::kMostMilliseconds)},
            {"--openings FILE", "Openings, one to a line, of which it gets one for each block",
             path(request.openings_file)}};
}

// The flags that a stored run has already.
OptionGroups setting_groups(RunRequest& request) {
    const bool tunes = request.kind == RunKind::Tuning;
    const Option out{"--out DIR", "Where the results go; the same command resumes a run",
                     path(request.directory)};
    return {{kMatchGroup, tunes ? tuning_options(request) : tournament_options(request)},
            {kMatchGroup, match_options(request)},
            {kMatchGroup, rule_options(request.play)},
            {kRunGroup, {out}},
            {kSprtGroup, tunes ? std::vector<Option>() : sprt_options(request.sprt)},
            {kLimitGroup, limit_options(request.limits)},
            {kLimitGroup, watch_options(request)},
            {"A game with a referee", referee_options(request)}};
}

std::vector<Option> shard_options(RunRequest& request) {
    return {{"--shard I/N",
             "Play only share I of N, from 0",
             {[&request](const std::string& given) { request.shard = Shard::parse(given); }}},
            {"--slurm N", "Submit N shards as a Slurm job array, and a report job",
             integer(request.slurm_shards, 1, Shard::kMost)},
            {"--sbatch OPTION", "An option for sbatch, as in --sbatch=--time=8:00:00",
             each(request.sbatch_options)}};
}

std::vector<Option> scope_options(RunRequest& request) {
    return {{"--matches N",
             request.kind == RunKind::Tuning
                 ? "Matches in all, with those of the final test (default 10000)"
                 : "Matches in all, rounded up to whole seat rotations (default 1000)",
             integer(request.matches, 1, kMaxSafeInteger)},
            {"--for DURATION",
             "Stop after a time such as 8h",
             {[&request](const std::string& given) { request.duration = read_time_limit(given); }}},
            {"-j,--jobs N", "Matches at once (default: a core for each outside bot or match)",
             integer(request.jobs, 1, kMaxJobs)}};
}

OptionGroups run_groups(RunRequest& request) {
    OptionGroups groups = setting_groups(request);
    groups.push_back({kRunGroup, scope_options(request)});
    if (request.kind == RunKind::Tournament) {
        groups.push_back({"On a cluster", shard_options(request)});
    }
    return groups;
}

// A run file's keys are the flags, with underscores, and plural for the main lists.
std::vector<Named<Value>> file_keys(RunRequest& request, std::deque<std::string>& names) {
    std::vector<Named<Value>> keys = {{"game", text(request.game)}};
    for (const Option& option : flattened(run_groups(request))) {
        std::string& name = names.emplace_back(option.flag().substr(2));
        std::ranges::replace(name, '-', '_');
        name += name == "bot" || name == "map" || name == "param" ? "s" : "";
        keys.push_back({name, option.value});
    }
    return keys;
}

// As a flag would give it, so 12.0 is "12".
std::string scalar_text(JsonView value) {
    if (const auto* decimal = value.json().get_if<Json::Decimal>()) {
        return fmt::format("{}", decimal->value);
    }
    return value.json().is_number() ? json_text(value.json()) : value.text();
}

// A list repeats a flag that can be repeated, and is otherwise its parts with commas between.
void take_setting(JsonView setting, const Value& value) {
    const bool is_list = setting.json().get_if<Json::Array>() != nullptr;
    const std::vector<std::string> texts =
        map_to_vector(is_list ? setting.items() : std::vector{setting}, scalar_text);
    for (const std::string& text : value.repeatable ? texts : std::vector{join(texts, ",")}) {
        setting.locate([&] { value.take(text); });
    }
}

void check_named_files(const std::filesystem::path& run_file, const RunRequest& request) {
    for (const auto& names :
         {request.maps, request.watched, {request.play.rules_file}, {request.openings_file}}) {
        for (const std::string& name : names) {
            if (std::error_code ignored; std::filesystem::exists(name, ignored)) {
                check_reference(run_file.parent_path(), name);
            }
        }
    }
}

void read_run_file(const std::string& path, RunRequest& request) {
    const Json json = read_json_file(path);
    std::deque<std::string> spellings;
    const std::vector<Named<Value>> keys = file_keys(request, spellings);
    at_place(path, [&] {
        for (const JsonView::Member& member : JsonView(json).members()) {
            if (member.key == "$schema" || member.value.json().is_null()) {
                continue;
            }
            if (member.key == "sandbox") {
                request.limits.sandbox = member.value.boolean();
            } else if (member.key == "rules" && member.value.json().get_if<Json::Object>()) {
                request.file_rules = member.value.json();
            } else {
                take_setting(member.value, require_named(keys, member.key, "setting").value);
            }
        }
        check_named_files(path, request);
    });
}

// Flags are only noted while the line is parsed, since they are to override the file.
struct RunCommandLine {
    std::string subject;
    std::vector<std::pair<std::string, std::string>> flags;
    bool sandbox = false;

    bool has(std::string_view flag) const {
        return std::ranges::any_of(flags, [&](const auto& given) { return given.first == flag; });
    }
};

void refuse_settings(const RunCommandLine& line, RunRequest& request) {
    std::string given = line.sandbox ? "--sandbox" : "";
    for (const Option& option : flattened(setting_groups(request))) {
        given = line.has(option.flag()) ? option.flag() : given;
    }
    if (!given.empty()) {
        throw UsageError(fmt::format("{} has its settings already, so {} cannot go with it",
                                     line.subject, given));
    }
}

// A game's name wins over a file of that name, which ./NAME still reaches.
void read_subject(const RunCommandLine& line, RunRequest& request) {
    const std::filesystem::path path = line.subject;
    const bool like_path =
        line.subject == "-" || line.subject.find_first_of("./") != std::string::npos;
    std::error_code ignored;
    if (find_named(games(), line.subject) != nullptr ||
        (!like_path && (line.has("--referee") || !exists(path, ignored)))) {
        request.game = line.subject;
    } else if (is_directory(path, ignored)) {
        refuse_settings(line, request);
        request.directory = line.subject;
        request.resumes = true;
    } else {
        read_run_file(line.subject, request);
    }
}

RunRequest request_of(const RunCommandLine& line, RunKind kind) {
    RunRequest request{kind};
    read_subject(line, request);
    const std::vector<Option> options = flattened(run_groups(request));
    for (const auto& given : line.flags) {
        const Value& value = std::ranges::find(options, given.first, &Option::flag)->value;
        as_usage_of(given.first, [&] { value.take(given.second); });
    }
    request.limits.sandbox |= line.sandbox;
    return request;
}

}  // namespace

void declare_run_request(Command& command, RunKind kind,
                         std::function<void(const RunRequest&)> act) {
    auto& line = command.settings<RunCommandLine>();
    command.argument("GAME", "A game, a run file, or the directory of a run to go on with",
                     path(line.subject));
    RunRequest unused{kind};
    for (auto& [heading, options] : run_groups(unused)) {
        for (Option& option : options) {
            option.value.take = [&line, flag = option.flag()](const std::string& given) {
                line.flags.emplace_back(flag, given);
            };
        }
        add_options(command.group(heading), options);
    }
    add_sandbox_flag(command, line.sandbox);
    command.action([&line, kind, act = std::move(act)] { act(request_of(line, kind)); });
}

}  // namespace tw::cli
