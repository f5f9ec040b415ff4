#include "botarena/tuning_plan.hpp"

#include <algorithm>

#include "arena/tuner.hpp"
#include "botarena/tournament_plan.hpp"
#include "cli/console.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "outside/program.hpp"
#include "sim/bot_description.hpp"

namespace tw::cli {
namespace {

struct GivenParameter : Parameter {
    bool has_start = false;
};

// Reads NAME=LOW..HIGH[@START]. Without a start, it is the middle.
GivenParameter parse_parameter(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::size_t dots = text.find("..", equals);
    if (dots == std::string_view::npos) {
        fail("expected NAME=LOW..HIGH, as in depth=1..8, found {}", quote(text));
    }
    const std::size_t at = text.find('@', dots);
    const auto part = [&](std::size_t first, std::size_t end) {
        return trim(text.substr(first, end - first));
    };
    bool is_whole = true;
    const auto number = [&](std::string_view digits) {
        is_whole &= parse_integer(digits).has_value();
        return checked_number(digits, -kMaxSafeInteger, kMaxSafeInteger);
    };
    GivenParameter given{{.name = std::string(part(0, equals)),
                          .low = number(part(equals + 1, dots)),
                          .high = number(part(dots + 2, at))},
                         at != std::string_view::npos};
    given.start = given.has_start ? number(part(at + 1, text.size())) : given.low;
    given.is_whole = is_whole && !(given.low == 0 && given.high == 1);
    given.check();
    return given;
}

bool accepts(const Game& game, const Contestant& pattern, const Placeholders& values) {
    try {
        pattern.filled(values).bot(game);
        return true;
    } catch (const Error&) {
        return false;
    }
}

// A parameter that a built-in bot's template does not mention is its setting of that name, and
// starts from the bot's own value.
void add_as_setting(const Game& game, GivenParameter& parameter, Contestant& pattern) {
    const std::string spec = pattern.name;
    const std::size_t colon = spec.find(':');
    Bot bot = game.bot(spec.substr(0, colon));
    std::vector<std::string> changes;
    for (const std::string_view change : split(std::string_view(spec).substr(colon + 1), ',')) {
        const std::string_view key = trim(change.substr(0, change.find('=')));
        if (equal_ignoring_case(key, parameter.name)) {
            bot.settings.change(change);
        } else if (colon != std::string::npos) {
            changes.emplace_back(change);
        }
    }
    changes.push_back(fmt::format("{}={}", parameter.name, parameter.placeholder()));
    pattern.name = fmt::format("{}:{}", bot.name, join(changes, ","));

    const std::optional<JsonView> own = bot.settings.view().find(to_lower(parameter.name));
    if (own && own->json().is_number() && !parameter.has_start) {
        parameter.start = own->number(-kMaxSafeInteger, kMaxSafeInteger);
        parameter.has_start = true;
        parameter.check();
    }
}

// The game knows which settings take fractions. It must accept both ends of every range.
void fit_to_game(const Game& game, const Contestant& pattern, std::span<GivenParameter> given) {
    const std::vector<Parameter> parameters(given.begin(), given.end());
    const std::vector<double> lows = map_to_vector(parameters, &Parameter::low);
    for (std::size_t index = 0; index < given.size(); ++index) {
        GivenParameter& parameter = given[index];
        Placeholders values = placeholders_of(parameters, lows);
        pattern.filled(values).bot(game);
        values[index].second = parameter.text(parameter.high);
        pattern.filled(values).bot(game);
        values[index].second =
            fmt::format("{}", parameter.low + std::min(parameter.high - parameter.low, 1.0) / 2);
        parameter.is_whole = !accepts(game, pattern, values);
    }
}

// Finds a {NAME} that is none of the parameters. A shell's ${NAME} does not count.
std::optional<std::string_view> unknown_placeholder(std::string_view text,
                                                    std::span<const GivenParameter> given) {
    for (std::size_t open = text.find('{'); open != std::string_view::npos;
         open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        const std::string_view name = text.substr(open + 1, close - open - 1);
        if (close != std::string_view::npos && !text.substr(0, open).ends_with('$') &&
            Parameter::is_name(name) && std::ranges::count(given, name, &Parameter::name) == 0) {
            return name;
        }
    }
    return std::nullopt;
}

// Braces within quotes may be a program's own, as in awk '{print}', so those only get a warning.
void check_placeholders(const Contestant& pattern, std::span<const GivenParameter> given) {
    const std::string unquoted =
        pattern.command.empty() ? pattern.name : split_command(pattern.command).unquoted;
    if (const std::optional<std::string_view> name = unknown_placeholder(unquoted, given)) {
        fail("the bot's {{{0}}} has no value; add --param {0}=LOW..HIGH, or write a value there",
             *name);
    }
    if (const std::optional<std::string_view> name = unknown_placeholder(pattern.command, given)) {
        report_warning(
            fmt::format("the bot's {{{}}} has no --param, so it is left as it is", *name));
    }
}

// Also completes the pattern.
std::vector<Parameter> parameters_for(const RunRequest& request, const Game* game,
                                      Contestant& pattern) {
    std::vector<GivenParameter> given;
    for (const std::string& text : request.parameters) {
        GivenParameter parameter = at_place("--param", [&] { return parse_parameter(text); });
        if (std::ranges::count(given, parameter.name, &Parameter::name) > 0) {
            fail("--param: {} is given twice", quote(parameter.name));
        }
        if ((pattern.name + pattern.command).find(parameter.placeholder()) == std::string::npos) {
            if (game == nullptr) {
                fail("the bot has no {}; write that where its value belongs",
                     parameter.placeholder());
            }
            add_as_setting(*game, parameter, pattern);
        }
        given.push_back(std::move(parameter));
    }
    check_placeholders(pattern, given);
    if (game != nullptr) {
        fit_to_game(*game, pattern, given);
    }
    for (GivenParameter& parameter : given) {
        parameter.start = parameter.has_start ? parameter.start : parameter.value_at(0.5);
    }
    return {given.begin(), given.end()};
}

}  // namespace

Tournament plan_tuning(const RunRequest& request) {
    Tournament tournament = plan_game(request);
    refuse_if(request.play.bots.size() != 1,
              "give one --bot to tune, and any opponents with --against");
    refuse_if(request.parameters.empty(), "name what to tune, as in --param depth=1..8");
    refuse_if(request.directory.empty(), "--out is missing; name a directory for the results");
    as_usage([&] {
        Contestant pattern = Contestant::of(describe_bot(checked_text(request.play.bots.front())));
        const bool is_built_in = !tournament.referee && pattern.command.empty();
        tournament.tuning = {
            parameters_for(request, is_built_in ? &game_named(tournament.game) : nullptr, pattern)};
        for (const std::string_view label : Tuner::kLabels) {
            tournament.bots.emplace_back(pattern).label = label;
        }
        for (const std::string& description : request.opponents) {
            tournament.bots.push_back(contestant_of(tournament, description));
        }
        tournament.plan.blocks_per_seed = request.opponents.empty() ? 1 : 2;
        check_contestants(tournament);
    });
    return tournament;
}

}  // namespace tw::cli
