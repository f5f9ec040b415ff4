#include "arena/tournament.hpp"

#include <algorithm>
#include <set>

#include "arena/bot_copy.hpp"
#include "arena/league.hpp"
#include "arena/tuner.hpp"
#include "core/hash.hpp"
#include "core/ranges.hpp"
#include "json/writer.hpp"
#include "outside/program.hpp"
#include "project/project_json.hpp"

namespace tw {

Contestant Contestant::of(const Bot& bot) {
    return {bot.label, bot.name, bot.settings.view().json(), bot.command};
}

Contestant Contestant::of(const BotDescription& parts) {
    return {parts.label, parts.command.empty() ? parts.spec : "exec", Json::object(),
            parts.command};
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

std::vector<std::string> Tournament::labels() const {
    return map_to_vector(bots, &Contestant::label);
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

}  // namespace tw
