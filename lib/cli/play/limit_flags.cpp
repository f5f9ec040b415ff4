#include "cli/play/limit_flags.hpp"

#include "io/references.hpp"
#include "sim/protocol.hpp"

namespace tw::cli {
namespace {

void take_bounds(const std::string& text, SprtFlags& flags) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto part = [&](std::size_t index) {
        return parts.size() == 2 ? parse_number(trim(parts[index])) : std::nullopt;
    };
    const std::optional<double> elo0 = part(0);
    const std::optional<double> elo1 = part(1);
    if (!elo0 || !elo1) {
        fail("expected two numbers, as in 0,10, found {}", quote(text));
    }
    flags.settings.elo0 = *elo0;
    flags.settings.elo1 = *elo1;
    flags.has_bounds = true;
}

// A value would be stored in run.json, so it is refused without being shown.
Value variable_names(std::vector<std::string>& names) {
    const auto take = [&names](const std::string& name) {
        if (name.empty() || name.find('=') != std::string::npos) {
            fail("give only the name, and set the variable in the environment");
        }
        names.push_back(checked_text(name));
    };
    return {take, "", true};
}

Value as_detail(Value value, SprtFlags& flags) {
    value.take = [take = std::move(value.take), &flags](const std::string& text) {
        take(text);
        flags.has_details = true;
    };
    return value;
}

}  // namespace

BotLimits LimitFlags::in(const Game& game) const {
    const BotLimits usual = game.protocol().usual_limits();
    refuse_if(!sandbox && !passed_variables.empty(),
              "--env is for --sandbox; without that, bots get the whole environment");
    const auto folders = allowed_folders().first(sandbox ? allowed_folders().size() : 0);
    return {start_ms.value_or(usual.start_ms),
            turn_ms.value_or(usual.turn_ms),
            bank_ms.value_or(usual.bank_ms),
            memory_mb.value_or(usual.memory_mb),
            sandbox,
            passed_variables,
            {folders.begin(), folders.end()}};
}

std::vector<Option> limit_options(LimitFlags& limits) {
    constexpr std::int64_t kLongest = BotLimits::kMostMilliseconds;
    const BotLimits usual;
    return {{"--start-ms MS", fmt::format("A bot's time to get ready (usually {})", usual.start_ms),
             integer(limits.start_ms, 1, kLongest)},
            {"--turn-ms MS", fmt::format("Its time for each turn (default {})", usual.turn_ms),
             integer(limits.turn_ms, 1, kLongest)},
            {"--bank-ms MS",
             fmt::format("Its reserve for turns that run over (usually {})", usual.bank_ms),
             integer(limits.bank_ms, 0, kLongest)},
            {"--memory-mb MB",
             fmt::format("The memory of all its processes (default {})", usual.memory_mb),
             integer(limits.memory_mb, 1, BotLimits::kMostMegabytes)},
            {"--env NAME", "A variable of the environment to pass into the sandbox",
             variable_names(limits.passed_variables)}};
}

void add_sandbox_flag(Command& command, bool& sandbox) {
    command.group(kLimitGroup)
        .flag("--sandbox", "Give outside bots no network, no secrets and read-only files", sandbox);
}

void add_limit_flags(Command& command, LimitFlags& limits) {
    add_options(command.group(kLimitGroup), limit_options(limits));
    add_sandbox_flag(command, limits.sandbox);
}

std::optional<Sprt> SprtFlags::test() const {
    refuse_if(!has_bounds && has_details, "the SPRT needs its bounds; add --sprt ELO0,ELO1");
    if (!has_bounds) {
        return std::nullopt;
    }
    as_usage_of("--sprt", [&] { settings.check(); });
    return settings;
}

std::vector<Option> sprt_options(SprtFlags& flags) {
    Sprt& settings = flags.settings;
    return {{"--sprt ELO0,ELO1",
             "Test whether the first bot leads the second by ELO0 or by ELO1",
             {[&flags](const std::string& given) { take_bounds(given, flags); }}},
            {"--sprt-model MODEL", "The scale of those bounds",
             as_detail(choice(settings.model, kSprtModels), flags)},
            {"--sprt-alpha RISK", "The risk of accepting ELO1 when ELO0 is true (default 0.05)",
             as_detail(number(settings.alpha, 0, 1), flags)},
            {"--sprt-beta RISK", "The risk of accepting ELO0 when ELO1 is true (default 0.05)",
             as_detail(number(settings.beta, 0, 1), flags)}};
}

}  // namespace tw::cli
