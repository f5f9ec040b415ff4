#include "arena/consistency.hpp"

#include <utility>

#include "json/writer.hpp"

namespace tw {
namespace {

std::string conditions_text(const ParsedResult& result) {
    return fmt::format("{} with {}", result.game.empty() ? "a game" : result.game,
                       result.rules.empty() ? "its usual rules" : result.rules);
}

}  // namespace

void ConsistencyChecker::add(const ParsedResult& result) {
    const ParsedResult& first =
        first_results_.try_emplace(scope_ == Scope::EachMap ? result.map : "", result)
            .first->second;
    if ((first.game != result.game || first.rules != result.rules) &&
        !std::exchange(has_mixed_rules_, true)) {
        rules_warning_ = fmt::format("results under different rules are rated together: {}, and {}",
                                     conditions_text(first), conditions_text(result));
    }
}

void ConsistencyChecker::warn_of_rules() {
    if (!rules_warning_.empty()) {
        warn_(std::exchange(rules_warning_, {}));
    }
}

void ConsistencyChecker::add(const Tournament& tournament) {
    for (const Contestant& bot : tournament.bots) {
        const auto differs = [&](const std::string& part, const std::string& content) {
            return bot_contents_[bot.label].try_emplace(part, content).first->second != content;
        };
        bool has_changed = differs("", bot.name + json_text(bot.settings) + bot.command);
        for (const FileFingerprint& fingerprint : tournament.files) {
            has_changed |= fingerprint.bot == bot.label && fingerprint.has_content() &&
                           differs(fingerprint.name, fingerprint.hash);
        }
        if (has_changed) {
            warn_(fmt::format("{} is not the same bot in all these runs, but is rated as one",
                              quote(bot.label)));
        }
    }
}

}  // namespace tw
